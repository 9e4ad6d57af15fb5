"""Users with names from faker, and traits drawn from a config's lists."""

import logging
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from ....util import fold, listing, one_line
from ...core import Frozen
from ..population import User
from .sections import Agents

WORD = r"[^\s!-/:-@\[-^`{-~\u2000-\u206f\u3000-\u303f\uff00-\uff20\u2600-\u27bf\U0001f000-\U0001ffff]+"
"""A handle or a hashtag runs up to a space, punctuation or an emoji. `\\w` would stop at a combining vowel."""
HASHTAG, MENTION = (re.compile(rf"(?<![A-Za-z0-9&]){mark}({WORD})") for mark in "#@")
RECALLED = 3
_LOCALES = """
    algerian ar_DZ  american en_US  argentine es_AR  argentinian es_AR  armenian hy_AM  australian en_AU  austrian de_AT
    azerbaijani az_AZ  bangladeshi bn_BD  belgian nl_BE  brazilian pt_BR  british en_GB  bulgarian bg_BG  canadian en_CA
    chilean es_CL  chinese zh_CN  colombian es_CO  croatian hr_HR  czech cs_CZ  danish da_DK  dutch nl_NL
    egyptian ar_EG  english en_GB  estonian et_EE  ethiopian am_ET  filipino en_PH  finnish fi_FI  french fr_FR
    georgian ka_GE  german de_DE  ghanaian tw_GH  greek el_GR  hungarian hu_HU  icelandic is_IS  indian en_IN
    indonesian id_ID  iranian fa_IR  irish en_IE  israeli he_IL  italian it_IT  japanese ja_JP  kenyan en_KE
    korean ko_KR  latvian lv_LV  lithuanian lt_LT  mexican es_MX  nepali ne_NP  nigerian en_NG  norwegian no_NO
    pakistani en_PK  palestinian ar_PS  polish pl_PL  portuguese pt_PT  romanian ro_RO  russian ru_RU  saudi ar_SA
    slovak sk_SK  slovenian sl_SI  spanish es_ES  swedish sv_SE  swiss de_CH  taiwanese zh_TW  thai th_TH  turkish tr_TR
    ukrainian uk_UA  uzbek uz_UZ  vietnamese vi_VN
""".split()  # noqa: SIM905
LOCALES: dict[str, str] = dict(zip(_LOCALES[::2], _LOCALES[1::2], strict=True))
log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Profile:
    """A user or a page."""

    name: str
    traits: Mapping[str, Any] = field(default_factory=Frozen)
    """For a user `age`, `gender`, `nationality`, `language`, `education`, `leaning`, `toxicity` and the Big Five."""
    interests: Sequence[str] = ()
    """Those that it starts with."""
    turns: int = 1
    model: str | None = None
    feed: str | None = None
    """A page's address or file."""
    persona: str = ""
    history: Sequence[str] = ()
    """The latest of what it posted before the game."""


class Handles:
    """Turns names into words that can follow an @, each unlike all before it."""

    def __init__(self, reserved: Iterable[str]) -> None:
        self._taken, self._uses = set(map(fold, reserved)), Counter[str]()

    def of(self, name: str) -> str:
        handle = stem = "".join(re.findall(WORD, one_line(name).replace("\uff1a", "")))[:50] or "Account"
        while fold(handle) in self._taken:
            self._uses[stem] += 1
            handle = f"{stem}{self._uses[stem] + 1}"
        self._taken.add(fold(handle))
        return handle


def generated(count: int, agents: Agents, handles: Handles, rng: Random) -> Iterator[Profile]:
    fakers = _fakers(agents.nationalities, rng)
    lists = {
        "nationality": agents.nationalities,
        "language": agents.languages,
        "education": agents.education_levels,
        "leaning": agents.political_leanings,
        "toxicity": agents.toxicity_levels,
        **agents.big_five,
    }
    for number in range(count):
        drawn = {trait: rng.choice(words) for trait, words in lists.items()}
        gender, faker = rng.choice(("female", "male")), fakers[drawn["nationality"]]
        first = faker.first_name_female() if gender == "female" else faker.first_name_male()
        last = faker.last_name_female() if gender == "female" else faker.last_name_male()
        told = {trait: one_line(word) for trait, word in drawn.items() if one_line(word)}
        yield Profile(
            name=handles.of(first + last),
            traits=Frozen(age=rng.randint(agents.age.min, agents.age.max), gender=gender, **told),
            interests=_interests(agents, rng),
            turns=rng.randint(agents.round_actions.min, agents.round_actions.max),
            model=agents.llm_agents[number % len(agents.llm_agents)] if agents.llm_agents else None,
        )


def described(user: User, agents: Agents, handles: Handles, rng: Random, place: int) -> Profile:
    """Its interests are those that it lists, or else the hashtags that it has used most, or else drawn."""
    traits: dict[str, Any] = {name: value for name, value in user.traits.items() if name not in ("interests", "id")}
    traits |= {"age": int(traits["age"])} if traits.get("age", "").isdecimal() else {}
    traits |= {} if user.stated_attitude is None else {"attitude": user.stated_attitude}
    listed = [topic.strip() for topic in user.traits.get("interests", "").split(",") if topic.strip()]
    tags = Counter(fold(tag) for text in user.history for tag in HASHTAG.findall(text))
    used = [tag for tag, _ in tags.most_common(agents.n_interests.max)]
    return Profile(
        name=handles.of(user.name),
        traits=Frozen(traits),
        interests=listed or used or _interests(agents, rng),
        turns=rng.randint(agents.round_actions.min, agents.round_actions.max),
        model=agents.llm_agents[place % len(agents.llm_agents)] if agents.llm_agents else None,
        persona=user.persona,
        history=user.history[-RECALLED:],
    )


def _interests(agents: Agents, rng: Random) -> list[str]:
    topics = list(dict.fromkeys(map(one_line, agents.interests)))
    return rng.sample(topics, min(len(topics), rng.randint(agents.n_interests.min, agents.n_interests.max)))


def _fakers(nationalities: Sequence[str], rng: Random) -> dict[str, Any]:
    from faker import Faker

    fakers = {each: Faker(LOCALES.get(fold(each).strip(), "en_US"), use_weighting=False) for each in nationalities}
    for faker in fakers.values():
        faker.seed_instance(rng.getrandbits(64))
    if strange := [each for each in fakers if each.strip() and fold(each).strip() not in LOCALES]:
        log.warning("There are no names for the nationality %s, so American ones stand in.", listing(strange, "or"))
    return fakers
