"""Plays a recorded game of Tokaido through our rules, with its own cards and dice.

A file holds one game a line, as JSON in the shape of `Record`. A step's `events` are, in order:

    souvenirs CARD..., buy CARD...      shown in a village, and bought there
    encounters CARD CARD, encounter CARD, gift CARD, panorama KIND
    spring POINTS, donate COINS, farm, cherry, bathhouse
    legendary CARD, amulet CARD, calligraphy CARD, use AMULET
    gamble ROLL, bet ROLL or null, fortune ROLL
    free_meal DISH, offer DISH..., meal DISH or null

What was declined has no event, apart from a bet and a meal. Devotion follows its purchase.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from bot.engine import Chance, Decision, Event, Move, Refusal
from bot.games.tokaido.rules import events, moves
from bot.games.tokaido.rules.components import Amulet, Traveller
from bot.games.tokaido.rules.game import RULES
from bot.games.tokaido.rules.public import Phase, Settings
from bot.games.tokaido.rules.state import State
from bot.games.tokaido.rules.turns import travellers

Happening = list[str | int | None]


class RecordedStep(Struct):
    seat: int
    to: int
    events: list[Happening]
    coins: int
    points: int


class Ending(Struct):
    temple: list[int]
    achievements: list[list[str]]
    calligraphy: list[int]
    scores: list[int]
    winners: list[int]


class Record(Struct):
    options: list[str]
    travellers: list[str]
    start: list[int]
    """The seats at the first inn, from the last to leave to the first."""
    steps: list[RecordedStep]
    end: Ending


class Mismatch(Exception):
    """Our rules and the record disagree."""


def read(path: Path) -> list[Record]:
    """The games of a file. If it cannot be read, say why and exit."""
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise SystemExit(f"Cannot read {path}: {error}") from None
    records = []
    for number, line in enumerate(lines, 1):
        try:
            records += [msgspec.json.decode(line, type=Record)] if line.strip() else []
        except (msgspec.DecodeError, RecursionError) as error:
            raise SystemExit(f"Line {number} of {path} is not a game: {error}") from None
    if not records:
        raise SystemExit(f"{path} holds no games.")
    return records


def _word(name: object) -> str:
    """A recorded name as our moves spell it."""
    text = str(name).lower()
    if text.startswith("annaibito "):
        return f"{text.removeprefix('annaibito ')}-guide"
    return text.replace(" ", "-")


_DRAWN_FROM = {
    "souvenirs": "souvenirs",
    "gift": "souvenirs",
    "encounters": "encounters",
    "encounter": "encounters",
    "spring": "springs",
    "gamble": "die",
    "bet": "die",
    "fortune": "die",
    "free_meal": "free meal",
}


class RecordedChance(Chance):
    """Deals what the record shows. Cards that were drawn together may come in any order."""

    def __init__(self, record: Record, settings: Settings) -> None:
        self._draws: defaultdict[str, deque[list[str]]] = defaultdict(deque)
        picked = [_word(name) for name in record.travellers]
        spare = (card for card in travellers(settings) if card not in picked)
        self._draws["travellers"].extend([card, next(spare)] for card in picked)
        self._draws["line-up"].extend([str(seat)] for seat in record.start)
        inns_served = set()
        for step in record.steps:
            kinds = [happening[0] for happening in step.events]
            for kind, *names in step.events:
                cards = [_word(name) for name in names if name is not None]
                if kind == "offer" and step.to not in inns_served:
                    inns_served.add(step.to)
                    self._draws["meals"].append(cards)
                is_kept_card = kind == "encounter" and "encounters" in kinds
                if cards and kind in _DRAWN_FROM and not is_kept_card:
                    self._draws[_DRAWN_FROM[str(kind)]].append(cards)

    def index(self, name: str, candidates: Sequence[object]) -> int:
        draws = self._draws[name]
        if not draws:
            raise Mismatch(f"the record has no more draws from the {name}")
        for index, candidate in enumerate(candidates):
            if str(candidate) in draws[0]:
                draws[0].remove(str(candidate))
                if not draws[0]:
                    draws.popleft()
                return index
        raise Mismatch(f"{', '.join(draws[0])} cannot be on top of the {name}")


_ACTIVITY_OF_EVENT = {
    "souvenirs": "souvenirs",
    "farm": "work",
    "gamble": "gamble",
    "cherry": "cherry",
    "spring": "spring",
    "bathhouse": "bathhouse",
    "amulet": "amulet",
    "encounter": "encounter",
    "calligraphy": "calligraphy",
    "panorama": "panorama",
    "legendary": "legend",
    "donate": "donate",
}


class Replay:
    """One game. Our rules make forced moves by themselves, so steps are counted as they happen."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.steps_begun = 0

    def choices(self) -> Iterator[tuple[State, Decision, Move]]:
        """Each decision with the recorded answer, before it is played; `Mismatch` on a fault."""
        record = self.record
        try:
            options = RULES.settle(len(record.travellers), dict.fromkeys(record.options, True))
            chance = RecordedChance(record, Settings.of(options))
            state, _ = RULES.start(len(record.travellers), options, chance)
            while asked := RULES.decisions(state):
                move = self._answer(state, asked[0])
                yield state, asked[0], move
                if not asked[0].allows(move):
                    raise Mismatch(f"'{move}' is not legal")
                self._follow(state, RULES.play(state, asked[0].seat, move, chance).events)
            self._check_end(state)
        except Mismatch as mismatch:
            raise Mismatch(f"after step {self.steps_begun}: {mismatch}") from None
        except (Refusal, LookupError, ValueError) as error:
            raise Mismatch(
                f"after step {self.steps_begun}: cannot be followed: {error!r}"
            ) from None

    def _follow(self, state: State, happened: Sequence[Event]) -> None:
        for event in happened:
            if isinstance(event, events.Moved):
                step = self.record.steps[self.steps_begun]
                _expect("the seat and stop", (event.seat, event.position), (step.seat, step.to))
                self.steps_begun += 1
        table = state.table
        if table.phase is Phase.GO:
            self._check_totals(state)

    def _check_totals(self, state: State) -> None:
        """Between turns everybody has what the record says, unless Fortune was just used."""
        done, following = self.record.steps[: self.steps_begun], self.record.steps[self.steps_begun]
        _expect("the seat to move", state.table.turn.seat, following.seat)
        for seat, step in {step.seat: step for step in done}.items():
            player = state.table.players[seat]
            _expect(f"seat {seat}'s points", player.points, step.points)
            if seat != following.seat or _find(following, "fortune") is None:
                _expect(f"seat {seat}'s coins", player.coins, step.coins)

    def _check_end(self, state: State) -> None:
        end, scores = self.record.end, RULES.result(state)
        _expect("the number of steps", self.steps_begun, len(self.record.steps))
        _expect("the temple points", [score.parts["temple"] for score in scores], end.temple)
        calligraphy = [score.parts.get("calligraphy", 0) for score in scores]
        _expect("the calligraphy points", calligraphy, end.calligraphy)
        ours = [sorted(map(str, player.achievements)) for player in state.table.players]
        _expect("the achievements", ours, [sorted(map(_word, won)) for won in end.achievements])
        _expect("the scores", [score.total for score in scores], end.scores)
        winners = [seat for seat, score in enumerate(scores) if score.place == 1]
        _expect("the winners", winners, sorted(end.winners))

    def _answer(self, state: State, decision: Decision) -> Move:
        phase = state.table.phase
        if phase is Phase.PICK:
            return Move("pick", (Traveller(_word(self.record.travellers[decision.seat])).value,))
        if phase is Phase.GO:
            return _move(self.record.steps[self.steps_begun], decision)
        step = self.record.steps[self.steps_begun - 1]
        match phase:
            case Phase.ACTIVITY:
                return _activity(step, state)
            case Phase.SOUVENIRS:
                return _purchase(step, "buy", "buy")
            case Phase.AMULET | Phase.CALLIGRAPHY:
                return _purchase(step, phase.value, "buy")
            case Phase.ENCOUNTER:
                return _purchase(step, "encounter", "keep")
            case Phase.PANORAMA:
                return _purchase(step, "panorama", "paint")
            case Phase.VITALITY if _uses(step, Amulet.VITALITY):
                return moves.USE[Amulet.VITALITY]
            case Phase.BET if _find(step, "bet"):
                return moves.BET
            case Phase.FREE_MEAL if _find(step, "offer") is None:
                return _purchase(step, "meal", "eat")
            case Phase.MEAL:
                _expect("the offer", sorted(map(str, state.offer)), _find(step, "offer"))
                meal = _purchase(step, "meal", "eat")
                is_guest = _uses(step, Amulet.HOSPITALITY)
                return moves.with_amulet(meal, Amulet.HOSPITALITY) if is_guest else meal
        return moves.PASS


