"""EcoLANG's first stage: from a corpus to a small vocabulary."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import Field

from ..agents.models import DEFAULT_EMBEDDER, KNOWN_LOCAL, Embedder, language_tokens
from ..envs import DataPath, InputError, Options
from ..util import Progress, listing, needing, quiet, validated
from ..util.text import counted
from .clusters import kept_count, merged, nearest, word_scores
from .corpus import count_words, find_names
from .embedding import synset_centroids, word_vectors
from .english import FUNCTION_WORDS, is_english, load_wordnet
from .language import Language

LEAST_ENGLISH = 0.5
EXAMPLES = 12


class VocabularySettings(Options):
    ratio: float = Field(default=0.6, gt=0, le=1)
    """The share of each cluster that is kept, rounded, and at least one word."""
    merge: float = Field(default=0.8, gt=0, le=1)
    """The cosine similarity from which synsets are merged."""
    frequency_weight: float = Field(default=1, ge=0)
    """The weight of frequency in a word's score."""
    length_weight: float = Field(default=1, ge=0)
    """The weight of shortness, in tokens, in a word's score."""
    min_count: int = Field(default=1, ge=1)
    """Rarer words are dropped."""
    common: int = Field(default=0, ge=0)
    """This many of the most frequent words are kept, even if a synonym is kept too."""
    names: bool = False
    """Keep the corpus's names: words with a capital in at least 10 uses within a sentence, and in 75% of them."""
    size: int | None = Field(default=None, ge=1)
    """The largest number of words. The rarest are dropped first, but never a function word or one in `keep`."""
    keep: DataPath | None = None
    """A text file of words that always stay, such as numbers and slang, whether or not the corpus has them."""
    exclude: DataPath | None = None
    """A text file of words to leave out, such as obscenities."""
    column: str | None = None
    """The column or field that holds the text. By default `text`, `content`, `tweet` or the like."""
    tokenizer: str = KNOWN_LOCAL[0]
    """The model, by hub name or folder, whose tokens measure a word's length."""
    embedder: str = DEFAULT_EMBEDDER
    """A sentence-transformers model."""


def induce_vocabulary(
    corpus: str | Path | Iterable[str | Path], /, *, progress: Progress = quiet, **settings: Any
) -> Language:
    """A language of words alone, from one file or several. Its `made["vocabulary"]` reports on it.

    The keyword arguments are those of `VocabularySettings`.
    """
    chosen = validated(VocabularySettings, settings, "setting")
    paths = [Path(each) for each in ([corpus] if isinstance(corpus, str | Path) else corpus)]
    counts = count_words(paths, chosen.column)
    if not counts:
        raise InputError(f"{listing(paths)}: the corpus is empty, or has no words outside links, handles and hashtags.")
    wordnet = load_wordnet()
    english = _english(counts, wordnet, listing(paths))
    keep, excluded = (count_words([file] if file else []) for file in (chosen.keep, chosen.exclude))
    wanted = [word for word in english if word not in excluded and counts[word] >= chosen.min_count]
    words = [word for word in wanted if word not in FUNCTION_WORDS]
    if not words:
        raise InputError(f"{listing(paths)}: no word is left to cluster. Give more text, or lower min_count.")
    progress(f"Counted {counted(counts.total(), 'word')}: {len(counts):,} distinct, {len(english):,} of them English.")
    tokenizer = _tokenizer(chosen.tokenizer)
    clusters = _ranked(_clustered(words, wordnet, chosen, progress), counts, tokenizer, chosen)
    cuts = [(cluster, kept_count(len(cluster), chosen.ratio)) for cluster in clusters]
    always = (set(wanted) & FUNCTION_WORDS) | (keep.keys() - excluded.keys())
    names = find_names(paths, chosen.column) - excluded.keys() if chosen.names else set()
    selected = {word for cluster, cut in cuts for word in cluster[:cut]} | set(wanted[: chosen.common]) | names
    kept = _at_most(chosen.size, always, selected, counts)
    dropped = {word: cluster[0] for cluster in clusters for word in cluster if word not in kept and cluster[0] in kept}
    tokens = language_tokens(sorted(kept), lambda text: tokenizer.encode(text, add_special_tokens=False, verbose=False))
    tokens |= set(tokenizer.all_special_ids)
    report = {
        "corpus": [path.name for path in paths],
        "settings": chosen.model_dump()
        | {name: file.name for name in ("keep", "exclude") if (file := getattr(chosen, name))},
        "corpus_words": counts.total(),
        "distinct_words": len(counts),
        "english_words": len(english),
        "clusters": len(clusters),
        "words": len(kept),
        "tokens": len(tokens),
        "token_share": round(len(tokens) / len(tokenizer), 4),
        "coverage": round(sum(counts[word] for word in kept) / counts.total(), 4),
        "dropped_for": {word: dropped[word] for word in [word for word in words if word in dropped][:EXAMPLES]},
    }
    return Language(name="vocabulary", words=tuple(sorted(kept)), made={"vocabulary": report})


def _english(counts: Counter[str], wordnet: Any, corpus: str) -> list[str]:
    """The most frequent first, whatever the order of the corpus."""
    english = sorted((word for word in counts if is_english(word, wordnet)), key=lambda word: (-counts[word], word))
    if (share := sum(counts[word] for word in english) / counts.total()) < LEAST_ENGLISH:
        raise InputError(f"{corpus}: the corpus is not English. Only {share:.0%} of its words are.")
    return english


def _at_most(size: int | None, always: set[str], others: set[str], counts: Counter[str]) -> set[str]:
    if size is None:
        return always | others
    if size < len(always):
        raise InputError(f"size: it must be at least {len(always):,}, for the function words and those in `keep`.")
    by_frequency = sorted(others - always, key=lambda word: (-counts[word], word))
    return always | set(by_frequency[: size - len(always)])


def _tokenizer(name: str) -> Any:
    with needing("ecolang", "EcoLANG's vocabulary"):
        from ..agents.models.local.checkpoint import read_description
    return read_description(name.removeprefix("local:"))[1]


def _clustered(words: list[str], wordnet: Any, chosen: VocabularySettings, progress: Progress) -> list[list[str]]:
    embed = Embedder(chosen.embedder)
    centroids = synset_centroids(wordnet, embed, progress)
    synsets = nearest(word_vectors(words, embed, progress), centroids).tolist()
    progress(f"Clustering {counted(len(words), 'word')}.")
    used = list(dict.fromkeys(synsets))  # those of frequent words first, so that they found the clusters
    cluster_of = dict(zip(used, merged(centroids[used], chosen.merge), strict=True))
    clusters = defaultdict(list)
    for word, synset in zip(words, synsets, strict=True):
        clusters[cluster_of[synset]].append(word)
    return list(clusters.values())


def _ranked(
    clusters: list[list[str]], counts: Counter[str], tokenizer: Any, chosen: VocabularySettings
) -> list[list[str]]:
    """Each cluster with its best word first. A word is measured as it stands in a sentence, after a space."""
    words = [word for cluster in clusters for word in cluster]
    lengths = [len(ids) for ids in tokenizer([f" {word}" for word in words], add_special_tokens=False)["input_ids"]]
    scores = word_scores([counts[word] for word in words], lengths, chosen.frequency_weight, chosen.length_weight)
    score = dict(zip(words, scores, strict=True))
    return [sorted(cluster, key=lambda word: -score[word]) for cluster in clusters]
