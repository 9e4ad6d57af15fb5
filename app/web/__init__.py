"""Runs in the browser: a report in one file, and a server for live games."""

from .reports import report
from .server import serve

__all__ = ["report", "serve"]
