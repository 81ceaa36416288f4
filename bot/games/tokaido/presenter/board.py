"""The table in text."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.engine import Seat, Voice, mark
from bot.games.tokaido.presenter import names, signs
from bot.games.tokaido.rules.components import KIND, PANORAMA_PARTS, Activity, Kind, Stop
from bot.games.tokaido.rules.public import NEUTRAL, Phase, Player, Public
from bot.games.tokaido.rules.road import END, LEGS
from bot.games.tokaido.rules.view import View

_ASKED = {
    Phase.PICK: mark("pick a traveller"),
    Phase.GO: mark("choose a stop"),
    Phase.NEUTRAL: mark("move the neutral traveller"),
    Phase.SOUVENIRS: mark("choose souvenirs"),
    Phase.AMULET: mark("choose an amulet"),
    Phase.CALLIGRAPHY: mark("choose calligraphy"),
    Phase.ENCOUNTER: mark("choose whom to meet"),
    Phase.PANORAMA: mark("choose a panorama"),
    Phase.VITALITY: mark("use an amulet or pass"),
    Phase.BET: mark("bet or pass"),
    Phase.FREE_MEAL: mark("choose your meal"),
    Phase.MEAL: mark("choose your meal"),
}


class Tally(NamedTuple):
    sign: str
    name: str
    """Marked, and not yet translated."""
    number: int


def headline(view: View, voice: Voice) -> str:
    table = view.table
    if table.phase is Phase.PICK:
        return voice.say("picking travellers")
    if table.phase is Phase.OVER:
        return voice.say("arrived in {city}", city=names.cities(table.settings, voice)[1])
    return voice.say("day {day} of {days}", day=table.leg + 1, days=LEGS)


def prompt(view: View, seats: Sequence[Seat], voice: Voice) -> str:
    table = view.table
    stop = names.stop(table.stop_of(table.turn.seat), voice)
    asked = voice.say(_ASKED.get(table.phase, mark("choose at the {stop}")), stop=stop)
    players = voice.all_of(map(voice.who, seats))
    return voice.say("{players} your turn: {asked}", players=players, asked=asked)


def lines(view: View, voice: Voice) -> list[str]:
    table = view.table
    told = _road(table, voice)
    for seat, player in enumerate(table.players):
        told += [_standing(table, seat, voice), collection(player, voice)]
        if player.meals:
            told.append(voice.say("Eaten: {dishes}", dishes=names.cards(player.meals, voice)))
        if player.achievements:
            won = voice.all_of(voice.say(names.ACHIEVEMENTS[each]) for each in player.achievements)
            told.append(f"{signs.ACHIEVEMENT} {won}")
    return [*told, *piles(view, voice), *secrets(view, voice)]


def piles(view: View, voice: Voice) -> list[str]:
    """What belongs to no player: the neutral traveller's gifts, and the cards left to take."""
    table, told = view.table, []
    if table.has_neutral:
        gift = names.coins(table.neutral_donated, voice)
        told.append(voice.say("The neutral traveller has donated {coins}.", coins=gift))
    if table.display:
        told.append(voice.say("On sale: {items}.", items=names.items(table.display, voice)))
    if view.offer_size:
        told.append(voice.say("Meals left at the inn: {meals}", meals=view.offer_size))
    told.append(supplies_line(table, voice))
    if table.legends:
        told.append(f"{signs.ACTIVITY[Activity.LEGEND]} {names.items(table.legends, voice)}")
    return told


def supplies_line(table: Public, voice: Voice) -> str:
    stock = " · ".join(_count(sign, voice.say(name), left) for sign, name, left in _supplies(table))
    return voice.say("Left to take: {supplies}", supplies=stock)


def stretch(table: Public) -> range:
    """The positions of the present day, from inn to inn."""
    leg = min(table.leg, LEGS - 1)
    return range(table.road.inns[leg], table.road.inns[leg + 1] + 1)


def road_ahead(table: Public) -> range:
    """The present day, or the next one once everybody has reached the inn."""
    last = min(min(table.positions), END - 1)
    start = max(inn for inn in table.road.inns if inn <= last)
    return range(start, table.road.next_inn[last] + 1)


def active_pawn(table: Public) -> int | None:
    """The pawn whose turn it is."""
    if table.phase in (Phase.PICK, Phase.OVER):
        return None
    return NEUTRAL if table.phase is Phase.NEUTRAL else table.turn.seat


