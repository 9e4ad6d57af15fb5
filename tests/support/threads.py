"""Made-up threads, written in the layouts of the published data sets."""

import json
from pathlib import Path
from random import Random

CLAIM = "The lighthouse is on fire."
REPLIES = [
    (2, "ann", "@port Who says so? &amp; when?", 1),
    (3, "bob", "Nonsense, I can see it from here.", 1),
    (4, "cat", "Then I am relieved.", 3),
]
TOPICS = ("library", "ferry", "bakery", "stadium", "forest", "airport")
USER_IDS = {"port": 9000000000000000001, "ann": 9000000000000000002, "bob": 9000000000000000003, "cat": 4}


def write(path, value):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes((value if isinstance(value, str) else json.dumps(value)).encode())
    return path


def tweet(number, author, text, parent=None, year=2030):
    user = {"id": USER_IDS.get(author, 0), "screen_name": author, "description": f"All about {author}."}
    time = f"Mon May 06 09:{number % 60:02}:00 +0000 {year}"
    return {"id": number, "text": text, "user": user, "in_reply_to_status_id": parent, "created_at": time}


def write_thread(folder, replies=REPLIES, *, source=1, layout=("source-tweets", "reactions"), year=2030, claim=CLAIM):
    folder = Path(folder)
    write(folder / layout[0] / f"{source}.json", tweet(source, "port", claim, year=year))
    for reply in replies:
        write(folder / layout[1] / f"{reply[0]}.json", tweet(*reply, year=year))
    return folder


def write_event(folder, first=100, threads=6, replies=12, year=2030):
    """Threads on their own topics. Every third reply answers the one before it, and the rest the source."""
    rng = Random(first)
    for source, topic in zip(range(first, first + 100 * threads, 100), TOPICS, strict=False):
        said = [
            (source + n, f"user{source + n}", _remark(rng, topic), source + n - 1 if n % 3 == 0 else source)
            for n in range(1, replies + 1)
        ]
        write_thread(Path(folder, str(source)), said, source=source, year=year, claim=f"The {topic} is on fire.")
    return Path(folder)


def _remark(rng, topic):
    opening = rng.choice(["so the", "Not the", "I loved that", "Who owns the", "our old", "Poor"])
    closing = rng.choice(["!", "?", " again", ", sad.", " lol", " of all things"])
    return f"{opening} {rng.choice(['red', 'big', 'quiet', 'northern', 'ugly'])} {topic} {rng.randrange(99)}{closing}"
