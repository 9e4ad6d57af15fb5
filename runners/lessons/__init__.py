"""Teaching a local model: lessons from a teacher, recorded games or real people, and their fitting."""

from .examples import Example, Lesson
from .people import demonstrated
from .prompts import PromptReader
from .recipe import Recipe
from .recorded import accepted_replies, lessons_in, prompts_of, winners
from .teacher import taught
