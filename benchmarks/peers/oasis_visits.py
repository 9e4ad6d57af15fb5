"""For six steps, visits a second on OASIS's platform, called directly: a feed is read and a post is made or liked."""

import asyncio
import json
from random import Random
from time import perf_counter

from oasis.social_platform.platform import Platform

USERS, FOLLOWEES, STEPS = 1000, 5, 6


async def main() -> list[float]:
    # In memory and with its cheapest recommender, which is OASIS at its fastest.
    site = Platform(":memory:", recsys_type="random", refresh_rec_post_count=2, max_rec_post_len=2)
    rng, rates = Random(0), []
    for user in range(USERS):
        await site.sign_up(user, (f"user{user}", f"User {user}", "A user."))
    for user in range(USERS):
        for followee in rng.sample(range(USERS), FOLLOWEES):
            await site.follow(user, followee)
    for _ in range(STEPS):
        began = perf_counter()
        await site.update_rec_table()
        for user in range(USERS):
            if (feed := (await site.refresh(user)).get("posts")) and rng.random() < 0.5:
                await site.like_post(user, feed[0]["post_id"])
            else:
                assert (await site.create_post(user, "I have made up my mind about it."))["success"]
        rates.append(USERS / (perf_counter() - began))
    return rates


print(json.dumps(asyncio.run(main())))
