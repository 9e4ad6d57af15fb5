"""HiSim's configs as configs of ours."""

import logging
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from ....util import listing, validated
from ...core import ConfigFormat
from ..readers.times import Time

MODELS = {
    "bcm": "bounded_confidence",
    "bcmm": "hk",
    "ra": "relative_agreement",
    "sj": "social_judgement",
    "lorenz": "lorenz",
}
PARAMETERS = {
    "alpha": "alpha",
    "bc_bound": "bound",
    "init_uct": "uncertainty",
    "acc_thred": "accept",
    "rej_thred": "reject",
    "lamda": "latitude",
    "k": "sharpness",
    "tho": "assimilation",
    "M": "limit",
}
TWEETS = "posts a tweet"
"""News with these words is a tweet by whoever is named before them."""
log = logging.getLogger(__name__)


class _Part(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _empty_is_unset(cls, given: Any) -> Any:
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given


class _Visibility(_Part):
    follower_info: dict[str, list[str]] | str | None = None


class _Rule(_Part):
    visibility: _Visibility = _Visibility()


class _Environment(_Part):
    max_turns: int
    current_time: Time
    time_delta: float
    target: str
    trigger_news: dict[int, str] = Field(default_factory=dict)
    rule: _Rule = _Rule()


class _PastTweets(_Part):
    memory_path: str | None = None
    top_k: int | None = None


class _Llm(_Part):
    model: str | None = None
    temperature: float | None = None
    max_tokens: int | None = None


class _Agent(_Part):
    name: str
    role_description: str = ""
    personal_history: _PastTweets = _PastTweets()
    llm: _Llm = _Llm()


class _Member(_Part):
    name: str
    init_att: float


class _Crowd(_Part):
    model_type: Literal["bcm", "bcmm", "ra", "sj", "lorenz"]
    agent_config_lst: list[_Member]


class _Simulation(_Part):
    environment: _Environment
    agents: list[_Agent] = Field(min_length=1)
    abm_model: _Crowd | None = None


def is_hisim(document: Mapping[str, Any]) -> bool:
    environment = document.get("environment")
    return isinstance(environment, dict) and environment.get("env_type") == "twitter"


def from_hisim(document: Mapping[str, Any], folder: Path, overridden: Collection[str]) -> dict[str, Any]:
    """`overridden` names the settings that the user gives for all seats, which then outrank the agents' own."""
    simulation = validated(_Simulation, document)
    world, agents = simulation.environment, simulation.agents
    options = {
        "topic": world.target,
        "steps": world.max_turns,
        "start": world.current_time,
        "step_hours": world.time_delta / 3600,
        "activity": 1,
        "replies": True,
        "likes": True,
    }
    options |= _news(world) | _users(simulation) | _past(agents, folder)
    unused = {"prompts", "context"} & {*document, *(key for agent in agents for key in agent.model_extra or ())}
    unused |= {"deadline"} & {key for agent in agents for key in agent.personal_history.model_extra or ()}
    if unused:
        log.warning("These keys have no effect here: %s.", listing(sorted(unused)))
    seats, overridden = {}, {*overridden, *["model"] * ("agents" in overridden)}
    for agent in agents:
        llm = {"model": agent.llm.model and f"openai:{agent.llm.model}"}
        llm |= agent.llm.model_dump(include={"temperature", "max_tokens"})
        seats[agent.name] = {key: each for key, each in llm.items() if each is not None and key not in overridden}
    alike = all(seat == seats[agents[0].name] for seat in seats.values())
    return {"game": "movement_feed", "options": options, **(seats[agents[0].name] if alike else {"seats": seats})}


def _news(world: _Environment) -> dict[str, Any]:
    """HiSim counts turns from 0."""
    news, tweets = {}, []
    for turn, text in world.trigger_news.items():
        author, is_tweet, tweet = text.partition(TWEETS)
        if not is_tweet:
            news[turn + 1] = text.removeprefix("News- ")
        elif turn < world.max_turns:
            tweets.append({"step": turn + 1, "by": author.strip(), "post": tweet.lstrip(":. ")})
    return {"news": news, "interventions": tweets}


def _users(simulation: _Simulation) -> dict[str, Any]:
    profiles: dict[str, dict[str, Any]] = {
        agent.name: {"name": agent.name, "persona": agent.role_description} for agent in simulation.agents
    }
    options: dict[str, Any] = {}
    if crowd := simulation.abm_model:
        given = {ours: crowd.model_dump().get(theirs) for theirs, ours in PARAMETERS.items()}
        opinions = {name: each for name, each in given.items() if each is not None}
        options |= {"core_users": list(profiles), "opinions": {"model": MODELS[crowd.model_type], **opinions}}
        for member in crowd.agent_config_lst:
            profiles.setdefault(member.name, {"name": member.name})["attitude"] = member.init_att
    followers = simulation.environment.rule.visibility.follower_info or {}
    if isinstance(followers, str):
        return options | {"profiles": list(profiles.values()), "edges": followers}
    outsiders = 0
    for followee, names in followers.items():
        for name in names:
            profiles.get(name, {}).setdefault("follows", []).append(followee)
            outsiders += name not in profiles
    if outsiders:
        log.warning("%d of the followers are not agents in the config, and are left out.", outsiders)
    return options | {"profiles": list(profiles.values())}


def _past(agents: list[_Agent], folder: Path) -> dict[str, Any]:
    first = agents[0].personal_history
    options: dict[str, Any] = {} if first.top_k is None else {"recall": first.top_k}
    if first.memory_path and (place := (folder / first.memory_path).parent).is_dir():
        return options | {"histories": place}
    if first.memory_path:
        log.warning("There is no %s. For agents to recall their tweets, --set histories=FOLDER.", first.memory_path)
    return options


HISIM = ConfigFormat(is_hisim, from_hisim)
