"""The table in text."""

from collections.abc import Sequence

from bot.engine import Seat, Voice, mark
from bot.games.tokaido import names, signs
from bot.games.tokaido.components import KIND, PANORAMA_PARTS, Activity, Kind, Stop
from bot.games.tokaido.road import LEGS
from bot.games.tokaido.table import NEUTRAL, Phase, Player, Table
from bot.games.tokaido.view import View

_PROMPTS = {
    Phase.PICK: mark("{players}: pick your traveller."),
    Phase.GO: mark("{players}: your turn to walk on."),
    Phase.NEUTRAL: mark("{players}: move the neutral traveller."),
    Phase.FREE_MEAL: mark("{players}: choose your meal."),
    Phase.MEAL: mark("{players}: choose your meal."),
}


def headline(view: View, voice: Voice) -> str:
    table = view.table
    if table.phase is Phase.PICK:
        return voice.say("picking travellers")
    if table.phase is Phase.OVER:
        return voice.say("arrived in {city}", city=names.cities(table.settings, voice)[1])
    return voice.say("day {day} of {days}", day=table.leg + 1, days=LEGS)


def prompt(view: View, seats: Sequence[Seat], voice: Voice) -> str:
    message = _PROMPTS.get(view.table.phase, mark("{players}: finish your stop."))
    return voice.say(message, players=voice.all_of(map(voice.who, seats)))


def lines(view: View, voice: Voice) -> list[str]:
    table = view.table
    told = [_space(table, position, voice) for position in stretch(table)]
    for seat, player in enumerate(table.players):
        told += [_standing(table, seat, voice), collection(player)]
        if player.meals:
            told.append(voice.say("Eaten: {dishes}", dishes=names.cards(player.meals, voice)))
        if player.achievements:
            won = voice.all_of(voice.say(names.ACHIEVEMENTS[each]) for each in player.achievements)
            told.append(f"{signs.ACHIEVEMENT} {won}")
    if table.has_neutral:
        gift = names.coins(table.neutral_donated, voice)
        told.append(voice.say("The neutral traveller has donated {coins}.", coins=gift))
    if table.display:
        told.append(voice.say("On sale: {items}.", items=names.items(table.display, voice)))
    if view.offer_size:
        told.append(voice.say("Meals left at the inn: {meals}", meals=view.offer_size))
    stock = " · ".join(f"{sign} {count}" for sign, count in supplies(table))
    told.append(voice.say("Left to take: {supplies}", supplies=stock))
    if table.legends:
        told.append(f"{signs.ACTIVITY[Activity.LEGEND]} {names.items(table.legends, voice)}")
    return [*told, *secrets(view, voice)]


def stretch(table: Table) -> range:
    """The positions of the present day, from inn to inn."""
    leg = min(table.leg, LEGS - 1)
    return range(table.road.inns[leg], table.road.inns[leg + 1] + 1)


def pawns_at(table: Table, position: int) -> list[int]:
    """Who stands on a space, in the order of leaving."""
    return [pawn for pawn in table.order() if table.positions[pawn] == position]


def pawn_name(table: Table, pawn: int, voice: Voice) -> str:
    return voice.say(names.NEUTRAL) if table.has_neutral and pawn == NEUTRAL else voice.who(pawn)


def supplies(table: Table) -> list[tuple[str, int]]:
    """The piles that can run out, by their signs."""
    piles = [(signs.SOUVENIR, len(table.souvenirs))]
    if table.settings.crossroads:
        piles += [
            (signs.CHERRY, table.cherry_trees),
            (signs.ACTIVITY[Activity.BATHHOUSE], table.bathhouses),
            (signs.AMULET, table.amulets_left),
            (signs.CALLIGRAPHY, table.calligraphies_left),
        ]
    return piles


def kinds_held(player: Player) -> dict[Kind, int]:
    held = [KIND[item] for item in player.items]
    return {kind: held.count(kind) for kind in Kind}


def tallies(player: Player) -> list[tuple[str, int]]:
    """What a traveller has gathered apart from panoramas and souvenirs, by its signs."""
    return [
        (signs.MEAL, len(player.meals)),
        (signs.STOP[Stop.TEMPLE], player.donated),
        (signs.STOP[Stop.SPRING], len(player.springs) + player.bathhouses),
        (signs.STOP[Stop.ENCOUNTER], len(player.encounters)),
        (signs.CHERRY, player.cherry_trees),
        (signs.AMULET, player.amulets),
        (signs.CALLIGRAPHY, player.calligraphies),
    ]


def collection(player: Player) -> str:
    """All that a traveller has, as signs and numbers."""
    shown = [
        f"{signs.STOP[kind]} {player.panoramas[kind]}/{last}"
        for kind, last in PANORAMA_PARTS.items()
    ]
    counts = [(signs.KIND[kind], count) for kind, count in kinds_held(player).items()]
    shown += [f"{sign} {count}" for sign, count in (*counts, *tallies(player)) if count]
    return " · ".join(shown)


def secrets(view: View, voice: Voice) -> list[str]:
    """The viewer's own amulets and calligraphy."""
    held = ((signs.AMULET, view.amulets), (signs.CALLIGRAPHY, view.calligraphies))
    return [
        f"{sign} {voice.say('Yours, in secret: {cards}', cards=names.cards(cards, voice))}"
        for sign, cards in held
        if cards
    ]


def _space(table: Table, position: int, voice: Voice) -> str:
    stop = table.road.stops[position]
    name = names.space(position, stop, voice)
    if table.road.room[position] > 1:
        name = voice.say("{space} (for two)", space=name)
    if here := pawns_at(table, position):
        who = voice.all_of(pawn_name(table, pawn, voice) for pawn in here)
        name = voice.say("{space}: {players}", space=name, players=who)
    return f"{signs.STOP[stop]} {name}"


def _standing(table: Table, seat: Seat, voice: Voice) -> str:
    player, who = table.players[seat], voice.who(seat)
    if player.traveller:
        traveller = names.card(player.traveller, voice)
        who = voice.say("{player} ({traveller})", player=who, traveller=traveller)
    points, coins = names.points(player.points, voice), names.coins(player.coins, voice)
    return voice.say("**{player}**: {points}, {coins}", player=who, points=points, coins=coins)
