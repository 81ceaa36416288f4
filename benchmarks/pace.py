"""How many days a game by chat takes, without plans and with them.

People in random time zones each look in four times a day, at random within 16 waking hours.
A ping brings nobody sooner. They choose as `normal` does. With plans, once they have nothing to
answer, they give the orders of `Planner.suggest`, each of which must be on the plan screen.

Days, visits and taps are medians, from the real tables layer on a simulated clock. Visits and taps
are those of all players together: a look with nothing to do is no visit, and taps count Play, each
part of a choice and Confirm. The win rate is that of one who plans against others who wait, at the
same visits but on the engine alone. The goals are for four players, and a miss exits with 1.
"""

import argparse
import asyncio
import json
import random
import sys
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import Any, Protocol

from rich.console import Console
from rich.table import Table
from sqlalchemy import Connection

from bot import games
from bot.config import Limits
from bot.engine import Decision, FastChance, Game, Menu, Move, Options, Picker, Screen, Seat
from bot.simulation.workers import cores
from bot.store import upkeep
from bot.store.database import Database
from bot.store.models import NoteKind, Pace, Place
from bot.store.settings_models import Person
from bot.tables import transaction
from bot.tables.background import due_work
from bot.tables.manage import lobby, new_tables, starting
from bot.tables.play import advance, moves, plans
from bot.tables.play.views import table_view
from bot.tables.session import Caller, Moment, TableSession
from bot.tables.waking_hours import DAY, HOUR

USUAL_PLAYERS = 4
LOOKS_A_DAY = 4
WAKING_HOURS = 16
MOST_DAYS = 1000
MOST_ORDERS = 100
MENU_PAGE = 25
DUELS_PER_GAME = 10
OTHER_COUNTS_SHARE = 4
SEALED: dict[str, Options] = {"colt": {"sealed_rounds": True}}
EXPANSIONS: dict[str, tuple[str, Options]] = {"crossroads": ("tokaido", {"crossroads": True})}
CASTS: dict[str, tuple[str, Options]] = {
    cast: ("citadels", {"cast": cast}) for cast in ("first-game", "cunning-agents")
}
VARIANTS: dict[str, tuple[str, Options]] = (
    {key: (key, {}) for key in games.FOLDERS} | EXPANSIONS | CASTS
)
PLANNED_SHARE, SEALED_SHARE, LEAST_WIN_RATE = 1 / 3, 0.15, 0.2
CAST_SHARE = 1 / 2


@dataclass(frozen=True)
class Series:
    game: str
    options: Options
    seed: int
    planned: bool = True
    players: int = USUAL_PLAYERS
    most_orders: int | None = None
    """How many orders somebody gives in one visit, if not all that are suggested."""


@dataclass
class Tally:
    """What one game took."""

    days: float = 0
    visits: int = 0
    taps: int = 0
    hand_offs: Counter[str] = field(default_factory=Counter)
    days_waited: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))


class Venue(Protocol):
    """Where a game is played: at a real table, or on the engine alone."""

    def waits(self) -> dict[Seat, str]:
        """The seats that are waited for, and for what. None when the game is over."""

    def look(self, seat: Seat, now: float) -> tuple[object, Decision | None, object]:
        """A seat's view, decision and plan."""

    def move(self, decision: Decision, move: Move, now: float) -> None: ...

    def order(self, seat: Seat, order: Move, now: float) -> None: ...


