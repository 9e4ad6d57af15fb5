"""Models fill forms. `load_model` finds the right one for a spec such as `local:NAME`."""

from ...util import Stopped
from .canned import CannedModel
from .embedder import DEFAULT_EMBEDDER, Embedder
from .keys import OPENAI_URL, USUAL_KEY, default_url, is_variable, key_mark, tied_url, url_variable
from .model import CHARS_A_TOKEN, Chat, Completion, Model, Request, Usage, weighed
from .providers import PROVIDERS, Provider, load_model, register_provider, relevant_settings, split_spec
from .settings import DEFAULT_MODEL, DEFAULT_VISION_MODEL, KNOWN_LOCAL, ModelSettings
from .vocabulary import Vocabulary, language_tokens, words_in
