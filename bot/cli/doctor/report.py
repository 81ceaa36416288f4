"""Running one check, and keeping how each went."""

import asyncio
from collections.abc import Awaitable, Callable

import discord
from msgspec import Struct

from bot.chat.refusals import NETWORK_ERRORS
from bot.cli.doctor import advice
from bot.tables.errors import describe

CHECK_SECONDS = 60.0
CLEAN_UP = "clean-up"
"""Its failure is always shown, since it leaves messages behind."""


class Check(Struct, frozen=True):
    check: str
    ok: bool
    advice: str = ""
    """The cause and the mend. A check that passed may have a remark."""

    def line(self) -> str:
        verdict = f"{'ok' if self.ok else 'FAIL':<5}{self.check}"
        return f"{verdict}: {self.advice}" if self.advice else verdict


class Failed(Exception):
    """What a check found wrong, and how to mend it."""


class Forbidden(Failed):
    """The bot lacks a permission. However many checks that fails, it is one cause."""


class Halted(Exception):
    """No further check could tell anything."""


class Report:
    """Keeps every check, and shows each as it ends, but a cause of failure only the first time."""

    def __init__(self, show: Callable[[Check], None]) -> None:
        self.checks: list[Check] = []
        self.shut_out = False
        """Whether more requests would only count towards a ban, or prolong one."""
        self._show = show
        self._causes: set[object] = set()
        self._unlisted = 0

    @property
    def ok(self) -> bool:
        return all(check.ok for check in self.checks)

    def summary(self) -> str:
        failed = sum(not check.ok for check in self.checks)
        if not failed:
            return f"All {len(self.checks)} checks passed."
        counted = f"{failed} of {len(self.checks)} checks failed"
        if self._unlisted:
            counted += f", {self._unlisted} of them unlisted since their cause is above"
        return f"{counted}. Mend each cause and run this again."

    def add(self, check: Check, *, forbidden: bool = False) -> None:
        self.checks.append(check)
        if not check.ok and check.check != CLEAN_UP:
            cause = Forbidden if forbidden else check.advice
            if cause in self._causes:
                self._unlisted += 1
                return
            self._causes.add(cause)
        self._show(check)

    async def run(self, name: str, work: Awaitable[str | None], *, vital: bool = False) -> bool:
        """`work` gives a remark or raises. If a `vital` check fails, the examination ends."""
        forbidden = False
        try:
            async with asyncio.timeout(CHECK_SECONDS):
                remark = await work
        except Failed as failure:
            mend, forbidden = str(failure), isinstance(failure, Forbidden)
        except discord.HTTPException as error:
            mend, self.shut_out = advice.refusal(error), advice.shuts_out(error)
            forbidden = error.code == advice.MISSING_PERMISSIONS
        except NETWORK_ERRORS as error:
            mend, vital = advice.out_of_reach(error), True
        except Exception as error:
            mend = f"Turnwise failed ({describe(error)}). Please report this line."
        else:
            self.add(Check(name, True, remark or ""))
            return True
        self.add(Check(name, False, mend), forbidden=forbidden)
        if vital or self.shut_out:
            raise Halted
        return False