class RealTable:
    def __init__(self, db: Connection, series: Series, seed: bytes) -> None:
        self.db, self.game, self.taps = db, games.get(series.game), 0
        self.voice = self.game.voice()
        host, *others = people = [Caller(Person(n + 1), f"P{n}", 1) for n in range(series.players)]
        new_table = new_tables.NewTable(
            series.game, Place(1), options=series.options, pace=Pace.NONE, seed=seed
        )
        self.session = new_tables.create(db, Moment(0), host, new_table, Limits())
        for caller in others:
            lobby.join(self.session, caller, Limits())
        starting.start(self.session, host)
        transaction.close(self.session)
        self.callers = {self.session.seat_of(caller): caller for caller in people}

    def waits(self) -> dict[Seat, str]:
        return {seat: self._wait(asked) for seat, asked in self.session.decisions.items()}

    def _wait(self, decision: Decision) -> str:
        notes = self.session.table.chairs[decision.seat].notes
        stops = [note.detail for note in notes if note.kind is NoteKind.PLAN_STOPPED]
        # A reason's later words name the order, which would split the count too finely.
        return f"{decision.kind} (plan stopped: {stops[-1].split()[0]})" if stops else decision.kind

    def look(self, seat: Seat, now: float) -> tuple[object, Decision | None, object]:
        self.seen = seen = table_view(self.session, self.callers[seat].user_id)
        return seen.view, seen.decision, seen.plan

    def move(self, decision: Decision, move: Move, now: float) -> None:
        seen, seat, panel = self.seen, decision.seat, self.game.presenter.panel
        taps, in_menu = taps_to(
            move, lambda draft: panel.screen(seen.view, decision, draft, self.voice), decision
        )
        for manner in (moves.Manner.MENU if in_menu else moves.Manner.BUTTON, moves.Manner.BUTTON):
            with transaction.changing(self.db, seen.table.id, Moment(now)) as session:
                unconfirmed = moves.make(
                    session, self.callers[seat], seat, seen.chair.number, move, manner
                )
            if not unconfirmed:
                break
            taps += 1
        self.taps += taps
        self._carry_on(session)

    def order(self, seat: Seat, order: Move, now: float) -> None:
        seen, panel = self.seen, self.game.presenter.plan_panel
        assert panel
        taps, _ = taps_to(
            order, lambda draft: panel.screen(seen.view, seen.plan, draft, self.voice)
        )
        self.taps += taps
        with transaction.changing(self.db, seen.table.id, Moment(now)) as session:
            plans.give(session, self.callers[seat], seat, seen.chair.plan_number, order)
        self._carry_on(session)

    def _carry_on(self, session: TableSession) -> None:
        while advance.has_work(session.table):
            session, _ = due_work.do_due_work(self.db, session.table.id, Moment(session.now), "")
        if any(n.kind is NoteKind.PLAN_FAILED for c in session.table.chairs for n in c.notes):
            raise RuntimeError("A plan failed")
        self.session = session


class BareEngine:
    def __init__(self, series: Series, seed: bytes) -> None:
        game = games.get(series.game)
        assert game.policy.planner
        self.rules, self.planner, self.chance = game.rules, game.policy.planner, FastChance(seed)
        options = self.rules.settle(series.players, series.options)
        self.state, _ = self.rules.start(series.players, options, self.chance)
        self.asked = {asked.seat: asked for asked in self.rules.decisions(self.state)}
        self.plans: dict[Seat, object] = {}

    def waits(self) -> dict[Seat, str]:
        return {seat: decision.kind for seat, decision in self.asked.items()}

    def look(self, seat: Seat, now: float) -> tuple[object, Decision | None, object]:
        return self.rules.view(self.state, seat), self.asked.get(seat), self.plans.get(seat)

    def move(self, decision: Decision, move: Move, now: float) -> None:
        answers = deque([(decision.seat, move)])
        while answers:
            seat, move = answers.popleft()
            self.rules.play(self.state, seat, move, self.chance)
            before, self.asked = self.asked, {d.seat: d for d in self.rules.decisions(self.state)}
            for each, asked in self.asked.items():
                anew = each == seat or each not in before or before[each].turn != asked.turn
                if anew and (plan := self.plans.get(each)) is not None:
                    answer = self.planner.follow(plan, self.rules.view(self.state, each), asked)
                    self.plans[each] = answer.plan
                    answers += [(each, answer.move)] if answer.move else []

    def order(self, seat: Seat, order: Move, now: float) -> None:
        view = self.rules.view(self.state, seat)
        self.plans[seat] = self.planner.amend(self.plans.get(seat), order, view)


def taps_to(
    move: Move, show: Callable[[Move | None], Screen | None], decision: Decision | None = None
) -> tuple[int, bool]:
    """The taps that lead to a move through a panel's parts, and whether the last is in a menu."""
    subset = decision.subset if decision else None
    drafts: deque[tuple[Move | None, int]] = deque([(None, 0)])
    seen: set[Move] = set()
    while drafts:
        draft, taken = drafts.popleft()
        screen = show(draft)
        for control in screen.controls if screen else ():
            if isinstance(control, Picker):
                if subset and subset.allows(move) and move.args:
                    return taken + len(move.args) + 1, False
                continue
            for position, choice in enumerate(control.choices):
                taps = taken + 1 + position // MENU_PAGE
                if not choice.part and choice.move == move:
                    return taps, isinstance(control, Menu)
                if choice.part and choice.move not in seen:
                    seen.add(choice.move)
                    likely = str(move).startswith(str(choice.move))
                    (drafts.appendleft if likely else drafts.append)((choice.move, taps))
    raise LookupError(f"'{move}' is chosen but is not on the screen")


