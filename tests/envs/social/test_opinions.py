"""Each model on a case worked out on paper. With two members, each one's partner is the other."""

import numpy as np
import pytest

from folkmoot.envs.social.opinions import Crowd, OpinionModel, attitude_of


def stepped(attitudes, seed=0, **settings):
    crowd = Crowd(OpinionModel(**settings), np.array(attitudes, float), np.random.default_rng(seed))
    crowd.step()
    return crowd


@pytest.mark.parametrize(
    ("settings", "before", "after"),
    [
        # 0.3 of the gap of 0.08, and the third is too far from both
        ({"model": "bounded_confidence", "alpha": 0.3}, [0.1, 0.18, 0.9], [0.124, 0.156, 0.9]),
        # the mean of those nearer than 0.25, oneself included
        ({"model": "hk", "bound": 0.25}, [0.4, 0, 0.2, -1], [0.3, 0.1, 0.2, -1]),
        # the overlap is 0.6, so the pull is 0.5 × (0.6 / 0.4 − 1) of the gap of 0.2
        ({"model": "relative_agreement"}, [0, 0.2], [0.05, 0.15]),
        ({"model": "relative_agreement"}, [0, 0.5], [0, 0.5]),
        ({"model": "social_judgement", "alpha": 0.25}, [0.4, 0], [0.3, 0.1]),
        ({"model": "social_judgement"}, [0.6, 0], [0.6, 0]),
        ({"model": "social_judgement"}, [0.9, -0.1], [1, -0.6]),
        # 0.5 × 1 × 2/3 × 0.5, and 0.5 × 0.75 × 2/3 × −0.25
        ({"model": "lorenz"}, [0, 0.5], [1 / 6, 0.4375]),
    ],
)
def test_a_step(settings, before, after):
    assert stepped(before, **settings).attitudes == pytest.approx(after)


def test_relative_agreement_moves_uncertainty_and_the_surer_has_more_sway():
    crowd = Crowd(OpinionModel(model="relative_agreement"), np.array([0, 0.1]), np.random.default_rng(0))
    crowd.uncertainties = np.array([0.5, 0.2])
    crowd.step()  # the overlap is 0.4: twice the second's uncertainty, and less than the first's
    assert [*crowd.attitudes, *crowd.uncertainties] == pytest.approx([0.05, 0.1, 0.35, 0.2])


def test_a_bounded_partner_is_any_other_within_the_bound():
    partners = {stepped([0.05, 0, 0.08, 0.5], seed, alpha=1).attitudes[0].round(6) for seed in range(20)}
    assert partners == {0, 0.08}


def test_an_attitude_has_the_strength_of_the_words_and_the_sign_of_the_stance():
    assert [attitude_of("A terrible idea.", stance) for stance in ("support", "neutral", "oppose")] == [1, 1, -1]
    assert attitude_of("It is a road.", "support") == 0
