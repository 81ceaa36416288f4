"""Undo takes back one's own step and nothing else, whoever has moved since."""

import pytest
from sqlalchemy import create_engine

from bot.engine import FastChance, Move, SeededChance, random_move
from bot.records import checking, reading
from bot.store import log, schema, tables
from bot.store.models import Details, Guest, Pace, Place, SeatState, Status, Table
from bot.store.settings_models import Person
from bot.tables import transaction
from bot.tables.play import history, moves, step, undo
from bot.tables.session import Caller, Moment
from bot.testing.playing import at
from bot.testing.setups import EFFORT, setups
from tests.suite.catalogue import EXAMPLE, register

NOW = Moment(1_800_000_000)
PRESSES = 50 * EFFORT


@pytest.fixture
def db(monkeypatch):
    register(monkeypatch, EXAMPLE)
    engine = create_engine("sqlite://")
    with engine.begin() as connection:
        schema.metadata.create_all(connection)
        yield connection
    engine.dispose()


class Sitting:
    """A stored table, and the moves that its players believe to stand."""

    def __init__(self, db, game, setup):
        self.db, self.rules, self.setup, self.standing = db, game.rules, setup, []
        details = Details(
            Place(1), "en", Pace.NONE, dict(setup.options), seed=str(setup).encode()[:64]
        )
        for seat in range(setup.seats):
            details.guests.append(Guest(seat + 1, f"P{seat}", seat=seat))
            details.chairs.append(SeatState(holder=seat, owner=seat))
        self.id = tables.add(db, Table(0, game.key, Status.PLAYING, 1, details))
        with transaction.changing(db, self.id, NOW) as self.session:
            step.set_up(self.session)

    @property
    def table(self):
        return self.session.table

    def press(self, action, seat, *args):
        with transaction.changing(self.db, self.id, NOW) as self.session:
            undo.close_if_seen(self.table, seat + 1)
            caller = Caller(Person(seat + 1), "", 1)
            return action(self.session, caller, seat, self.table.chairs[seat].number, *args)

    def offers(self):
        """The move that each seat's Undo would take back."""
        points = (undo.latest(self.table, seat) for seat in range(self.setup.seats))
        return {point.seat: point for point in points if point}

    def move(self, decision, whims):
        seat, move, offers = decision.seat, random_move(decision, whims), self.offers()
        draws, asked = self.table.details.draws, dict(self.session.decisions)
        self.press(moves.make, seat, move)
        self.standing.append((seat, str(move)))
        now = self.session.decisions
        goes_on = {each for each in asked if each in now and now[each].turn == asked[each].turn}
        if self.table.details.draws != draws or seat not in goes_on:
            assert seat not in self.offers(), "Undo after a draw, or at the end of a turn"
        for other, point in offers.items():
            if other != seat:
                kept = point.private and other in goes_on
                assert (other in self.offers()) == kept, "Another's move shows in Undo"

    def take_back(self, seat):
        numbers = [chair.number for chair in self.table.chairs]
        assert self.press(moves.take_back, seat) is None
        del self.standing[max(at for at, (own, _) in enumerate(self.standing) if own == seat)]
        stale = [at for at, chair in enumerate(self.table.chairs) if chair.number != numbers[at]]
        assert stale == [seat]
        self.check()

    def check(self):
        """The game, its log and its snapshots are those of the standing moves alone."""
        rules, table, rows = self.rules, self.table, log.everything(self.db, self.id)
        assert [(row.seat, row.move) for row in rows if row.move] == self.standing
        assert [row.number for row in rows] == list(range(table.moves + 1))
        chance, past = SeededChance(table.details.seed), history.of_table(self.db, self.id)
        state, _ = rules.start(self.setup.seats, self.setup.options, chance)
        for row in rows[1:]:
            events = (
                rules.play(state, row.seat, Move.parse(row.move), chance).events if row.move else []
            )
            assert rules.save_events(events) == row.events
            assert row.snapshot is None or past.state_after(row) == state
        assert (rules.save(state), chance.counter) == (table.snapshot, table.details.draws)

    def play(self, presses, whims, undoing):
        """Returns how many steps were taken back from under another seat's."""
        crossed, undone = 0, False
        for _ in range(presses):
            if self.table.status is not Status.PLAYING:
                break
            # One Undo often follows another, whose step it must not bring back.
            offers = self.offers()
            if undone := bool(offers) and whims.fraction() < (0.8 if undone else undoing):
                seat = whims.draw("seat", list(offers))
                crossed += self.standing[-1][0] != seat
                self.take_back(seat)
            else:
                self.move(whims.draw("seat", list(self.session.decisions.values())), whims)
        return crossed


def test_undo_is_ones_own_and_the_export_still_replays(game, db, rng):
    by_name = {}
    for seats in rng.sample(game.rules.players, len(game.rules.players)):
        for setup in setups(game, seats):
            by_name.setdefault(setup.name, setup)
    exported, all_crossed = False, 0
    for setup in by_name.values():
        with at(setup):
            sitting, whims = Sitting(db, game, setup), FastChance(str(setup))
            all_crossed += (crossed := sitting.play(PRESSES, whims, undoing=0.3))
            if crossed or not exported:
                sitting.play(20_000, whims, undoing=0.2 if crossed else 0)
                sitting.check()
                record = reading.read(history.of_table(db, sitting.id).export().encode())
                assert len(checking.check(record).steps) == 1 + len(sitting.standing)
                exported = True
    assert all_crossed or "sealed_rounds" not in {each.key for each in game.rules.options}