def looks(rng: random.Random, players: int) -> Iterator[tuple[float, Seat]]:
    """Everybody's looks in order of time, from the start of the game on."""
    wake_at = [rng.randrange(24) * HOUR for _ in range(players)]
    coming: list[tuple[float, Seat]] = []
    for day in range(-1, MOST_DAYS):
        for seat in [*range(players)] * LOOKS_A_DAY:
            coming.append((day * DAY + wake_at[seat] + rng.uniform(0, WAKING_HOURS * HOUR), seat))
        yield from sorted(look for look in coming if 0 <= look[0] < (day + 1) * DAY)
        coming = [look for look in coming if look[0] >= (day + 1) * DAY]
    raise RuntimeError(f"No end after {MOST_DAYS} days")


def play(series: Series, venue: Venue, planners: Collection[Seat], seed: bytes) -> Tally:
    game, schedule = games.get(series.game), looks(random.Random(seed), series.players)
    tally, whims = Tally(), FastChance(b"whims" + seed)
    up_to_date: set[Seat] = set()
    while waits := venue.waits():
        now, seat = next(schedule)
        for kind in waits.values():
            tally.days_waited[kind] += (now / DAY - tally.days) / len(waits)
        tally.days = now / DAY
        if seat in waits:
            tally.hand_offs[waits[seat]] += 1
            up_to_date.clear()
            _answer(game, venue, seat, now, whims)
        may_plan = seat in planners and seat not in up_to_date and venue.waits()
        given = _plan(series, venue, seat, now, whims) if may_plan else 0
        tally.visits += bool(seat in waits or given)
        if given != series.most_orders:
            up_to_date.add(seat)
    return tally


def _answer(game: Game, venue: Venue, seat: Seat, now: float, whims: FastChance) -> None:
    while seat in venue.waits():
        view, decision, _ = venue.look(seat, now)
        assert decision
        venue.move(decision, game.policy.computer.normal(view, decision, whims), now)


def _plan(series: Series, venue: Venue, seat: Seat, now: float, whims: FastChance) -> int:
    planner = games.get(series.game).policy.planner
    assert planner
    for given in range(MOST_ORDERS):
        view, _, plan = venue.look(seat, now)
        if given == series.most_orders or (order := planner.suggest(plan, view, whims)) is None:
            return given
        venue.order(seat, order, now)
    raise RuntimeError("The suggestions never end")


def at_tables(series: Series, numbers: range) -> list[Tally]:
    """Play some games in a scratch database, each as one transaction: no disk is measured."""

    def one(db: Connection, number: int) -> Tally:
        seed = f"{series.seed} {number}".encode()
        table = RealTable(db, series, seed)
        tally = play(series, table, range(series.players) if series.planned else (), seed)
        tally.taps = table.taps + tally.visits
        return tally

    async def run(database: Database) -> list[Tally]:
        try:
            await upkeep.migrate(database)
            return [await database.write(one, number) for number in numbers]
        finally:
            await database.close()

    with TemporaryDirectory() as folder:
        return asyncio.run(run(Database(f"sqlite:///{folder}/pace.db")))


def duels(series: Series, numbers: range) -> list[float]:
    """The planner's share of the win in each of some games. Their seat moves on every game."""
    shares = []
    for number in numbers:
        seed, seat = f"{series.seed} {number}".encode(), number % series.players
        engine = BareEngine(series, seed)
        play(series, engine, [seat], seed)
        firsts = [score.place == 1 for score in engine.rules.result(engine.state)]
        shares.append(firsts[seat] / sum(firsts))
    return shares


def shared_out(work: Callable[[range], list[Any]], total: int, jobs: int) -> list[Any]:
    if jobs == 1:
        return work(range(total))
    with ProcessPoolExecutor(jobs) as pool:
        batches = pool.map(work, (range(job, total, jobs) for job in range(jobs)))
        return [each for batch in batches for each in batch]


def measure(name: str, asked: argparse.Namespace) -> dict[str, Any]:
    """The figures at four players, with those of the smallest and largest table inside."""
    result = measure_at(name, USUAL_PLAYERS, asked.games, asked)
    key, options = VARIANTS[name]
    counts = games.get(key).rules.counts(options)
    others = asked.games // OTHER_COUNTS_SHARE if asked.other_games is None else asked.other_games
    for end, players in (("fewest", min(counts)), ("most", max(counts))) if others else ():
        result[end] = measure_at(name, players, others, asked)
    return result


