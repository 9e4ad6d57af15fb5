"""Options are pydantic models; this turns their complaints into messages that a user can act on."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import file_digest, sha256
from math import inf
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, Union, get_args, get_origin

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails, to_json

from .documents import read_document
from .errors import InputError, unknown
from .files import files_in
from .limits import LARGEST_NUMBER
from .text import listing, one_line

M = TypeVar("M", bound=BaseModel)
_UNION_MEMBERS = ("int", "constrained-int", "bool", "str")


def _existing(path: Path) -> Path:
    if not (path := path.expanduser().resolve()).is_file():
        raise InputError(f"there is no file {path}.")
    return path


def _present(path: Path) -> Path:
    if not (path := path.expanduser().resolve()).exists():
        raise InputError(f"there is no file or folder {path}.")
    return path


def _digest(path: Path) -> str:
    if path.is_file():
        with path.open("rb") as file:
            return file_digest(file, "sha256").hexdigest()
    listed = (f"{file.relative_to(path).as_posix()} {_digest(file)}" for file in files_in(path, "**/*"))
    return sha256("\n".join(listed).encode()).hexdigest()


DataPath = Annotated[Path, AfterValidator(_existing)]
"""An option that names a file. In a config it is relative to the config, and a run records the file's hash."""
DataPlace = Annotated[Path, AfterValidator(_present)]
"""The same for an option that may name a folder."""
FromFile = BeforeValidator(lambda value: read_document(Path(value)) if isinstance(value, str | Path) else value)
"""Marks a mapping that may also be given as a YAML or JSON file. A run records what the file held."""


class Options(BaseModel):
    """The base of every game's options."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, allow_inf_nan=False, defer_build=True
    )

    unrecorded: ClassVar[Mapping[str, Any]] = {}
    """For options that came after a release: the value under which the runs that do not record it were played."""
    addable: ClassVar[Sequence[str]] = ()
    """The lists to which a fork may add."""

    @model_validator(mode="before")
    @classmethod
    def _tables_change_in_part(cls, given: Any) -> Any:
        """`{ritual: {upkeep: 9}}` keeps the rest of the default for `ritual`."""
        if not isinstance(given, dict):
            return given
        usual = {name: field.default for name, field in cls.model_fields.items() if isinstance(field.default, Options)}
        changed = [name for name in usual if isinstance(given.get(name), dict)]
        return given | {name: usual[name].model_dump(exclude_unset=True) | given[name] for name in changed}

    @model_validator(mode="after")
    def _numbers_are_within_reach(self) -> Self:
        for name, value in vars(self).items():
            if isinstance(value, int | float) and LARGEST_NUMBER < abs(value) != inf:
                raise InputError(f"{name}: a number can be at most {LARGEST_NUMBER:g}.")
        return self

    @classmethod
    def naming_files(cls) -> list[str]:
        fields = cls.model_fields.items()
        return [name for name, field in fields if FromFile in field.metadata or _type_in(field.annotation, Path)]

    @classmethod
    def located(cls, given: Mapping[str, Any], folder: Path) -> dict[str, Any]:
        """The options of a config that lies in `folder`, with the paths of their files from there."""
        files = [name for name in cls.naming_files() if isinstance(given.get(name), str)]
        return {**given, **{name: folder / Path(given[name]).expanduser() for name in files}}

    def digests(self) -> dict[str, str]:
        paths = {name: path for name in self.naming_files() if isinstance(path := getattr(self, name), Path)}
        return {name: _digest(path) for name, path in paths.items() if path.exists()}

    def settle(self, **values: Any) -> None:
        """For a validator: give these options, unless the user has, the values that follow from the data."""
        vars(self).update({name: value for name, value in values.items() if name not in self.model_fields_set})

    @classmethod
    def for_seed(cls, given: Mapping[str, Any], seed: int) -> Mapping[str, Any]:
        """The options of a run with this seed."""
        return given

    @classmethod
    def for_people(cls, given: Mapping[str, Any], people: Sequence[str]) -> Mapping[str, Any]:
        """The options of a run in which people hold these seats."""
        return given

    @classmethod
    def scenarios_in(cls, given: Mapping[str, Any]) -> list[dict[str, Any]] | None:
        """If `given` names a data set, the options that pick each scenario in it. A batch of runs deals them out."""
        return None

    @classmethod
    def defaults(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        """What a dotted path such as `roles.seer=0` is merged over, once `given` has been set."""
        optional = {name: field for name, field in cls.model_fields.items() if not field.is_required()}
        values = {name: field.get_default(call_default_factory=True) for name, field in optional.items()}
        return cls.model_construct(**values).model_dump(include=set(values))


def describe_options(model: type[BaseModel]) -> list[tuple[str, str, str]]:
    """Each field's name, its default as YAML would take it, and what it does. Help and docs both use this."""
    rows = []
    for name, field in model.model_fields.items():
        default = None if field.is_required() else field.get_default(call_default_factory=True)
        shown = default if isinstance(default, str) else to_json(default, fallback=str).decode()
        choices = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
        listed = f"{listing((f'`{each}`' for each in choices), 'or')}. " if choices else ""
        rows.append((name, shown if len(shown) < 50 else "built in", listed + one_line(field.description or "")))
    return rows


