"""Teaching a local model: lessons from a teacher or from recorded games, packed and fitted with TRL and PEFT."""

from .examples import Example, Lesson
from .prompts import PromptReader
from .recipe import Recipe
from .recorded import accepted_replies, lessons_in, prompts_of, winners
from .teacher import taught
