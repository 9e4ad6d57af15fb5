"""Populations from files: plain tables with edge lists, OASIS's profiles, and HiSim's followers and tweets."""

import ast
import html
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any

from ....util import MOST_USERS, InputError, files_in, fold, listing, one_line, read_data, read_json_lines, unknown
from ....util.tables import column_key, describe_columns, find_table, headers_in, plain_number, read_bare_rows
from ...core import Frozen
from ..population import Population, User, gathered
from .stances import stance_named
from .times import aware, read_time

NAMES = ("username", "name", "user")
PERSONAS = ("persona", "userchar", "description", "bio")
EDGES = (("follower", "followee"), ("source", "target"), ("from", "to"))
_NO_TRAITS = {*NAMES, *PERSONAS, "followinglist", "followingagentidlist", "previoustweets", "activitylevelfrequency"}
FEWEST_WORDS = 10
"""Under the first revision, as in HiSim, no shorter tweet is recalled."""


def read_population(path: Path, edges: Path | None = None) -> Population:
    rows = _json_rows(path) if path.suffix.lower() == ".json" else _table_rows(path)
    if len(rows) > MOST_USERS:
        raise InputError(f"{path} has over {MOST_USERS:,} users, which is the limit.")
    users, follows = [], []
    by_id = {_key(row[key]): _first(row, NAMES) for row in rows.values() for key in ("userid", "id") if row.get(key)}
    by_place = {str(index): _first(row, NAMES) for index, row in enumerate(rows.values())}
    for place, row in rows.items():
        try:
            users.append(user := _user(row))
            for column, names in (("followinglist", by_id), ("followingagentidlist", by_place)):
                follows += [(user.name, names.get(_key(each), "")) for each in _list(row, column)]
        except InputError as error:
            raise InputError(f"{path}, {place}: {error}") from None
    try:
        people = gathered(users, follows, {"user without a persona": sum(not user.persona for user in users)})
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return with_edges(people, edges, by_id) if edges else people


def with_edges(people: Population, path: Path, by_id: Mapping[str, str] | None = None) -> Population:
    """An edge list names users by name, by their `id`, or else by their place in the population."""
    if not (edges := [(fold(_key(follower)), fold(_key(followee))) for follower, followee in read_edges(path)]):
        raise InputError(f"{path} has no follows.")
    by_place = {str(place): name for place, name in enumerate(people.users)}
    keys = [*(by_id or by_place).items(), *((name, name) for name in people.users)]
    known = {fold(_key(key)): name for key, name in keys}
    strangers = [name for pair in edges for name in pair if name not in known]
    if not by_id and str(len(by_place)) in strangers:
        raise InputError(
            f"{path}: there is no user {len(by_place)}. The population has {len(by_place)}, "
            "and without ids of their own they are counted from 0."
        )
    if not any(follower in known and followee in known for follower, followee in edges):
        raise InputError(
            f"{path}: no follow is between two of the users: {unknown('user', strangers[0], people.users)}"
        )
    follows = [(known.get(follower, ""), known.get(followee, "")) for follower, followee in edges]
    return gathered(people.users.values(), [*people.follows, *follows], people.oddities)


def read_edges(path: Path) -> list[tuple[str, str]]:
    """Follower and followee. HiSim's JSON gives each user's followers."""
    if path.suffix.lower() == ".json":
        followers = read_data(path)
        if not isinstance(followers, dict) or not all(isinstance(each, list) for each in followers.values()):
            raise InputError(f"{path}: expected each user's name with a list of its followers.")
        return [(str(follower), user) for user, each in followers.items() for follower in each]
    for follower, followee in EDGES:
        if table := find_table(path, [follower, followee]):
            return [(row[follower], row[followee]) for row in table]
    return [(follower, followee) for follower, followee in read_bare_rows(path, 2)]


def _key(given: object) -> str:
    """A name or an id, as another file may spell it."""
    return plain_number(one_line(str(given)))


def _table_rows(path: Path) -> dict[str, Mapping[str, Any]]:
    """By where a user finds them."""
    for name in NAMES:
        if table := find_table(path, [name], others=True):
            return {row.place: row for row in islice(table, MOST_USERS + 1)}
    wanted = listing(map(repr, NAMES), "or")
    raise InputError(f"{path}: no header has a column {wanted}. {describe_columns(headers_in(path))}")