def moving_order(table: Public) -> list[int]:
    """A pawn in the middle of its turn has already gone ahead, but still comes first."""
    return sorted(table.order(), key=lambda pawn: pawn != active_pawn(table))


def pawns_at(table: Public, position: int) -> list[int]:
    """Who stands on a space, in the order of leaving."""
    return [pawn for pawn in table.order() if table.positions[pawn] == position]


def pawn_name(table: Public, pawn: int, voice: Voice) -> str:
    return voice.say(names.NEUTRAL) if table.has_neutral and pawn == NEUTRAL else voice.who(pawn)


def _supplies(table: Public) -> list[Tally]:
    """The piles that can run out."""
    piles = {Activity.SOUVENIRS: len(table.souvenirs)}
    if table.settings.crossroads:
        piles |= {
            Activity.CHERRY: table.cherry_trees,
            Activity.BATHHOUSE: table.bathhouses,
            Activity.AMULET: table.amulets_left,
            Activity.CALLIGRAPHY: table.calligraphies_left,
        }
    return [Tally(signs.ACTIVITY[of], names.ACTIVITIES[of], left) for of, left in piles.items()]


def kinds_held(player: Player) -> list[Tally]:
    held = [KIND[item] for item in player.items]
    return [Tally(signs.KIND[kind], names.KINDS[kind], held.count(kind)) for kind in Kind]


def tallies(player: Player) -> list[Tally]:
    """What a traveller has gathered apart from panoramas and souvenirs, Crossroads last."""
    return [
        Tally(signs.MEAL, mark("Meals"), len(player.meals)),
        Tally(signs.STOP[Stop.TEMPLE], mark("Donations"), player.donated),
        Tally(signs.STOP[Stop.SPRING], mark("Baths"), len(player.springs) + player.bathhouses),
        Tally(signs.STOP[Stop.ENCOUNTER], mark("Encounters"), len(player.encounters)),
        Tally(signs.CHERRY, mark("Cherry trees"), player.cherry_trees),
        Tally(signs.AMULET, mark("Amulets"), player.amulets),
        Tally(signs.CALLIGRAPHY, mark("Calligraphy"), player.calligraphies),
    ]


def collection(player: Player, voice: Voice) -> str:
    """All that a traveller has gathered, on one line."""
    shown = [
        _count(signs.STOP[kind], names.stop(kind, voice), f"{player.panoramas[kind]}/{last}")
        for kind, last in PANORAMA_PARTS.items()
    ]
    counts = (*kinds_held(player), *tallies(player))
    shown += [_count(sign, voice.say(name), count) for sign, name, count in counts if count]
    return " · ".join(shown)


def secrets(view: View, voice: Voice) -> list[str]:
    """The viewer's own amulets and calligraphy."""
    held = ((signs.AMULET, view.amulets), (signs.CALLIGRAPHY, view.calligraphies))
    return [
        f"{sign} {voice.say('Yours, in secret: {cards}', cards=names.cards(cards, voice))}"
        for sign, cards in held
        if cards
    ]


def _count(sign: str, name: str, count: object) -> str:
    return names.unbroken(f"{sign} {name} {count}")


def _road(table: Public, voice: Voice) -> list[str]:
    """A line for each space with travellers on it, and one for each empty run between."""
    spaces = range(max(stretch(table).start, min(table.positions)), stretch(table).stop)
    runs = groupby(spaces, key=lambda position: position in table.positions and position + 1)
    return [" · ".join(_space(table, position, voice) for position in run) for _, run in runs]


def _space(table: Public, position: int, voice: Voice) -> str:
    stop = table.road.stops[position]
    name = names.space(position, stop, voice)
    if table.road.room[position] > 1:
        name = voice.say("{space} (for two)", space=name)
    name = names.unbroken(f"{signs.STOP[stop]} {name}")
    if here := pawns_at(table, position):
        who = voice.all_of(pawn_name(table, pawn, voice) for pawn in here)
        name = voice.say("{space}: {players}", space=name, players=who)
    return name


def _standing(table: Public, seat: Seat, voice: Voice) -> str:
    player, who = table.players[seat], voice.who(seat)
    if player.traveller:
        traveller = names.card(player.traveller, voice)
        who = voice.say("{player} ({traveller})", player=who, traveller=traveller)
    points, coins = names.points(player.points, voice), names.coins(player.coins, voice)
    return voice.say("**{player}**: {points}, {coins}", player=who, points=points, coins=coins)
