"""The real model that tests run."""

import pytest

from folkmoot.agents import load_model

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="session")
def loaded():
    """The network in fp32, and its tokenizer."""
    model = load_model(f"local:{SMOL}", dtype="float32")
    return model.network, model.tokenizer


@pytest.fixture(scope="session")
def smol(loaded):
    return load_model(loaded)


def filled(model, requests):
    """The completions, in the order of the requests."""
    done = dict(model.fill(requests))
    return [done[index] for index in range(len(requests))]


def user_says(text):
    return [{"role": "system", "content": "You are a player in a game."}, {"role": "user", "content": text}]