def _json_rows(path: Path) -> dict[str, Mapping[str, Any]]:
    rows = read_data(path)
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        raise InputError(f"{path}: expected a list of users, each with a username and a persona.")
    return {f"user {number}": _cells(row) for number, row in enumerate(rows, 1)}


def _cells(row: Mapping[str, Any]) -> dict[str, Any]:
    given = {key: value for key, value in row.items() if value is not None and value == value}  # pandas writes NaN
    return {column_key(key): value if isinstance(value, list) else str(value) for key, value in given.items()}


def _first(row: Mapping[str, Any], columns: tuple[str, ...]) -> str:
    return one_line(str(next((row[column] for column in columns if row.get(column)), "")))


def _list(row: Mapping[str, Any], column: str) -> list[Any]:
    """OASIS writes a list into a cell as Python would."""
    try:
        value = cell if isinstance(cell := row.get(column) or [], list) else ast.literal_eval(cell)
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        value = None
    if not isinstance(value, list):
        raise InputError(f"{column} is not a list in brackets: {row[column]!r:.60}.")
    return value


def _user(row: Mapping[str, Any]) -> User:
    if not (name := _first(row, NAMES)):
        raise InputError("the name is empty.")
    traits = {key: fold(each) for key, each in row.items() if key not in _NO_TRAITS and each and isinstance(each, str)}
    try:
        hours = [float(each) for each in _list(row, "activitylevelfrequency")]
    except (ValueError, TypeError) as error:
        raise InputError(f"the hourly activity must be numbers: {error}") from None
    if len(hours) not in (0, 24):
        raise InputError(f"the hourly activity needs 24 numbers, not {len(hours)}.")
    attitude = _attitude(row["attitude"]) if "attitude" in traits else None
    traits |= {"age": plain_number(traits["age"])} if "age" in traits else {}
    traits |= {"stance": stance_named(traits["stance"])} if "stance" in traits else {}
    history = [one_line(str(text)) for text in _list(row, "previoustweets")]
    relative = [24 * each / sum(hours) for each in hours] if sum(hours) > 0 else []
    return User(name, _first(row, PERSONAS), Frozen(traits), tuple(filter(None, history)), tuple(relative), attitude)


def _attitude(cell: str) -> float:
    with suppress(ValueError):
        if abs(attitude := float(fold(cell).replace(",", ".").replace("\N{MINUS SIGN}", "-"))) <= 1:
            return attitude
    raise InputError(f"an attitude is a number from -1 to 1, such as -0.5, or is left empty. It is not {cell!r:.40}.")


def with_histories(people: Population, folder: Path, deadline: datetime, revision: int = 2) -> Population:
    """Adds what each user tweeted before the deadline, from its `NAME.txt` of snscrape's JSON lines."""
    if not (files := {path.stem: path for path in files_in(folder, "*.txt")}):
        raise InputError(f"histories: {folder} is not a folder with a NAME.txt for each user.")
    users, oddities = {}, Counter(people.oddities)
    for name, user in people.users.items():
        oddities["user without a file of tweets"] += name not in files
        tweets = _tweets(files[name], name, deadline, revision, oddities) if name in files else ()
        users[name] = replace(user, history=(*user.history, *tweets))
    return Population(users, people.follows, +oddities)


def _tweets(path: Path, name: str, deadline: datetime, revision: int, oddities: Counter[str]) -> Iterator[str]:
    seen = set()
    for number, tweet in read_json_lines(path):
        try:
            text, date, author = one_line(html.unescape(tweet["rawContent"])), tweet["date"], tweet["user"]["username"]
            flaws = {
                "past tweet by someone else": fold(author.strip()) != fold(name),
                "past tweet after the start": _is_later(read_time(str(date)), deadline, revision),
                f"past tweet of under {FEWEST_WORDS} words": revision == 1 and len(text.split()) < FEWEST_WORDS,
                "past tweet without text": not text,
                "past tweet repeated": text in seen,
            }
        except (KeyError, TypeError, AttributeError):
            raise InputError(f"{path}, line {number}: a tweet needs rawContent, date and user.username.") from None
        except InputError as error:
            raise InputError(f"{path}, line {number}: {error}") from None
        if flaw := next((flaw for flaw, found in flaws.items() if found), None):
            oddities[flaw] += 1
        else:
            seen.add(text)
            yield text


def _is_later(time: datetime, deadline: datetime, revision: int) -> bool:
    """The first revision took no notice of time zones."""
    return time.replace(tzinfo=None) > deadline.replace(tzinfo=None) if revision == 1 else time > aware(deadline)
