"""Showing a game, from views and filtered events alone, so that nothing here can leak.

A game meets each protocol with a module of plain functions.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from bot.engine.moves import Decision, Event, Move, Refusal, Seat
from bot.engine.rules import Options, OptionValue
from bot.engine.screen import Page, Picture, Screen
from bot.engine.voice import Voice

View_contra = TypeVar("View_contra", contravariant=True)
Plan_contra = TypeVar("Plan_contra", contravariant=True)


class Wording(Protocol[View_contra]):
    """Names and single sentences."""

    def title(self, voice: Voice) -> str:
        """The game's name."""

    def option(self, key: str, voice: Voice) -> tuple[str, str]:
        """An option's or preset's name, and what it does in at most 100 characters."""

    def option_value(self, key: str, value: OptionValue, voice: Voice) -> str:
        """The name of a value of an option that is not simply on or off."""

    def score_part(self, key: str, voice: Voice) -> str:
        """The name of one of `Score.parts`."""

    def move(self, view: View_contra, move: Move, voice: Voice) -> str:
        """What a legal move costs and does, and if it ends the turn, in 100 plain characters."""

    def vocabulary(self, view: View_contra, verb: str, voice: Voice) -> Mapping[str, str]:
        """The name of each argument that this verb can ever take here, for typed moves."""

    def refusal(self, refusal: Refusal, voice: Voice) -> str:
        """One of the game's own reasons, as a sentence that a player can act on."""


class Narrator(Protocol):
    def story(self, events: Sequence[Event], voice: Voice) -> list[str]:
        """Tell what a viewer saw of any run of consecutive moves, as short lines in order."""

    def secrets(self, events: Sequence[Event], voice: Voice) -> list[str]:
        """What was secret and can now be told, from all the events of a finished game."""


class Board(Protocol[View_contra]):
    """The table in text."""

    def headline(self, view: View_contra, voice: Voice) -> str:
        """Where the game stands, in a few words: "round 3"."""

    def lines(self, view: View_contra, voice: Voice) -> list[str]:
        """Every fact that the picture shows, in 3,000 characters with the longest names."""

    def prompt(self, view: View_contra, seats: Sequence[Seat], voice: Voice) -> str:
        """The public call to the seats that are waited for, from the spectator's view."""


class Panel(Protocol[View_contra]):
    """A seat's private screen."""

    def screen(
        self, view: View_contra, decision: Decision | None, draft: Move | None, voice: Voice
    ) -> Screen:
        """What the seat holds and, when asked, a way to every legal move and to no other.

        `draft` is a half-made move. One that makes no sense counts as none.
        """

    def why_not(self, view: View_contra, decision: Decision, voice: Voice) -> list[str]:
        """What the seat holds or might try but cannot play now, each with its reason."""


class PlanPanel(Protocol[View_contra, Plan_contra]):
    def screen(
        self, view: View_contra, plan: Plan_contra | None, draft: Move | None, voice: Voice
    ) -> Screen | None:
        """Offer the next useful orders, in 600 characters; `None` if there are none to give."""

    def sentences(self, view: View_contra, plan: Plan_contra, voice: Voice) -> list[str]:
        """Read a plan back, in 600 characters."""

    def stopped(self, reason: str, voice: Voice) -> str:
        """Why a plan stopped, from `Followed.stopped`."""


class Rulebook(Protocol[View_contra]):
    def pages(self, options: Options | None, voice: Voice) -> Sequence[Page]:
        """All the help, the overview first; with a table's options, as that table plays.

        The keys are the same whatever the options and language, and at most 40 characters.
        """

    def page_for(self, view: View_contra) -> str:
        """The key of the page on what is being decided now."""


class Artist(Protocol[View_contra]):
    def draw(self, view: View_contra, recent: Sequence[Event], voice: Voice) -> Picture:
        """The board, with what the recent events changed standing out."""


@dataclass(frozen=True)
class Presenter:
    wording: Wording[Any]
    narrator: Narrator
    board: Board[Any]
    panel: Panel[Any]
    rulebook: Rulebook[Any]
    plan_panel: PlanPanel[Any, Any] | None = None
    artist: Artist[Any] | None = None