def _expect(what: str, ours: object, recorded: object) -> None:
    if ours != recorded:
        raise Mismatch(f"{what}: ours {ours}, recorded {recorded}")


def _find(step: RecordedStep, wanted: str) -> list[str] | None:
    """The sorted words of a step's first event of a kind."""
    for kind, *names in step.events:
        if kind == wanted:
            return sorted(_word(name) for name in names if name is not None)
    return None


def _uses(step: RecordedStep, amulet: Amulet) -> bool:
    return ["use", amulet.title()] in step.events


def _move(step: RecordedStep, decision: Decision) -> Move:
    if _find(step, "fortune") and decision.allows(moves.USE[Amulet.FORTUNE]):
        return moves.USE[Amulet.FORTUNE]
    move = Move("go", (str(step.to),))
    return moves.with_amulet(move, Amulet.FRIENDSHIP) if _uses(step, Amulet.FRIENDSHIP) else move


def _purchase(step: RecordedStep, kind: str, verb: str) -> Move:
    words = _find(step, kind)
    return _devoted(step, kind, Move(verb, tuple(words))) if words else moves.PASS


def _devoted(step: RecordedStep, kind: str, move: Move) -> Move:
    following = step.events[[happening[0] for happening in step.events].index(kind) + 1 :]
    is_devoted = following[:1] == [["use", "Devotion"]]
    return moves.with_amulet(move, Amulet.DEVOTION) if is_devoted else move


def _activity(step: RecordedStep, state: State) -> Move:
    turn = state.table.turn
    if _uses(step, Amulet.HEALTH) and not turn.both:
        return moves.USE[Amulet.HEALTH]
    for kind, *_ in step.events:
        activity = _ACTIVITY_OF_EVENT.get(str(kind))
        if activity in turn.activities:
            if kind in ("legendary", "donate"):
                return _purchase(step, str(kind), "buy" if kind == "legendary" else "donate")
            move = Move("choose", (activity,))
            return _devoted(step, "bathhouse", move) if kind == "bathhouse" else move
    return moves.PASS
