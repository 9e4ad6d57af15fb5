"""Which words are English: those that WordNet knows in some form, and the small words that it leaves out."""

import warnings
from typing import Any

from ..envs import InputError
from ..util import needing

_FUNCTION_WORDS = """
    a an the this that these those each every either neither some any no all both few many much more most less other
    another such i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself
    she her hers herself it its itself they them their theirs themselves one others someone somebody something anyone
    anybody anything everyone everybody everything nobody nothing none who whom whose which what whoever whatever
    whichever when whenever where wherever why how however am is are was were be been being do does did done have has
    had having can cannot could will would shall should may might must ought go not yes never and or but nor so yet if
    unless because since although though while whereas whether than then as until else about above across after
    against along amid among amongst around at before behind below beneath beside besides between beyond by despite
    down during except for from in inside into like near of off on onto out outside over per through throughout till to
    toward towards under unlike up upon versus via with within without here there now too very also just only oh ok hi
    hey please
"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())
"""They carry the grammar and have no synonyms to spare, so they are never clustered or dropped."""


def load_wordnet() -> Any:
    with needing("ecolang", "EcoLANG's vocabulary"):
        import nltk
        from nltk.corpus.reader import WordNetCorpusReader
    try:
        with warnings.catch_warnings(action="ignore"):  # about other languages, which are not used
            return WordNetCorpusReader(_wordnet_folder(nltk.data), None)
    except (LookupError, OSError):
        raise InputError("WordNet is missing or incomplete. Install it: python -m nltk.downloader wordnet") from None


def _wordnet_folder(data: Any) -> Any:
    try:
        return data.find("corpora/wordnet")
    except LookupError:
        return data.find("corpora/wordnet.zip/wordnet/")  # as nltk's downloader leaves it


def is_english(word: str, wordnet: Any) -> bool:
    """Of one or two letters WordNet has little but abbreviations, from which any word could be spelt."""
    return word in FUNCTION_WORDS or (len(word) > 2 and wordnet.morphy(word) is not None)
