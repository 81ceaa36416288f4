"""How `normal` uses the powers of the 2016 edition, and answers their questions."""

from collections.abc import Callable, Mapping, Sequence

from bot.engine import Advice, Chance, Decision, Move, Seat
from bot.games.citadels.policy import appraisal, tactics
from bot.games.citadels.policy.why import Why
from bot.games.citadels.rules import moves, scoring
from bot.games.citadels.rules.components import Colour, District
from bot.games.citadels.rules.powers import rank_2, rank_4, rank_8
from bot.games.citadels.rules.public import Phase, Public
from bot.games.citadels.rules.view import View

Use = Callable[[View, Sequence[Move]], Advice | None]
"""Chooses among the offered moves of one verb, or leaves them."""

_DEAR = 5
_CHEAP = 2
_CAREFUL = 0.5
"""How often a bribe is paid although it costs this turn's build."""


def first(uses: Mapping[str, Use], view: View, decision: Decision) -> Advice | None:
    verbs = {move.verb for move in decision.moves}
    for verb, use in uses.items():
        if verb in verbs and (advice := use(view, [m for m in decision.moves if m.verb == verb])):
            return advice
    return None


def fullest_hand(view: View) -> Seat | None:
    table = view.table
    return max(
        table.holding_cards(view.me), key=lambda seat: table.players[seat].cards, default=None
    )


def _is_short_of_cards(view: View) -> bool:
    return len(appraisal.usable(view.table, view.me, view.hand)) < 2


def _spy(view: View, offered: Sequence[Move]) -> Advice | None:
    """Name green against the fullest hand: it is the commonest, and duplicates stay in hand."""
    if (seat := fullest_hand(view)) is None:
        return None
    return Advice(moves.towards("spy", seat, Colour.GREEN.value), Why.FULLEST_HAND, {"seat": seat})


def _free_gain(view: View, offered: Sequence[Move]) -> Advice:
    return Advice(offered[0], Why.FREE_GAIN)


def _navigate(view: View, offered: Sequence[Move]) -> Advice:
    if moves.NAVIGATE_CARDS in offered and _is_short_of_cards(view):
        return Advice(moves.NAVIGATE_CARDS, Why.CARDS_SHORT)
    return Advice(moves.NAVIGATE_COINS, Why.COINS_SHORT)


def _income(view: View, offered: Sequence[Move]) -> Advice | None:
    """Take income in cards before building, if the hand has little to choose from."""
    if not _is_short_of_cards(view):
        return None
    if view.table.acting.character.earns_cards:
        return Advice(moves.INCOME, Why.CARDS_SHORT)
    return Advice(moves.income(1), Why.CARDS_SHORT) if moves.income(1) in offered else None


def before_building(view: View, decision: Decision) -> Advice | None:
    if (seat := fullest_hand(view)) is not None and decision.allows(
        look := moves.towards("look", seat)
    ):
        return Advice(look, Why.FULLEST_HAND, {"seat": seat})
    table = view.table
    ways = [move for move in decision.moves if move.verb == "build" and moves.way_of(move)]
    worthwhile = [move for move in ways if _is_worthwhile(view, move)]
    if not worthwhile:
        return None
    best = max(
        worthwhile, key=lambda move: (table.cards(move)[0].cost, -table.cards(move)[-1].cost)
    )
    return Advice(best, Why.OTHER_WAY, {"card": best.args[0]})


def _is_worthwhile(view: View, move: Move) -> bool:
    """Whether a build that is not paid in coins beats those that are."""
    table, funds = view.table, view.table.funds()
    card, way = table.cards(move)[0], moves.way_of(move)
    payable = max([each.cost for each in tactics.affordable(view, funds)], default=0)
    if way == moves.FRAMEWORK:
        return card.cost >= _DEAR and (
            not payable or card.cost - District.FRAMEWORK.cost >= payable
        )
    if way == moves.OVER:
        return table.building(move.args[-1]).cost <= _CHEAP and payable <= _CHEAP
    short = table.players[view.me].price(card) - funds
    return 0 < short <= card.cost - payable and not _loses(view, card)


