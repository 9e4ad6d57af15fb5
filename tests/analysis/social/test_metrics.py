"""Each metric against scipy, scikit-learn or a case worked out on paper."""

from collections import Counter
from math import log

import pytest
from scipy.spatial.distance import jensenshannon
from sklearn.metrics import f1_score

from folkmoot.analysis.social import formulas, metrics
from folkmoot.analysis.social.metrics import Side, Subject
from folkmoot.envs.social.scoring import BELIEF


def believer(real, simulated):
    return Subject(
        Side(1, labels={"belief": real}), Side(1, labels={"belief": simulated}) if simulated else Side(), True
    )


def writer(real, simulated, similarity=None):
    """Each side is its posts and its tokens."""
    sides = (Side(len(texts), tokens, formulas.words(texts)) for *texts, tokens in (real, simulated))
    return Subject(*sides, True, similarity)


def test_labels_are_pooled_over_users_and_their_divergence_is_averaged_over_threads():
    first = [believer("belief", "belief"), believer("belief", "unknown"), believer("unknown", None)]
    sample = [first, [believer("belief", "disbelief"), believer("unknown", "disbelief")]]
    found = {name: metric(sample) for name, metric in metrics.label_metrics(BELIEF).items()}
    assert found == pytest.approx(
        {
            "belief": 1 / 4,
            "belief_baseline": 3 / 4,
            "belief_macro_f1": f1_score([0, 0, 0, 1], [0, 1, 2, 2], average="macro"),
            "belief_js": (jensenshannon([1, 0], [1, 1]) ** 2 + log(2)) / 2,
        }
    )
    assert metrics.silent(sample) == 1 / 5


def test_words_and_lengths_count_users_who_posted_on_both_sides():
    ann = writer(("@bob Red fox, red!", "http://x.test Hen", 8), ("red cat", 3), 0.5)
    bob = writer(("owl", 2), ("Owl", 1), 0.9)
    found = {name: metric([[ann, bob, writer(("unheard", 9), (0,))]]) for name, metric in metrics.TEXT_METRICS.items()}
    assert found == pytest.approx(
        {
            "cos_sim": 0.7,
            "jaccard": (1 / 4 + 1) / 2,
            "word_js": jensenshannon([2, 1, 1, 1, 0], [1, 0, 0, 1, 1]) ** 2,
            "delta_post_length": 10 / 3 - 4 / 2,
            "delta_word_length": 10 / 5 - 4 / 3,
        }
    )


def test_bias_and_diversity_are_averaged_over_steps():
    assert formulas.filled({2: 0.5, 4: -1}, 5) == [0.5, 0.5, 0.5, -1, -1]
    sides = [([1, 1], [0, 0.2]), ([0, 1], [0, -0.2]), ([-1, -1], [])]
    sample = [[Subject(Side(attitudes=real), Side(attitudes=ours), True) for real, ours in sides]]
    found = {name: metric(sample) for name, metric in metrics.ATTITUDE_METRICS.items()}
    assert found == pytest.approx({"delta_bias": 0.75, "delta_diversity": (0.5 + 0) / 2 - (0 + 0.2) / 2})


@pytest.mark.parametrize("voices", [100, 10])
def test_a_margin_is_that_of_a_proportion_of_the_voices_however_many_copy_them(voices):
    sample = [[believer("belief", "belief" if n < 30 else None) for n in range(100)]]
    for n, user in enumerate(sample[0]):
        user.voice = str(n * voices // 100)
    margin = metrics.margin(metrics.silent, metrics.resampled(sample * 2))
    assert margin == pytest.approx(1.96 * (0.3 * 0.7 / voices) ** 0.5, rel=0.15)


def test_repeats_of_a_thread_do_not_narrow_a_margin():
    sample, threads = [[believer("belief", "belief" if n < 3 else None)] for n in range(10)], list("abcdefghij")
    once, thrice = (metrics.margin(metrics.silent, metrics.resampled(sample * n, threads * n)) for n in (1, 3))
    assert once == pytest.approx(thrice) and once > 0.2


def test_sides_with_nothing_in_common_diverge_by_ln_2():
    assert formulas.js_divergence(Counter("aab"), Counter("c")) == pytest.approx(log(2))
