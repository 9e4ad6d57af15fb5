# A movement feed on #MeToo in January 2018. Its users are made up unless you set `population` or `stances`.
game: movement_feed
options:
  topic: the MeToo movement
  start: 2018-01-07 20:00:00
  news:
    1: >-
      Most guests at the Golden Globes wore black tonight, to stand with MeToo, Time's Up and victims of sexual violence.
      It is a month since President Trump backed Roy Moore for the Senate, who is accused of sexual misconduct.
