"""The commands under `folkmoot ecolang`, and their arguments."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument

from .flags import BUDGET, FOLDER, LOCAL, REQUEST, SERVER, GameName, flag, takes

ecolang = typer.Typer(
    help="Induce a language that saves tokens, and measure it.", no_args_is_help=True, rich_markup_mode=None
)


@ecolang.command()
@takes(
    "out ratio column min_count common names size keep exclude merge tokenizer embedder as_json",
    out=flag(Path, "FILE", "The language file to write (default vocabulary.yaml)."),
    ratio=flag(float, "R", "The share of words to keep from each synonym cluster (default 0.6)."),
    column=flag(str, "NAME", "The column or field that holds the text."),
    min_count=flag(int, "N", "Drop words that occur fewer than N times (default 1)."),
    common=flag(int, "N", "Always keep the N most frequent words (default 0)."),
    names=flag(bool, None, "Keep the proper names found in the corpus."),
    size=flag(int, "N", "Keep at most N words."),
    keep=flag(Path, "FILE", "A text file of words that always stay, such as numbers and slang."),
    exclude=flag(Path, "FILE", "A text file of words to leave out."),
    merge=flag(float, "COSINE", "The cosine similarity at which WordNet synsets are merged (default 0.8)."),
)
def vocab(
    corpus: Annotated[list[Path], Argument(help="Plain text, CSV, TSV or JSON Lines files.")], **given: Any
) -> None:
    """Compress a corpus's words into a vocabulary."""
    from .inducing import write_vocabulary

    write_vocabulary(corpus, **given)


@ecolang.command()
@takes(
    "game data vocabulary model judge mutator generations scenarios trajectories held_out rules survivors repeat "
    f"assign seed out as_json batch scorer embedder temperature max_tokens {LOCAL} base_url judge_url "
    f"mutator_url dialect api_key_env concurrency {BUDGET} {REQUEST}",
    game=flag(str, "GAME|FILE", "The game in which rules compete (default persona_chat)."),
    data=flag(Path, "FILE", "For persona_chat: a Synthetic-Persona-Chat CSV."),
    vocabulary=flag(
        str, "NAME|FILE", "The vocabulary that speakers must use (default vocab).", "--vocabulary", "--vocab"
    ),
    judge=flag(
        str,
        "SPEC",
        "A strong model that scores the dialogues, or `reward` for the game's own score. By default --scorer and "
        "--embedder measure them.",
    ),
    mutator=flag(str, "SPEC", "The model that writes new rules. By default the same as --model."),
    generations=flag(int, "N", "The number of generations (default 5)."),
    scenarios=flag(int, "N", "The number of scenarios (data rows or seeds) per generation (default 20)."),
    trajectories=flag(int, "N", "How many rules are tried on each scenario (default 5)."),
    held_out=flag(int, "N", "The number of held-out scenarios for testing the winning rule (default 10)."),
    rules=flag(list[str], "TEXT", "Your own starting rules.", "--rule"),
    survivors=flag(int, "N", "How many rules survive into the next generation (default 5)."),
    repeat=flag(bool, None, "Repeat the rule after each question, instead of stating it once."),
    seed=flag(int, "N", "The seed for scenarios and sampling (default 0)."),
    out=FOLDER,
    scorer=flag(str, "SPEC", "The local model that measures likelihood."),
    temperature=flag(float, "T", "The speaker's temperature (default 1)."),
    max_tokens=flag(int, "N", "The token limit for each speech (default 128)."),
)
def evolve(**given: Any) -> None:
    """Evolve a rule that makes speech short and keeps its meaning."""
    from .inducing import evolve_rule

    evolve_rule(given.pop("game", "persona_chat"), **given)


@ecolang.command()
@takes(
    "languages speakers vary seeds data model agents assign seed out as_json batch labeller labeller_url labels lead "
    f"temperature max_tokens {LOCAL} {SERVER} concurrency {BUDGET} {REQUEST}",
    languages=flag(
        list[str],
        "A,B",
        "The languages to compare. The first is the baseline. By default base,vocab,rule,ecolang, or for a feed "
        "the seven in EcoLANG's paper.",
        "--languages",
        "--language",
    ),
    speakers=flag(
        list[str],
        "NAME",
        "Give the language only to this player, role or team. The others stay the same in every condition.",
    ),
    seeds=flag(int, "N", "The number of games per language (default 10)."),
    data=flag(Path, "PATH", "A data set, whose rows or threads are played."),
    out=FOLDER,
    lead=flag(
        bool, None, "Guide small models with suggested openers. This shortens speeches, so it is off by default."
    ),
)
def compare(game: GameName, **given: Any) -> None:
    """Compare languages on the same seeds: their tokens, their time and, in a feed, their fidelity to real posts."""
    from .scoring import compare_languages

    compare_languages(game, **given)
