"""On real WordNet and MiniLM. To be quick, only the synsets of the corpus's own words are embedded."""

import json
from collections import Counter
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import percentileofscore
from typer.testing import CliRunner

from folkmoot.agents.models.embedder import Embedder
from folkmoot.app.cli.commands import app
from folkmoot.ecolang import Language, compression, english, induce_vocabulary
from folkmoot.ecolang.clusters import merged, nearest, word_scores
from folkmoot.ecolang.corpus import count_words, find_names
from folkmoot.ecolang.embedding import unit
from folkmoot.envs import InputError
from support.models import SMOL

CORPUS = """The car is big. My car is fast &amp; we don't sell the car. An automobile is fast, @baker_99 https://x.test/doctor
She bought a big sofa and a couch. #piano zxqv schönes 张三 darn
"""


@pytest.fixture(scope="module")
def wordnet():
    try:
        wordnet = english.load_wordnet()
    except InputError:
        pytest.skip("needs WordNet: python -m nltk.downloader wordnet")
    synsets = [synset for word in CORPUS.replace(".", " ").split() for synset in wordnet.synsets(word)]
    wordnet.all_synsets = lambda: synsets
    return wordnet


@pytest.fixture
def induce(wordnet, monkeypatch, tmp_path, embedders=cache(Embedder)):  # noqa: B008
    monkeypatch.setattr(compression, "load_wordnet", lambda: wordnet)
    monkeypatch.setattr(compression, "Embedder", embedders)
    monkeypatch.setattr("folkmoot.util.arrays.cache_folder", lambda: tmp_path / "cache")
    Path("corpus.txt").write_text(CORPUS, encoding="utf-8")
    return lambda corpus="corpus.txt", **settings: induce_vocabulary(corpus, tokenizer=SMOL, **settings)


def test_a_synonym_is_dropped_for_the_more_frequent_word(induce):
    Path("rude.txt").write_text("Darn")
    language = induce(ratio=0.2, exclude="rude.txt")
    report = language.made["vocabulary"]
    assert report["dropped_for"]["automobile"] == "car"
    assert {"car", "bought", "the", "she", "do"} <= set(language.words)
    assert len({"sofa", "couch"} & set(language.words)) == 1
    assert not {"automobile", "baker", "doctor", "piano", "amp", "zxqv", "schönes", "darn"} & set(language.words)
    counts = count_words([Path("corpus.txt")])
    assert report["coverage"] == pytest.approx(sum(counts[word] for word in language.words) / counts.total(), abs=1e-4)
    assert {"automobile", "darn"} <= set(induce(ratio=1).words)


def test_kept_words_common_words_and_names_stay_beside_their_synonyms(induce):
    Path("keep.txt").write_text("LOL, automobile\ndarn")
    Path("rude.txt").write_text("darn")
    kept = set(induce(ratio=0.2, keep="keep.txt", exclude="rude.txt").words)
    assert {"lol", "automobile", "car"} <= kept and "darn" not in kept
    assert {"sofa", "couch"} <= set(induce(ratio=0.2, common=100).words)
    Path("more.txt").write_text("Zork is a car, and we sell the Zxqv to the zork.\n" * 10 + "It is a Blorp.")
    plain, named = (set(induce(["corpus.txt", "more.txt"], names=names).words) for names in (False, True))
    assert named - plain == {"zxqv"}


@pytest.mark.parametrize("text", ["We met Zoë.", "We met\xa0Zoe\u0308."])
def test_a_name_is_found_however_its_letters_and_spaces_are_saved(text):
    Path("a.txt").write_text(f"{text}\n" * 10, encoding="utf-8")
    assert find_names([Path("a.txt")]) == {"zoë"}


def test_a_size_drops_the_rarest_words_first(induce):
    function_words = english.FUNCTION_WORDS & set(induce().words)
    assert set(induce(size=len(function_words) + 1).words) == function_words | {"car"}
    with pytest.raises(InputError, match=f"size: it must be at least {len(function_words)}"):
        induce(size=2)


