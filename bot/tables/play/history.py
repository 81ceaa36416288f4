"""A table's past, from its log. Nothing here plays a move again.

Going through a whole game takes a while, so a transaction only fetches the rows. The methods of
`History` need no database, and run on a thread through `TableService.work_out`.
"""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import msgspec
from sqlalchemy import Connection

from bot import records
from bot.engine import Event, Game, Seat, visible
from bot.store import log, standings
from bot.store.models import LogRow, Status, Table
from bot.store.result_models import Outcome
from bot.tables.errors import Denied, Reason, game_code
from bot.tables.session import Caller, Moment, TableSession


@dataclass
class Scene:
    """The table after a hand-off, from its stored snapshot, and the events that led there."""

    view: object
    events: list[Event]
    waited_for: list[Seat]


@dataclass
class Review:
    """A finished game: all of its events, and the scores at each hand-off by log number."""

    events: list[Event]
    scores: dict[int, list[int]]
    outcomes: Mapping[int, Outcome] = field(default_factory=dict)


@dataclass
class History:
    table: Table
    game: Game
    rows: Sequence[LogRow]
    outcomes: Mapping[int, Outcome] = field(default_factory=dict)
    """By user id, without those that the reader may not see."""

    def events(self, viewer: Seat | None) -> list[Event]:
        return events_seen(self.game, self.table.id, self.rows, viewer)

    def review(self) -> Review:
        scores = {row.number: msgspec.json.decode(row.scores) for row in self.rows if row.scores}
        return Review(self.all_events(self.rows), scores, self.outcomes)

    def all_events(self, rows: Iterable[LogRow]) -> list[Event]:
        """The events with every secret, which is why the game has to be finished."""
        self._require_finished()
        return _events(self.game, self.table.id, rows)

    def state_after(self, hand_off: LogRow) -> object:
        return _state(self.game, self.table.id, hand_off)

    def stretches(self, viewer: Seat | None) -> Sequence[Sequence[object]]:
        """The frames of all that has run by itself so far, as this viewer saw it."""
        playback = self.game.presenter.playback
        if playback is None:
            return []
        start, events = self.state_after(self.rows[0]), self.events(viewer)
        with game_code(self.table.id):
            return playback.stretches(self.game.rules.view(start, viewer), events)

    def export(self) -> str:
        self._require_finished()
        details = self.table.details
        standing = [row for row in self.rows if row.number == 0 or row.seat is not None]
        return records.export(
            self.game,
            seats=len(self.table.chairs),
            options=details.options,
            seed=details.seed,
            # A game that began under older rules cannot be checked by the newer.
            rules_version=min(row.rules_version for row in self.rows),
            steps=[records.Played(row.seat, row.move, row.events) for row in standing],
            result=details.result,
        )

    def _require_finished(self) -> None:
        if self.table.status is not Status.FINISHED:
            raise Denied(Reason.NOT_FINISHED)


def load(session: TableSession, caller: Caller | None = None) -> History:
    db, table, reader_id = session.db, session.table, caller.user_id if caller else None
    outcomes = [] if table.open else standings.outcomes_at(db, table.id, reader_id)
    by_user = {each.user_id: each for each in outcomes}
    return History(table, session.game, log.everything(db, table.id), by_user)


def of_table(db: Connection, table_id: int) -> History:
    """For the host, who may read any table."""
    return load(TableSession.open(db, table_id, Moment(0), lock=False))


def public_scene(session: TableSession, first: int, last: int) -> Scene:
    """What a spectator sees of the log from `first` to the hand-off at `last`."""
    db, table_id = session.db, session.table.id
    rows = log.between(db, table_id, first, last)
    return _scene(session.game, table_id, rows, log.whole(db, table_id, last), None)


def events_seen(
    game: Game, table_id: int, rows: Iterable[LogRow], viewer: Seat | None
) -> list[Event]:
    """The one filter between the log of a running game and whoever reads it."""
    return visible(_events(game, table_id, rows), viewer)


def _events(game: Game, table_id: int, rows: Iterable[LogRow]) -> list[Event]:
    with game_code(table_id):
        return [event for row in rows for event in game.rules.load_events(row.events)]


def _scene(
    game: Game, table_id: int, rows: Iterable[LogRow], hand_off: LogRow | None, viewer: Seat | None
) -> Scene:
    events, rules = events_seen(game, table_id, rows, viewer), game.rules
    state = _state(game, table_id, hand_off)
    with game_code(table_id):
        waited_for = [decision.seat for decision in rules.decisions(state)]
        return Scene(rules.view(state, viewer), events, waited_for)


def _state(game: Game, table_id: int, hand_off: LogRow | None) -> object:
    with game_code(table_id):
        assert hand_off and hand_off.snapshot
        return game.rules.load(zlib.decompress(hand_off.snapshot), hand_off.state_format)
