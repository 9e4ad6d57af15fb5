"""What the default labeller knows of a post."""

import re
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

import numpy as np

from ...agents.models import Embedder
from ...envs.social.quoting import bare, own_words
from ...envs.social.scoring import Text
from .formulas import words

CUES = {
    "question mark": r"\?",
    "last question mark": r"\?$",
    "negation": r"\b(no|not|never)\b|n['’]t\b",
    "denial": r"\b(fake|false|lie|lies|lying|liars?|hoax|untrue|wrong|bs|bullshit|nonsense|rubbish|debunked|propaganda"
    r"|incorrect|misleading)\b|(\bnot|n['’]t) true\b",
    "doubt": r"\b(rumou?rs?|unconfirmed|speculat\w+|alleged\w*|supposedly|doubt|unverified|facts?)\b",
    "evidence": r"\b(sources?|proof|evidence|confirm\w*|verif\w+|link|sure|true)\b",
    "opens a question": r"^\W*(who|what|when|where|why|how|is|are|was|were|do|does|did|any|can|has|have)\b",
    "opens an objection": r"^\W*(no|nope|not|never|except|actually|but)\b",
    "agreement": r"\b(yes|yep|yeah|exactly|agree\w*|indeed|right)\b",
    "report": r"\b(breaking|update|reports?|reported\w*|says?|said|according|rt|mt|via)\b",
    "feeling": r"\b(pray\w*|thoughts|sad|awful|terrible|horrible|horrific|omg|rip|hope|god|shocking|tragic)\b",
    "negated verb": r"\b(was|is|were|are|did|does)(n['’]t| not)\b",
    "you": r"\b(you|your|u)\b",
    "digit": r"\d",
    "tag": "#",
}
"""Embeddings barely register these, and they carry over from one event to another."""
_CUES = [re.compile(cue, re.IGNORECASE) for cue in CUES.values()]
DEEP, LONG = 4, 140
FEATURES = sha256(Path(__file__).read_bytes()).hexdigest()
"""Classifiers and labels that were kept are used only with the features that they were made with."""


def features_of(posts: Sequence[Text], embed: Embedder) -> np.ndarray:
    """The part of an embedding that a post shares with its claim is taken out, since it only tells the event."""
    own = embed.cached([bare(post.text) for post in posts])
    about = embed.cached([bare(post.about) for post in posts])
    similarity = (own * about).sum(axis=1, keepdims=True)
    cues = np.array([[bool(cue.search(bare(post.text))) for cue in _CUES] for post in posts])
    direct = np.array([[not post.chain] for post in posts])
    circumstances = np.array([_circumstances(post) for post in posts])
    return np.hstack([own - similarity * about, similarity, cues * 0.7, cues * direct / 2, circumstances / 2])


def _circumstances(post: Text) -> list[float]:
    text, claim = bare(post.text), words([post.about]).keys()
    own = own_words(post.text, [post.about])
    repeated = len(words([text]).keys() & claim) / max(1, len(claim))
    depth, length = min(len(post.chain), DEEP) / DEEP, min(len(text), LONG) / LONG
    return [not post.chain, depth, length, "http" in post.text, own != text, not own, 2 * repeated]
