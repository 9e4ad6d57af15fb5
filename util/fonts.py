"""Fonts for the letters that matplotlib's own lacks, such as Chinese ones."""

import os
from contextlib import suppress
from functools import cache

from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, findSystemFonts, fontManager
from matplotlib.ft2font import FT2Font
from matplotlib.text import Text

OWN = "DejaVu Sans"


def set_fonts(figure: Figure) -> None:
    """Each text falls back on installed fonts that have its letters."""
    for text in figure.findobj(Text):
        families = dict.fromkeys(map(_family_with, _letters(text)))
        if others := [family for family in families if family not in (OWN, None)]:
            text.set_fontfamily([OWN, *filter(None, others), "sans-serif"])
            text.set_fontweight("normal")  # such a font may have no bold


def letters_without_font(figure: Figure) -> bool:
    return any(_family_with(letter) is None for text in figure.findobj(Text) for letter in _letters(text))


def _letters(text: Text) -> list[str]:
    return [letter for letter in text.get_text() if not letter.isascii()]


@cache
def _family_with(letter: str) -> str | None:
    if _own().get_char_index(ord(letter)):
        return OWN
    font = next((font for font in _installed() if font.get_char_index(ord(letter))), None)
    if font and font.family_name not in fontManager.get_font_names():  # matplotlib's list is as old as its cache
        fontManager.addfont(os.fsdecode(font.fname))
    return font.family_name if font else None


@cache
def _own() -> FT2Font:
    return FT2Font(findfont(FontProperties(family=[OWN])))


@cache
def _installed() -> list[FT2Font]:
    """One of each family, the largest first, so that a text needs few."""
    fonts = {}
    for path in sorted(findSystemFonts()):
        with suppress(OSError, RuntimeError):
            if (font := FT2Font(path)).scalable:
                fonts.setdefault(font.family_name, font)
    return sorted(fonts.values(), key=lambda font: -font.num_glyphs)
