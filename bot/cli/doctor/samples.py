"""Tables made up in memory, as full as a game gets, for the bot's own code to word and draw."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from bot.engine import Event, FastChance, Game, Level, OptionValue, Refusal, SeededChance, visible
from bot.store.models import Details, Guest, LogRow, Mover, Pace, Place, SeatState, Status, Table
from bot.tables.delivery.posts import Post
from bot.tables.play.history import History, Scene
from bot.tables.play.views import Run, TableView

TABLE_ID = 999_999_999
"""No real table's, so a press on a sample's button changes nothing in a bot that is running."""
_SEED = b"turnwise doctor."
_NAME = "Sample player {} with a long name"


@dataclass
class Sample:
    """One game between computers, with the most players and the fullest board."""

    game: Game
    lobby: Table
    fullest: TableView
    """As the seat that was asked saw it, at the turn when the board held the most."""
    call: Post
    """The table message of that turn."""
    result: Post


def play(game: Game, user_id: int, now: float) -> Sample:
    """Every seat gets `user_id`, so that a sample mentions nobody else."""
    seats = game.rules.players[-1]
    played = max(
        (_Played(game, seats, each) for each in _set_ups(game, seats)), key=lambda p: p.size
    )
    details = Details(
        Place(0),
        "en",
        Pace.DAILY,
        played.options,
        guests=[Guest(user_id, _NAME.format(seat + 1), seat=seat) for seat in range(seats)],
        chairs=[SeatState(seat, seat) for seat in range(seats)],
        seed=_SEED,
    )
    lobby = Table(TABLE_ID, game.key, Status.LOBBY, 0, details)
    fullest, call = _fullest(game, lobby, played, now)
    ended = replace(details, result=list(game.rules.result(played.state)))
    finished = replace(lobby, status=Status.FINISHED, details=ended, snapshot=played.fullest)
    result = Post(0, [], history=History(finished, game, played.rows), pinged={0})
    return Sample(game, lobby, fullest, call, result)


def _set_ups(game: Game, seats: int) -> Iterator[dict[str, OptionValue]]:
    """The usual options, and each switch that can be turned on by itself."""
    switches = [{option.key: True} for option in game.rules.options if option.default is False]
    for chosen in ({}, *switches):
        with suppress(Refusal):
            yield game.rules.settle(seats, chosen)


class _Played:
    """A whole game's log, and the start of the turn whose board takes the most words to tell."""

    def __init__(self, game: Game, seats: int, options: dict[str, OptionValue]) -> None:
        rules, voice, chance, whim = game.rules, game.voice(), SeededChance(_SEED), FastChance(0)
        self._rules, self.options, self.size = rules, options, 0
        self.rows: list[LogRow] = []
        self.state, events = rules.start(seats, options, chance)
        self._log(None, "", list(events))
        self.fullest, self.recent = rules.save(self.state), list(events)
        turn, since = None, list(events)
        while decisions := rules.decisions(self.state):
            asked = decisions[0]
            if asked.turn != turn:
                lines = game.presenter.board.lines(rules.view(self.state, None), voice)
                if (size := sum(map(len, lines))) >= self.size:
                    self.size, self.fullest, self.recent = size, rules.save(self.state), since
                turn, since = asked.turn, []
                self._keep_scores()
            move = game.choose(Level.NORMAL, rules.view(self.state, asked.seat), asked, whim)
            made = list(rules.play(self.state, asked.seat, move, chance).events)
            self._log(asked.seat, str(move), made)
            since += made
        self._keep_scores()

    def _log(self, seat: int | None, move: str, events: list[Event]) -> None:
        saved, version = self._rules.save_events(events), self._rules.version
        self.rows.append(LogRow(len(self.rows), seat, move, Mover.COMPUTER, saved, version, 0))

    def _keep_scores(self) -> None:
        totals = [score.total for score in self._rules.result(self.state)]
        self.rows[-1].scores = msgspec.json.encode(totals).decode()


def _fullest(game: Game, lobby: Table, played: _Played, now: float) -> tuple[TableView, Post]:
    rules = game.rules
    state = rules.load(played.fullest)
    decision = rules.decisions(state)[0]
    seat, chairs = decision.seat, list(lobby.chairs)
    chairs[seat] = replace(chairs[seat], asked=True, running_since=now)
    details = replace(lobby.details, chairs=chairs)
    table = replace(lobby, status=Status.PLAYING, details=details, snapshot=played.fullest)
    user_id, recap = details.guests[seat].user_id, [Run(None, visible(played.recent, seat))]
    seen = TableView(table, game, now, user_id, seat, rules.view(state, seat), decision, recap)
    scene = Scene(rules.view(state, None), visible(played.recent, None), [seat])
    return seen, Post(0, [], scene, called=[seat], pinged={seat})
