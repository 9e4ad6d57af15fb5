from pathlib import Path

import pytest

from folkmoot.envs import InputError, make
from folkmoot.envs.conversations.dialogues import load_dialogues
from folkmoot.runners import Stopped, play, replay, resume
from support import dataset, facts, told

CLEAN = """user 1 personas,user 2 personas,Best Generated Conversation
"I knit.
I am Zoë.",I sail.,"User 1: Time: noon, I think.
[They wave]
User 2: Ahoy!
And hello."
I dig.,,User 1: Anyone?
I paint.,I run.,Just a story.
I hum.,I ski.,"*User 1:* Hi.

* User 2: Ho. *"
"""


@pytest.fixture
def data():
    Path("chat.csv").write_text(CLEAN)
    return Path("chat.csv")


def test_rows_load_or_are_skipped_with_a_counted_reason(data):
    found = load_dialogues(data)
    assert found.rows[0].personas == {"User 1": ("I knit.", "I am Zoë."), "User 2": ("I sail.",)}
    assert found.rows[0].reference == (("User 1", "Time: noon, I think."), ("User 2", "Ahoy! And hello."))
    assert found.rows[3].reference == (("User 1", "Hi."), ("User 2", "Ho."))
    assert found.reasons == {"a persona is empty": 1, "the dialogue names no speakers": 1}


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "My export\n\n" + CLEAN.replace("I dig", ",,\n\nI dig"),
        CLEAN.replace("user 1 personas", " User_1_Personas "),
        CLEAN.replace(", I", "@").replace(",", ";").replace("@", ", I"),
        CLEAN.replace(", I", "@").replace(",", "\t").replace("@", ", I"),
    ],
    ids=["windows", "title and empty rows", "header", "semicolons", "tabs"],
)
def test_a_file_as_people_save_it_gives_the_same_rows(data, saved):
    Path("saved.csv").write_bytes(saved.encode())
    assert load_dialogues("saved.csv") == load_dialogues(data)


@pytest.mark.parametrize(
    ("text", "row", "message"),
    [
        (CLEAN, 1, "a persona is empty"),
        (CLEAN, 4, "has 4 rows"),
        ("a,b,c\n1,2,3", 0, "no header has the columns"),
        (CLEAN + "a,b,User 1: one, two", 0, "line 12: there are more cells"),
        (CLEAN + 'a,b,"open', 0, "line 12"),
    ],
    ids=range(5),
)
def test_a_bad_file_or_row_is_named(text, row, message):
    Path("bad.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        make("persona_chat", data="bad.csv", row=row)


def test_the_reference_is_in_the_record_and_away_from_the_players(data):
    run = play("persona_chat", data=data, agents="random")
    assert facts(run, "reference")[0]["turns"][1] == ["User 2", "Ahoy! And hello."]
    seen = " ".join(told(run, "User 1"))
    assert "I knit." in seen and "I sail." not in seen and "Ahoy" not in seen


def test_a_configs_data_is_relative_to_it_and_a_changed_file_is_noticed():
    def interrupt(events):
        raise KeyboardInterrupt

    Path("study").mkdir()
    Path("study/chat.csv").write_text(CLEAN)
    Path("study/chat.yaml").write_text("game: persona_chat\nagents: random\noptions: {data: chat.csv, row: 3}")
    with pytest.raises(Stopped) as stop:
        play("study/chat.yaml", watch=interrupt)
    Path("study/chat.csv").write_text(CLEAN.replace("hum", "sing"))
    with pytest.raises(InputError, match="has changed since"):
        resume(stop.value.run)
    Path("study/chat.csv").write_text(CLEAN)
    run = resume(stop.value.run)
    assert replay(run) is not None
    Path("study/chat.csv").unlink()
    assert replay(run) is None


def test_every_row_of_the_published_validation_set_loads():
    found = load_dialogues(dataset("persona-chat/Synthetic-Persona-Chat_valid.csv"))
    assert (len(found.rows), found.skipped) == (1000, {})
    assert all(len(row.reference) >= 4 for row in found.rows.values())