def _loses(view: View, card: District) -> bool:
    return tactics.loses_by_building(view, card, view.table.funds(), 1)


def _extra_build(view: View, offered: Sequence[Move]) -> Advice | None:
    """What is left to build beyond the limit, or as a duplicate."""
    table = view.table
    cards = [table.card(move.args[0]) for move in offered if len(move.args) == 1]
    card = max((c for c in cards if not _loses(view, c)), key=lambda c: c.points, default=None)
    return Advice(moves.BUILD[card], Why.EXTRA_BUILD, {"card": card.key}) if card else None


def swing(view: View, move: Move) -> float:
    """What a seizure or a trade gains on its victim, in points, less its price."""
    table, seat = view.table, view.me
    owner, built = rank_8.target_of(table, move.args)
    if move.verb == "seize":
        gained, price = built.points + 1, rank_8.seizure_price(table, owner, built)
    else:
        own = table.building(move.args[0])
        gained, price = built.points - own.points, rank_8.trade_price(table, own, owner, built)
    lead = appraisal.threat(table, owner) - appraisal.threat(table, seat)
    return gained * (1.3 + 0.01 * lead) - price * (0.0 if table.final_round else 1.0)


def _swing(view: View, offered: Sequence[Move]) -> Advice | None:
    best = max(offered, key=lambda move: swing(view, move))
    owner, built = rank_8.target_of(view.table, best.args)
    if swing(view, best) <= 0 or (best.verb == "seize" and _loses(view, built.card)):
        return None
    return Advice(best, Why.SWING, {"seat": owner})


def to_beautify(view: View) -> District | None:
    """The dearest plain district. With a Basilica, one whose cost then becomes odd."""
    player = view.table.players[view.me]
    wants_odd = District.BASILICA in player.city
    plain = [built.card for built in player.buildings if not built.beautified]
    return max(plain, key=lambda card: (wants_odd and card.cost % 2 == 0, card.cost), default=None)


def _beautify(view: View, offered: Sequence[Move]) -> Advice | None:
    table = view.table
    usable = appraisal.usable(table, view.me, view.hand)
    needed = max([card.cost for card in usable], default=0) - table.players[view.me].action_coins
    card = to_beautify(view)
    spare = table.final_round or table.funds() > needed
    return Advice(moves.beautify(card), Why.BEAUTIFY) if card and spare else None


def _exhibit(view: View, offered: Sequence[Move]) -> Advice | None:
    table, card = view.table, tactics.least_wanted(view)[0]
    idle = card in tactics.spare_cards(view) or table.final_round or len(view.hand) > 3
    return Advice(moves.MUSEUM[card], Why.EXHIBIT) if idle and card.cost else None


def _armory(view: View, offered: Sequence[Move]) -> Advice | None:
    table = view.table
    leader = max(table.others(view.me), key=lambda seat: scoring.total(table, seat))
    theirs = [move for move in offered if moves.seat_of(move.args[0]) == leader]
    best = max(theirs, key=lambda move: table.building(move.args[1]).points, default=None)
    late = table.final_round or appraisal.districts_to_go(table, leader) <= 1
    if best is None or not late or appraisal.lead(table, view.me) >= 0:
        return None
    dear = table.building(best.args[1]).points >= _DEAR
    return Advice(best, Why.ARMORY, {"seat": leader}) if dear else None


def heirs(table: Public, emperor: Seat) -> list[Seat]:
    """The other seats, best heir first: with the crown just before it, the Emperor picks second."""
    statue = table.owner(District.STATUE)
    return sorted(
        table.others(emperor), key=lambda s: (s == statue, (emperor - s) % len(table.players))
    )


