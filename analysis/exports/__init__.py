"""Runs in other tools' formats."""

from .exporting import Export, export, register_export

__all__ = ["Export", "export", "register_export"]
