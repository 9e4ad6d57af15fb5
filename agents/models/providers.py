"""From a spec such as `local:NAME` to a model. Heavy libraries are imported only when a model needs them."""

import os
from abc import ABC, abstractmethod
from typing import Any, ClassVar

from ...envs import InputError
from ...envs import Options as BaseOptions
from ...util import Registry, needing, validated
from .model import Model
from .settings import DEFAULT_MODEL, LocalOptions, ModelSettings, ServedOptions


class Provider(ABC):
    """Loads the models whose spec starts with its `name`."""

    name: ClassVar[str]
    Options: ClassVar[type[BaseOptions]] = BaseOptions

    @abstractmethod
    def load(self, model: str, options: Any) -> Model:
        """`model` is what follows the colon."""


class Local(Provider):
    Options = LocalOptions

    def load(self, model: Any, options: LocalOptions) -> Model:
        with needing("local", "a local model"):
            from .local import local_model
        return local_model(os.path.expanduser(model) if isinstance(model, str) else model, options)  # noqa: PTH111


class Served(Provider):
    Options = ServedOptions

    def load(self, model: str, options: ServedOptions) -> Model:
        from .served import ServedModel

        return ServedModel(model, options)


PROVIDERS = Registry[type[Provider]](
    "kind of model", Provider, __package__, {"local": ".providers:Local", "openai": ".providers:Served"}
)


def register_provider(provider: type[Provider]) -> type[Provider]:
    """Register a provider, so that `NAME:MODEL` can be used as a model spec. Works as a class decorator."""
    return PROVIDERS.add(provider)


def split_spec(spec: Any) -> tuple[type[Provider], Any]:
    """The provider, and what it is to load. Anything but text is a transformers model that is loaded already."""
    if not isinstance(spec, str):
        return Local, spec
    kind, colon, name = spec.partition(":")
    if not colon:
        is_local = "/" in spec or os.path.isdir(spec)  # noqa: PTH112 - Path raises on a very long name
        guess = f"{spec}:NAME" if spec in PROVIDERS else f"local:{spec}" if is_local else f"openai:{spec}"
        raise InputError(f"unknown model {spec!r}: a model is local:NAME or openai:NAME. Did you mean {guess!r}?")
    provider = PROVIDERS[kind]
    if not name:
        raise InputError(f"the model {spec!r} needs a name after the colon.")
    return provider, name


def relevant_settings(model: Any, settings: ModelSettings) -> dict[str, Any]:
    """Those that this model heeds, so that seats which differ in the others can share it."""
    provider = split_spec(model)[0]
    heeded = {*provider.Options.model_fields, *([] if provider in (Local, Served) else ["provider_options"])}
    return settings.model_dump(include=heeded & set(ModelSettings.model_fields), exclude_defaults=True)


def load_model(model: Any = None, /, **settings: Any) -> Model:
    """A model from a spec, or from a loaded transformers model, alone or paired with its tokenizer.

    The keyword arguments are those of `ModelSettings`. Local weights are fetched and read when they are first needed.
    """
    if isinstance(model, Model):
        return model
    spec = DEFAULT_MODEL if model in (None, "") else model
    provider, name = split_spec(spec)
    given = relevant_settings(spec, validated(ModelSettings, settings, "setting"))
    own = given.pop("provider_options", {})
    loaded = provider().load(name, validated(provider.Options, given | own, "provider's option"))
    if not isinstance(loaded, Model):
        raise InputError(f"{provider.__name__}.load must return a Model, not {loaded!r:.60}.")
    return loaded
