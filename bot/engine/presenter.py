"""Showing a game, from views and filtered events alone, so that nothing here can leak.

A game meets each protocol with a module of plain functions.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from bot.engine.moves import Decision, Event, Move, Refusal, Seat
from bot.engine.policy import Advice
from bot.engine.rules import Options, OptionValue
from bot.engine.screen import Page, Picture, Screen
from bot.engine.voice import Voice

View_contra = TypeVar("View_contra", contravariant=True)
Plan_contra = TypeVar("Plan_contra", contravariant=True)
Frame = TypeVar("Frame")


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


class Preview(Protocol):
    def preview(self, options: Options, seats: int | None, voice: Voice) -> list[str]:
        """What the chosen options bring to the table, as a few lines of the lobby.

        `options` lacks those that nobody chose, and `seats` is `None` until it is fixed.
        """


class Aliases(Protocol[View_contra]):
    def aliases(self, view: View_contra, verb: str, voice: Voice) -> Mapping[str, str]:
        """More names that may be typed, each with its argument: a character's number."""


class Reasons(Protocol[View_contra]):
    def reason(self, view: View_contra, advice: Advice, voice: Voice) -> str:
        """Why a hint's move is advised, said to the player as "you", in 160 characters."""


class Narrator(Protocol):
    def story(self, events: Sequence[Event], voice: Voice) -> list[str]:
        """Tell what a viewer saw of any run of consecutive moves, as short lines in order."""

    def secrets(self, events: Sequence[Event], voice: Voice) -> list[str]:
        """What was secret and can now be told, from all the events of a finished game."""


class Board(Protocol[View_contra]):
    """The table in text."""

    def headline(self, view: View_contra, voice: Voice) -> str:
        """Where the game stands, in a few words: "round 3". It may be empty."""

    def lines(self, view: View_contra, voice: Voice) -> list[str]:
        """Every fact that the picture shows, in 3,000 characters with the longest names."""

    def prompt(self, view: View_contra, seats: Sequence[Seat], voice: Voice) -> str:
        """The public call to the seats that are waited for, from the spectator's view.

        It is also the push on a locked phone: one short line that says who, and what is asked.
        """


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


class Bands(Protocol[View_contra]):
    """The board as pictures that stack. Discord shrinks a tall one until it cannot be read.

    A band is about square or flatter: `bot.drawing` has the limits. Where a game has `Bands`,
    the chat uses them in place of its `Artist`.
    """

    def board(self, view: View_contra, recent: Sequence[Event], voice: Voice) -> Sequence[Picture]:
        """Everything, in at most five bands, with what the recent events changed standing out."""

    def table(self, view: View_contra, recent: Sequence[Event], voice: Voice) -> Sequence[Picture]:
        """What matters now, for the table message: one band or two."""

    def panel(self, view: View_contra, recent: Sequence[Event], voice: Voice) -> Picture:
        """All that a seat needs to decide, in one band that is 4:3 or flatter."""


class Recap(Protocol[View_contra]):
    def recap(self, view: View_contra, events: Sequence[Event], voice: Voice) -> list[str]:
        """What a seat saw since its last move, said to it as "you", in a few short lines.

        What touched the seat comes first, since the chat keeps only the lines that fit.
        """

    def revealed(self, events: Sequence[Event], voice: Voice) -> list[str]:
        """Tell a run of a finished game's unfiltered events, with nothing kept secret."""


class Playback(Protocol[View_contra, Frame]):
    """Stretches of a game that run by themselves, such as a robbery, to step through later.

    A `Frame` is the game's own record of one step. It is worked out from events, and never
    by playing moves again.
    """

    def label(self, view: View_contra, voice: Voice) -> str:
        """The button that opens the latest stretch; empty while there is none to watch."""

    def stretches(self, start: View_contra, events: Sequence[Event]) -> Sequence[Sequence[Frame]]:
        """Each stretch so far, from the first view and all that the viewer has seen since."""

    def tell(self, frame: Frame, voice: Voice) -> list[str]:
        """What happened in this step."""

    def draw(self, frame: Frame, voice: Voice) -> Picture:
        """The board as it stood after this step, in one band that is 4:3 or flatter."""

    def picture_text(self, frame: Frame, voice: Voice) -> list[str]:
        """What takes the picture's place where there is none."""


@dataclass(frozen=True)
class Presenter:
    wording: Wording[Any]
    narrator: Narrator
    board: Board[Any]
    panel: Panel[Any]
    rulebook: Rulebook[Any]
    plan_panel: PlanPanel[Any, Any] | None = None
    artist: Artist[Any] | None = None
    bands: Bands[Any] | None = None
    recap: Recap[Any] | None = None
    playback: Playback[Any, Any] | None = None
    aliases: Aliases[Any] | None = None
    reasons: Reasons[Any] | None = None
    preview: Preview | None = None
