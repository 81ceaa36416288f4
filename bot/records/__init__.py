"""Finished games as files: writing an export, and reading and checking one."""

from bot.records.record import Played
from bot.records.writing import export

__all__ = ["Played", "export"]
