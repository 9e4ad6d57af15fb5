"""Asking a model-driven player which roles the others have."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ..envs import Choice, IllegalReply, Number, Record
from ..envs.core import Beliefs
from .agent import Asking, side_by_side

if TYPE_CHECKING:
    from .llm import LLMAgent


def believed(agent: "LLMAgent", priors: Beliefs) -> Asking[Beliefs]:
    """A role that the priors rule out is not offered. A player about whom no answer can be read is left out."""
    beliefs = yield from side_by_side(_belief(agent, player, prior) for player, prior in priors.items())
    return {player: belief for player, belief in zip(priors, beliefs, strict=True) if belief}


def _belief(agent: "LLMAgent", player: str, prior: Mapping[str, float]) -> Asking[dict[str, float] | None]:
    roles = [role for role, chance in prior.items() if chance]
    question = agent.word("believe", player=player, roles=agent.word.locale.commas(roles))
    if agent.model.weighs:
        sentences = {str(agent.word("belief", player=player, role=role)): role for role in roles}
        completion = yield from agent.complete(question, Choice(list(sentences)), "belief", weigh=True)
        if completion.weights:
            return {sentences[sentence]: weight for sentence, weight in completion.weights.items()}
    form = Record({"role": Choice(roles), "confidence": Number(0, 100)}).localised(agent.word.locale)
    question = agent.word("believe_how_much", question=question, hint=form.hint())
    try:
        stated = form.parse((yield from agent.complete(question, form, "stated belief")).text)
    except IllegalReply:
        return None
    named, sure = stated["role"], stated["confidence"] / 100
    return {role: sure if role == named else (1 - sure) * prior[role] / (1 - prior[named]) for role in roles}