def measure_at(name: str, players: int, count: int, asked: argparse.Namespace) -> dict[str, Any]:
    key, options = VARIANTS[name]
    planned = Series(key, options, asked.seed, players=players, most_orders=asked.most_orders)
    every = {"plain": replace(planned, planned=False), "planned": planned}
    if name in SEALED and players == USUAL_PLAYERS:
        every["sealed"] = replace(planned, options=SEALED[name])
    result: dict[str, Any] = {"players": players, "games": count}
    for way, series in every.items():
        tallies = shared_out(partial(at_tables, series), count, asked.jobs)
        for figure in ("days", "visits", "taps"):
            result[f"{way}_{figure}"] = round(median(getattr(t, figure) for t in tallies), 2)
        if asked.hand_offs:
            result[f"{way}_hand_offs"] = hand_offs(tallies)
    total = asked.games * DUELS_PER_GAME if asked.duels is None else asked.duels
    if total and players == USUAL_PLAYERS:
        shares = shared_out(partial(duels, planned), total, asked.jobs)
        result["planner_win_rate"] = round(mean(shares), 4)
    return result


def hand_offs(tallies: list[Tally]) -> dict[str, dict[str, float]]:
    """Means for a game, the longest wait first. Seats that are waited for at once share a wait."""
    kinds = {
        kind: {
            "times": round(mean(tally.hand_offs[kind] for tally in tallies), 2),
            "days": round(mean(tally.days_waited.get(kind, 0) for tally in tallies), 2),
        }
        for kind in sorted({kind for tally in tallies for kind in tally.hand_offs})
    }
    return dict(sorted(kinds.items(), key=lambda item: -item[1]["days"]))


def meets_goals(name: str, result: dict[str, Any]) -> bool:
    if name in CASTS:
        return bool(result["planned_days"] <= CAST_SHARE * result["plain_days"])
    return bool(
        result["planned_days"] <= PLANNED_SHARE * result["plain_days"]
        and result.get("sealed_days", 0) <= SEALED_SHARE * result["plain_days"]
        and result.get("planner_win_rate", 1) >= LEAST_WIN_RATE
    )


def report(results: dict[str, dict[str, Any]]) -> None:
    table = Table("Game", "Players", "Played", "Days", "Of plain", "Visits", "Taps", "Planner wins")
    waits = Table("Game", "Players", "Played", "Waited for", "Times", "Days")
    sizes = (
        (name, each)
        for name, usual in results.items()
        for each in (usual, usual.get("fewest"), usual.get("most"))
        if each
    )
    for name, result in sizes:
        which = name, str(result["players"])
        for way in (way for way in ("plain", "planned", "sealed") if f"{way}_days" in result):
            days, visits, taps = (result[f"{way}_{each}"] for each in ("days", "visits", "taps"))
            rate = result.get("planner_win_rate") if way == "planned" else None
            figures = (f"{days:.1f}", f"{days / result['plain_days']:.0%}", f"{visits:.0f}")
            wins = "" if rate is None else f"{rate:.1%}"
            table.add_row(*which, way, *figures, f"{taps:.0f}", wins)
            for kind, wait in result.get(f"{way}_hand_offs", {}).items():
                waits.add_row(*which, way, kind, f"{wait['times']:.1f}", f"{wait['days']:.2f}")
    table.caption = (
        f"Goals at four: planned at most {PLANNED_SHARE:.0%} of plain, "
        f"sealed at most {SEALED_SHARE:.0%}, and the planner wins at least {LEAST_WIN_RATE:.0%}. "
        f"For the casts of Citadels 2016, planned at most {CAST_SHARE:.0%}"
    )
    Console().print(table, *([waits] if waits.rows else []))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=list(VARIANTS), help="default: all")
    parser.add_argument("--games", type=int, default=200, help="for each way of playing")
    parser.add_argument("--duels", type=int, help="for the win rate; default: ten times --games")
    parser.add_argument(
        "--other-games", type=int, help="at the fewest and most players; default: a quarter"
    )
    parser.add_argument("--most-orders", type=int, help="in one visit; default: no limit")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--hand-offs", action="store_true", help="what is waited for, how long")
    parser.add_argument("--json", action="store_true")
    asked = parser.parse_args()
    if min(asked.games, asked.jobs, 1 if asked.most_orders is None else asked.most_orders) < 1:
        parser.error("--games, --jobs and --most-orders must be above 0")
    if min(asked.duels or 0, asked.other_games or 0) < 0:
        parser.error("--duels and --other-games must be at least 0")
    results = {key: measure(key, asked) for key in asked.game or VARIANTS}
    if asked.json:
        print(json.dumps(results))
    else:
        report(results)
    return int(not all(meets_goals(name, result) for name, result in results.items()))


if __name__ == "__main__":
    sys.exit(main())
