# A movement feed on the end of Roe v. Wade in June 2022. Its users are made up unless you set `population` or `stances`.
game: movement_feed
options:
  topic: the protection of abortion rights
  start: 2022-06-24 22:00:00
  news:
    1: The US Supreme Court has struck down Roe v. Wade. After almost fifty years, abortion is no longer a federal right.
    12: Police in Washington have arrested over 180 people who blocked a street by the Supreme Court for abortion rights.
