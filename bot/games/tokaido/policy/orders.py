"""A plan, and the orders that change it."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from bot.engine import Move, Refusal
from bot.games.tokaido.rules.components import MOST_DONATED, STARTING_COINS
from bot.games.tokaido.rules.public import Phase
from bot.games.tokaido.rules.refusals import Reason
from bot.games.tokaido.rules.view import View


class Topic(StrEnum):
    """What a standing order is about."""

    KEEP = auto()
    TEMPLE = auto()
    SHOP = auto()
    MEAL = auto()
    CROSSROADS = auto()
    CHOICES = auto()
    NEUTRAL = auto()
    EXTRA_TURN = auto()
    AMULETS = auto()


ASK, USE = "ask", "use"
ANSWERS = {
    Topic.KEEP: ("2", "0", "1", "3", "4"),
    Topic.TEMPLE: ("rank", *map(str, range(1, MOST_DONATED + 1)), ASK),
    Topic.SHOP: ("points", "nothing", ASK),
    Topic.MEAL: ("thrifty", "cheapest", "dearest", ASK),
    Topic.CROSSROADS: ("points", "usual", ASK),
    Topic.CHOICES: ("points", ASK),
    Topic.NEUTRAL: ("nearest", ASK),
    Topic.EXTRA_TURN: ("decline", "take", ASK),
    Topic.AMULETS: ("keep", USE),
}
"""The possible standing orders, the usual one first, but see `usual_answer`."""
WITHOUT_ORDER = {Topic.KEEP: "0", Topic.AMULETS: "keep"}
"""What holds until an order is given. About the other topics the player is asked."""

USUAL = Move("usual")
CLEAR = Move("clear")


class Plan(Struct, frozen=True, omit_defaults=True):
    stops: tuple[int, ...] = ()
    """Ranked. In each turn the traveller goes to the first that is still ahead and open."""
    standing: dict[Topic, str] = {}
    by_hand: str = ""
    """A turn that the player is playing in person, and in which the orders rest."""
    asks: tuple[Topic, ...] = ()
    """Where the player said "Ask me", which the usual orders leave alone."""

    @property
    def reserve(self) -> int:
        return int(self.standing.get(Topic.KEEP, 0))

    @property
    def has_orders_for_stops(self) -> bool:
        return bool(self.standing.keys() - {Topic.AMULETS})

    def spare(self, view: View) -> int:
        return view.player.coins - self.reserve


def topics(view: View) -> list[Topic]:
    """The standing orders that can matter at this table."""
    table = view.table
    matters = {
        Topic.CROSSROADS: table.settings.crossroads,
        Topic.EXTRA_TURN: table.settings.crossroads,
        Topic.AMULETS: table.settings.crossroads,
        Topic.NEUTRAL: table.has_neutral,
    }
    return [topic for topic in Topic if matters.get(topic, True)]


def usual_answer(topic: Topic, view: View) -> str:
    """With Crossroads a coin buys more, and keeping two for meals costs games."""
    return "1" if topic is Topic.KEEP and view.table.settings.crossroads else ANSWERS[topic][0]


def horizon(view: View) -> range:
    """The spaces that can be planned for: those up to the viewer's next inn."""
    here = view.table.positions[view.me]
    return range(here + 1, view.table.road.next_inn[here] + 1)


def as_setting_out(view: View) -> View:
    """While others are still picking, plan with the purse and power that the pick will bring."""
    picked = view.picked
    if view.table.phase is not Phase.PICK or picked is None:
        return view
    view = replace(view, table=view.table.copy())
    view.player.traveller, view.player.coins = picked, STARTING_COINS[picked]
    return view


def stops_ahead(plan: Plan, view: View) -> tuple[int, ...]:
    return tuple(position for position in plan.stops if position in horizon(view))


def order(verb: str, *words: object) -> Move:
    return Move(verb, tuple(map(str, words)))


def amend(plan: Plan | None, given: Move, view: View) -> Plan | None:
    plan = plan or Plan()
    stops, spaces = stops_ahead(plan, view), horizon(view)
    known = {str(position): position for position in spaces}
    standing = {**dict.fromkeys(plan.asks, ASK), **plan.standing}
    match given.verb, given.args:
        case "add", [word] if word in known:
            stops = _with_stops(stops, [known[word]], spaces[-1])
        case "route", [word] if known.get(word) == spaces.stop - 1:
            stops = _with_stops(stops, list(spaces), spaces[-1])
        case "skip", [word] if word in known:
            stops = tuple(position for position in stops if position != known[word])
        case "clear", []:
            stops = ()
        case "usual", []:
            usual = (topic for topic in topics(view) if topic is not Topic.AMULETS)
            standing = {topic: usual_answer(topic, view) for topic in usual} | standing
        case "set", [topic, answer] if topic in topics(view) and answer in ANSWERS[Topic(topic)]:
            standing[Topic(topic)] = answer
        case "drop", []:
            return None
        case _:
            raise Refusal(Reason.STALE_ORDER)
    if not stops and not standing:
        return None
    turn = view.table.turn
    is_playing = turn.seat == view.me and view.table.phase is not Phase.PICK
    asks = tuple(topic for topic in Topic if standing.get(topic) == ASK)
    answers = {topic: answer for topic, answer in standing.items() if answer != ASK}
    return Plan(stops, answers, str(turn.number) if is_playing else "", asks)


def _with_stops(stops: tuple[int, ...], more: list[int], inn: int) -> tuple[int, ...]:
    """Add stops to the list. The inn goes last: it is always open, so nothing after it is tried."""
    return tuple(sorted(dict.fromkeys((*stops, *more)), key=lambda position: position == inn))
