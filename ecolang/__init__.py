"""EcoLANG (Mou et al., 2025): a small vocabulary and an evolved rule that save tokens, for any environment."""

from .compression import induce_vocabulary
from .language import Language
from .wrapper import with_language

__all__ = ["Language", "induce_vocabulary", "with_language"]
