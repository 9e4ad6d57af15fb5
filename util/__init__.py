"""Plumbing that knows nothing of games."""

from .classes import imported, lazy, load_class, load_function, names_class, source_digest
from .documents import check_format, parse_yaml, read_data, read_document, read_json_lines, read_value
from .errors import InputError, Stopped, needing, unknown
from .files import Journal, drafting, files_in, read_lines, read_text, replace_text, replacing
from .limits import MOST_NAME_CHARS, MOST_PLAYERS, MOST_REPLY_CHARS, MOST_TEXT_BYTES, MOST_USERS
from .options import DataPath, DataPlace, FromFile, Options, describe_options, validated
from .progress import Progress, quiet, warn_once
from .registry import Registry, name_of
from .sheets import Row, beside, write_csv
from .text import ends_sentence, fold, joined, listing, one_line, whole_sentences