def test_synsets_and_words_are_embedded_once_and_a_damaged_cache_is_made_again(induce):
    def run():
        news = []
        return induce(progress=news.append).words, sum(line.startswith("Embedding") for line in news)

    (words, cold), warm = run(), run()
    next(Path("cache").glob("synsets*")).write_bytes(b"PK")
    assert (cold, warm, run()) == (2, (words, 0), (words, 1))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "corpus is empty"),
        ("@ada #tag 123", "corpus is empty"),
        ("Le chat de la voisine dort sur une table, et nous ne pouvons pas le réveiller.", "not English"),
        ("今天天气很好。我们去公园。", "not English"),
    ],
)
def test_a_corpus_without_english_is_refused(induce, text, message):
    Path("corpus.txt").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        induce()


def test_a_missing_wordnet_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr("nltk.data.path", [])
    with pytest.raises(InputError, match=r"nltk\.downloader wordnet"):
        english.load_wordnet()


def test_the_command_writes_a_language_and_overwrites_nothing_else(induce):
    def vocab(*more):
        return CliRunner().invoke(app, ["ecolang", "vocab", "corpus.txt", "--tokenizer", SMOL, *more])

    assert "automobile for car" in vocab("--ratio", "0.2").stdout
    assert json.loads(vocab("--json").stdout)["words"] == len(Language.load("vocabulary.yaml").words)
    assert vocab("--out", "corpus.txt").exit_code == 2
    assert Path("corpus.txt").read_text(encoding="utf-8") == CORPUS


@pytest.mark.parametrize(
    ("name", "text", "column"),
    [
        ("a.txt", '\ufeff"Red, fox\r\nred hen\r\n', None),
        ("a.csv", 'user,Text\nbaker,"""Red, fox"\n\nsmith,"red\nhen"\n', None),
        ("a.csv", 'My export\nPost;user\n"""Red, fox";baker\nred hen;smith\n', "post"),
        ("a.tsv", 'user\ttweet\nbaker\t"Red, fox\nsmith\t"red" hen\n', None),
        ("a.tsv", 'user\ttweet\nbaker\t"Red,\nfox"\nsmith\tred hen\n', None),
        ("a.tsv", '17\t"Red, fox\n18\tred hen\n', None),
        ("a.jsonl", '{"user": "baker", "text": "Red, fox"}\n\n{"text": null}\n"red hen"', None),
        ("a.json", '[{"text": "Red, fox"},\n {"text": "red hen"}]', None),
    ],
)
def test_every_kind_of_file_gives_the_same_counts(name, text, column):
    Path(name).write_bytes(text.encode())
    assert count_words([Path(name)], column) == Counter(red=2, fox=1, hen=1)


@pytest.mark.parametrize(
    ("name", "text", "column", "message"),
    [
        ("a.csv", "user,text\n", "post", "no header has the column 'post'"),
        ("a.jsonl", '"fine"\n{"post": "x"}', None, "line 2: no text is found. It has post"),
        ("a.jsonl", "[\n", None, "line 1: not valid JSON"),
    ],
)
def test_a_file_that_cannot_be_read_says_where(name, text, column, message):
    Path(name).write_text(text)
    with pytest.raises(InputError, match=message):
        count_words([Path(name)], column)


def test_the_score_is_the_papers_equation_by_scipys_percentiles():
    counts, lengths = [9, 1, 1, 4], [2, 1, 3, 1]
    frequency, length = (percentileofscore(each, each, kind="mean") / 100 for each in (counts, lengths))
    assert word_scores(counts, lengths, 2, 3) == pytest.approx(2 * frequency + 3 * (1 - length))


def test_blocks_give_what_all_pairs_would():
    vectors = unit(np.random.default_rng(0).normal(size=(700, 6)))
    assert list(nearest(vectors, vectors[:40])) == list((vectors @ vectors[:40].T).argmax(1))
    founders, clusters = [0], [0]
    for index, row in list(enumerate(vectors @ vectors.T))[1:]:
        founders += [index] * bool(row[founders].max() < 0.8)
        clusters.append(row[founders].argmax())
    assert merged(vectors, 0.8) == clusters
