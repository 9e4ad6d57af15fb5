"""What a game's author is told of the usual first mistakes."""

import pytest

from folkmoot.envs import Game, InputError, Say, make


class Greeting(Game):
    players = ("Ann", "Bo")

    def play(self):
        yield from self.ask("Ann", "Hello?", Say())


def test_an_init_of_the_games_own_is_told_where_its_state_belongs():
    class NoArguments(Greeting):
        def __init__(self):
            self.score = 0

    class NoSuper(Greeting):
        def __init__(self, *arguments):
            self.score = 0

    class Proper(Greeting):
        def __init__(self, *arguments):
            super().__init__(*arguments)

    with pytest.raises(InputError, match=r"NoArguments.__init__ must take .* top of `play`"):
        make(NoArguments)
    with pytest.raises(InputError, match=r"NoSuper.__init__ must pass its arguments to super"):
        make(NoSuper)
    assert make(Proper).possible_agents == ["Ann", "Bo"]


def test_an_option_that_was_never_declared_is_named():
    class Undeclared(Greeting):
        def play(self):
            yield from self.ask("Ann", f"{self.options.rounds} rounds?", Say())

    with pytest.raises(AttributeError, match=r"no option 'rounds'\. Declare it"):
        make(Undeclared).reset()


def test_options_must_be_built_on_the_base_class():
    with pytest.raises(TypeError, match=r"Plain\.Options must be a subclass of"):

        class Plain(Greeting):
            class Options:
                rounds: int = 3


def test_a_forgotten_yield_from_is_a_message_that_quotes_the_question():
    class Forgetful(Greeting):
        def play(self):
            self.ask("Bo", "Your bid?", Say())
            yield from super().play()

    with pytest.raises(InputError, match=r"Your bid\?.*yield from") as error:
        make(Forgetful).reset()
    assert isinstance(error.value, TypeError)
