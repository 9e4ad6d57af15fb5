"""Made-up threads, written in the layouts of the published data sets."""

import json
from pathlib import Path

CLAIM = "The lighthouse is on fire."
REPLIES = [
    (2, "ann", "@port Who says so? &amp; when?", 1),
    (3, "bob", "Nonsense, I can see it from here.", 1),
    (4, "cat", "Then I am relieved.", 3),
]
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


def write_thread(folder, replies=REPLIES, *, source=1, layout=("source-tweets", "reactions"), year=2030):
    folder = Path(folder)
    write(folder / layout[0] / f"{source}.json", tweet(source, "port", CLAIM, year=year))
    for reply in replies:
        write(folder / layout[1] / f"{reply[0]}.json", tweet(*reply, year=year))
    return folder
