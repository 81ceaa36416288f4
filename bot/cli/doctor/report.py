"""Running one check, and keeping how each went."""

import asyncio
from collections.abc import Awaitable, Callable

import discord
from msgspec import Struct

from bot.chat.refusals import NETWORK_ERRORS
from bot.cli.doctor import advice
from bot.tables.errors import describe

CHECK_SECONDS = 60.0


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


class Halted(Exception):
    """No further check could tell anything."""


class Report:
    def __init__(self, show: Callable[[Check], None]) -> None:
        self.checks: list[Check] = []
        self.shut_out = False
        """Whether more requests would only count towards a ban, or prolong one."""
        self._show = show

    @property
    def ok(self) -> bool:
        return all(check.ok for check in self.checks)

    def summary(self) -> str:
        failed = sum(not check.ok for check in self.checks)
        if failed:
            return f"{failed} of {len(self.checks)} checks failed. Mend them and run this again."
        return f"All {len(self.checks)} checks passed."

    def add(self, check: Check) -> None:
        self.checks.append(check)
        self._show(check)

    async def run(self, name: str, work: Awaitable[str | None], *, vital: bool = False) -> bool:
        """`work` gives a remark or raises. If a `vital` check fails, the examination ends."""
        try:
            async with asyncio.timeout(CHECK_SECONDS):
                remark = await work
        except Failed as failure:
            mend = str(failure)
        except discord.HTTPException as error:
            mend, self.shut_out = advice.refusal(error), advice.shuts_out(error)
        except NETWORK_ERRORS as error:
            mend, vital = advice.out_of_reach(error), True
        except Exception as error:
            mend = f"Turnwise failed ({describe(error)}). Please report this line."
        else:
            self.add(Check(name, True, remark or ""))
            return True
        self.add(Check(name, False, mend))
        if vital or self.shut_out:
            raise Halted
        return False