def validated(model: type[M], data: Any, what: str = "option") -> M:
    """`data` as a `model`, or an `InputError` that names the field."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = dict.fromkeys(_explain(model, each, what) for each in error.errors())
        raise InputError(" ".join(list(problems)[:4])) from None


def _explain(model: type[BaseModel], error: ErrorDetails, what: str) -> str:
    # pydantic puts the members of a union into the location, as in `players.list[str]`.
    path = [str(part) for part in error["loc"] if "[" not in str(part) and part not in _UNION_MEMBERS]
    where = f"{'.'.join(path)}: " if path else ""
    if error["type"] == "extra_forbidden":
        inside = f"{'.'.join(path[:-1])}: " if path[:-1] else ""
        return f"{inside}{unknown(what, path[-1], _fields_at(model, path[:-1]))}"
    if error["type"] == "literal_error":
        expected = error.get("ctx", {})["expected"].replace(" or ", ", ").split(", ")
        return where + str(unknown("value", error["input"], (each.strip("'") for each in expected)))
    if error["type"] == "value_error":
        return where + error["msg"].removeprefix("Value error, ")
    got = "" if error["type"] == "missing" else f" (got {error['input']!r:.60})"
    return f"{where}{error['msg']}{got}."


def _fields_at(model: type[BaseModel], path: list[str]) -> Iterable[str]:
    for part in path:
        if part in model.model_fields:
            model = _type_in(model.model_fields[part].annotation, BaseModel) or model
    return model.model_fields


def _type_in(annotation: Any, base: type) -> Any:
    """The first subclass of `base` that an annotation mentions, or None."""
    if isinstance(annotation, type) and issubclass(annotation, base):
        return annotation
    return next(filter(None, (_type_in(each, base) for each in get_args(annotation))), None)


def types_at(annotation: Any, path: Sequence[str]) -> set[Any]:
    """The types that a value may have at the end of a path of fields, keys and positions. Empty if none is known."""
    origin, arguments = get_origin(annotation), [argument for argument in get_args(annotation) if argument is not ...]
    if origin in (Union, UnionType, Annotated):
        members = arguments[:1] if origin is Annotated else arguments
        return {kind for member in members for kind in types_at(member, path)}
    if not path:
        return set(map(type, arguments)) if origin is Literal else {origin or annotation}
    if isinstance(annotation, type) and issubclass(annotation, BaseModel) and path[0] in annotation.model_fields:
        return types_at(annotation.model_fields[path[0]].annotation, path[1:])
    return types_at(arguments[-1], path[1:]) if arguments else set()