def crown(view: View, emperor: Seat) -> Advice:
    table = view.table
    heir = next(seat for seat in heirs(table, emperor) if seat != table.crown)
    ways = rank_4.tributes(table, heir) if table.turn else [moves.towards("crown", heir)]
    return Advice(ways[-1 if _is_short_of_cards(view) else 0], Why.HEIR, {"seat": heir})


def _theater(view: View, decision: Decision, chance: Chance) -> Advice:
    table = view.table
    leader = max(table.others(view.me), key=lambda seat: appraisal.threat(table, seat))
    if appraisal.districts_to_go(table, leader) > 1 or appraisal.lead(table, view.me) >= 0:
        return Advice(moves.NO_THEATER, Why.NO_THEATER)
    given = chance.draw("move", view.characters)
    return Advice(moves.towards("theater", leader, given.key), Why.THEATER, {"seat": leader})


def _warrant(view: View, decision: Decision, chance: Chance) -> Advice:
    if moves.CONFISCATE in decision.moves:
        return Advice(moves.CONFISCATE, Why.CONFISCATE, {"card": view.table.site.card.key})
    return Advice(moves.LET_BUILD, Why.DECOY)


def _bribe(view: View, decision: Decision, chance: Chance) -> Advice:
    table, threats = view.table, view.table.round.threats
    if threats is not None and len(threats.possible) == 1:
        return Advice(moves.PAY_BRIBE, Why.BRIBE_REAL)
    funds = table.funds()
    card = tactics.next_build(view, funds, table.acting.builds_left)
    if card is None or card.cost <= funds - rank_2.bribe(table.players[view.me].coins):
        return Advice(moves.PAY_BRIBE, Why.BRIBE_AFFORDABLE)
    if chance.fraction() < _CAREFUL:
        return Advice(moves.PAY_BRIBE, Why.BRIBE_CAREFUL)
    return Advice(moves.REFUSE_BRIBE, Why.BRIBE_REFUSED, {"card": card.key})


def _threat(view: View, decision: Decision, chance: Chance) -> Advice:
    real = view.real_threat is view.table.acting.character
    return Advice(moves.SHOW_THREAT, Why.REVEAL if real else Why.REVEAL_EMPTY)


def _take(view: View, decision: Decision, chance: Chance) -> Advice:
    best = tactics.best_cards(view, view.open_hand, view.table.funds())
    builds = [c for c in best if moves.BUILD[c] in decision.moves and not _loses(view, c)]
    if builds and builds[0].cost > best[0].cost - _CHEAP:
        return Advice(moves.BUILD[builds[0]], Why.EXTRA_BUILD, {"card": builds[0].key})
    return Advice(moves.TAKE[best[0]], Why.KEEP_BEST)


def _give(view: View, decision: Decision, chance: Chance) -> Advice:
    card = tactics.least_wanted(view)[0]
    return Advice(moves.towards("give", view.table.acting.others[0], card.key), Why.LEAST_WANTED)


def _pay(view: View, decision: Decision, chance: Chance) -> Advice:
    assert decision.subset is not None
    return Advice(moves.pay(tactics.least_wanted(view)[: decision.subset.least]), Why.LEAST_WANTED)


EARLY: dict[str, Use] = {
    "alms": _free_gain,
    "spy": _spy,
    "foresee": _free_gain,
    "study": _free_gain,
    "navigate": _navigate,
    "income": _income,
}
"""Before the action."""
LATE: dict[str, Use] = {
    "build": _extra_build,
    "seize": _swing,
    "trade": _swing,
    "beautify": _beautify,
    "museum": _exhibit,
    "armory": _armory,
}
"""After the usual builds."""
ANSWERS: dict[Phase, Callable[[View, Decision, Chance], Advice]] = {
    Phase.THEATER: _theater,
    Phase.WARRANT: _warrant,
    Phase.BRIBE: _bribe,
    Phase.THREAT: _threat,
    Phase.TAKE: _take,
    Phase.GIVE: _give,
    Phase.PAY: _pay,
    Phase.HEIR: lambda view, decision, chance: crown(view, view.me),
}
