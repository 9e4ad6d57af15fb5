"""An exam: its positions, one contestant's sitting of one, and the result."""

from .positions import Question, questions_of
from .result import Exam, load_exam
from .sitting import Sitting
