from folkmoot.envs import make


def asks_of(env, seed, look):
    env.reset(seed=seed)
    asks = []
    while env.pending:
        asks.append(look(env.last()[-1]["ask"]))
        env.step(env.action_space(env.agent_selection).sample())
    return asks


def test_openers_say_what_was_known_at_the_ask_however_late_they_are_read():
    at_once = asks_of(make("werewolf"), 0, repr)
    after_the_game = asks_of(make("werewolf"), 0, lambda ask: ask)
    assert list(map(repr, after_the_game)) == at_once
    assert any("vote against" in ask for ask in at_once)  # the game went on for long enough to change what is known


def test_no_suggestion_carries_over_from_an_earlier_deal():
    used = make("werewolf")
    for seed in range(20):
        assert asks_of(used, seed, repr) == asks_of(make("werewolf"), seed, repr)
