"""All that a presenter shows one viewer, by kind, so that each check can go through every kind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeAlias

from bot.engine import Event, Game, Lesson, Picture, Playback, Seat, Voice
from bot.testing.playing import AnyPoint, part
from bot.testing.screens import long_names, panel_screens


@dataclass(frozen=True)
class Viewing:
    """One viewer at one point of a game. Each method gives nothing if the game lacks its part."""

    game: Game
    seats: int
    viewer: Seat | None
    start: object
    state: object
    seen: Sequence[Event]
    """All that the viewer has seen since the set-up."""
    recent: Sequence[Event]
    language: str = "en"

    @classmethod
    def at(cls, game: Game, moment: AnyPoint, viewer: Seat | None, language: str = "en") -> Self:
        played = moment.played
        seen, recent = played.seen(viewer, 1, moment.number + 1), moment.recent(viewer)
        start, state = played.start.state(), moment.state()
        return cls(game, played.setup.seats, viewer, start, state, seen, recent, language)

    @property
    def view(self) -> object:
        return self.game.rules.view(self.state, self.viewer)

    @property
    def voice(self) -> Voice:
        return self.game.voice(self.language, long_names(self.seats))

    def prompt(self) -> list[str]:
        rules = self.game.rules
        waiting = [decision.seat for decision in rules.decisions(self.state)]
        if self.viewer is not None or not waiting:
            return []
        return [self.game.presenter.board.prompt(self.view, waiting, self.voice)]

    def picture_text(self) -> list[str]:
        if self.viewer is None:
            return []
        decision = self.game.rules.decision(self.state, self.viewer)
        screens = panel_screens(self.game, self.view, decision, self.voice)
        return [line for screen in screens.values() for line in screen.picture_text]

    def recap(self) -> list[str]:
        recap = self.game.presenter.recap
        if recap is None or self.viewer is None:
            return []
        return recap.recap(self.view, self.recent, self.voice)

    def lessons(self) -> list[Lesson]:
        coach, decision = self.game.coach, self.game.rules.decision(self.state, self.viewer)
        if coach is None or decision is None:
            return []
        return list(coach.lessons(self.view, decision, self.recent, self.voice))

    def whole_picture(self) -> list[Picture]:
        artist = self.game.presenter.artist
        return [artist.draw(self.view, self.recent, self.voice)] if artist else []

    def board_bands(self) -> list[Picture]:
        bands = self.game.presenter.bands
        return list(bands.board(self.view, self.recent, self.voice)) if bands else []

    def table_bands(self) -> list[Picture]:
        bands = self.game.presenter.bands
        return list(bands.table(self.view, self.recent, self.voice)) if bands else []

    def panel_band(self) -> list[Picture]:
        bands = self.game.presenter.bands
        if bands is None or self.viewer is None:
            return []
        return [bands.panel(self.view, self.recent, self.voice)]

    def playback_label(self) -> list[str]:
        playback = self.game.presenter.playback
        label = playback.label(self.view, self.voice) if playback else ""
        return [label] if label else []

    def frames(self) -> Sequence[object]:
        """The frames of the latest stretch."""
        playback = self.game.presenter.playback
        if playback is None:
            return []
        stretches = playback.stretches(self.game.rules.view(self.start, self.viewer), self.seen)
        return stretches[-1] if stretches else []

    def frame_story(self) -> list[str]:
        return [line for frame in self.frames() for line in self._playback.tell(frame, self.voice)]

    def frame_picture_text(self) -> list[str]:
        texts = (self._playback.picture_text(frame, self.voice) for frame in self.frames())
        return [line for text in texts for line in text]

    def frame_picture(self) -> list[Picture]:
        """The latest frame only, since drawing is slow."""
        return [self._playback.draw(frame, self.voice) for frame in self.frames()[-1:]]

    @property
    def _playback(self) -> Playback[Any, Any]:
        return part(self.game.presenter.playback, "playback")


Kind: TypeAlias = Callable[[Viewing], Sequence[object]]

TEXTS = (
    Viewing.prompt,
    Viewing.picture_text,
    Viewing.recap,
    Viewing.playback_label,
    Viewing.frame_story,
    Viewing.frame_picture_text,
)
BANDS = (Viewing.board_bands, Viewing.table_bands, Viewing.panel_band, Viewing.frame_picture)
