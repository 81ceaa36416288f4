"""The table in text: every fact that the picture shows."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.engine import Seat, Voice, mark
from bot.games.citadels.presenter import names, signs, wording
from bot.games.citadels.rules import draft, scoring
from bot.games.citadels.rules.components import Character, Colour, District
from bot.games.citadels.rules.public import Phase, Public
from bot.games.citadels.rules.view import View

_CALLS = {
    Phase.PICK: mark("{name} your turn to choose a character"),
    Phase.DISCARD: mark("{name} your turn to discard a character"),
    Phase.TURN: mark("{name} your turn as the {character}"),
    Phase.GRAVEYARD: mark("{name} does your Graveyard take the {card}?"),
}
_STILL_OPEN = mark("{name} your turn as the {character} is still open")
_SWITCHES = ("kings_power", "haunted_city_last_round", "warlord_own_city", "allow_duplicates")


def headline(view: View, voice: Voice) -> str:
    table = view.table
    last = table.final_round and table.phase is not Phase.OVER
    message = mark("round {number}, the last") if last else mark("round {number}")
    return voice.say(message, number=table.round.number)


def lines(view: View, voice: Voice) -> list[str]:
    table = view.table
    shown = [*marks(table, voice), unused(table, voice)]
    for seat, player in enumerate(table.players):
        shown.append(_standing(view, seat, character_cards(view, seat), voice))
        if player.city:
            shown.append(f"> {names.districts(player.city, voice)}")
    if view.seat is not None:
        shown.append(hand(view, voice))
    shown += effects(
        [*(card for player in table.players for card in player.city), *view.hand], voice
    )
    deck = voice.say("Deck: {cards}", cards=names.cards(table.deck, voice))
    return [*shown, f"-# {names.row((deck, *options_on(table, voice)))}"]


def panel_lines(view: View, voice: Voice) -> list[str]:
    """What the panel's picture shows: a line for each rival, and then the viewer's own cards."""
    table = view.table
    shown = marks(table, voice)
    if out := sorted(view.unused):
        shown.append(
            voice.say("Out of this round: {characters}.", characters=names.characters(out, voice))
        )
    for seat, player in enumerate(table.players):
        if seat != view.seat:
            known = filter(None, character_cards(view, seat))
            shown.append(names.row((_standing(view, seat, known, voice), _colours(player.city))))
    if view.seat is not None:
        city = table.players[view.seat].city
        you = " ".join((f"**{voice.say('You')}**", *badges(table, view.seat)))
        shown.append(names.row((you, holdings(table, view.seat))))
        if city:
            shown.append(voice.say("Your city: {cards}", cards=names.districts(city, voice)))
        shown += own_cards(view, voice)
    if table.phase is Phase.PICK and view.pack:
        powers = (
            voice.say(
                "{card}: {effect}",
                card=names.character(who, voice),
                effect=names.short_power(who, voice),
            )
            for who in view.pack
        )
        shown.append(f"-# {names.row(powers)}")
    return shown


def own_cards(view: View, voice: Voice) -> list[str]:
    city = view.table.players[view.me].city
    return [hand(view, voice), *effects([*city, *view.hand], voice)]


def prompt(view: View, seats: Sequence[Seat], voice: Voice) -> str:
    table, turn = view.table, view.table.turn
    if not seats:
        return voice.say("The game is over.")
    begun = turn is not None and turn.acted and table.phase is not Phase.GRAVEYARD
    return voice.say(
        _STILL_OPEN if begun else _CALLS[table.phase],
        name=voice.all_of(map(voice.who, seats)),
        character=names.character(turn.character, voice) if turn else "",
        card=names.district(table.rubble, voice) if table.rubble else "",
    )


def hand(view: View, voice: Voice) -> str:
    return voice.say("Your hand: {cards}", cards=names.districts(view.hand, voice))


def marks(table: Public, voice: Voice) -> list[str]:
    """The kill and the theft, which are told of characters and never of players."""
    this, told = table.round, []
    if this.killed:
        killed = names.character(this.killed, voice)
        told.append(names.tied(signs.KILLED, voice.say("Killed: {character}", character=killed)))
    if this.robbed:
        robbed = names.character(this.robbed, voice)
        told.append(
            names.tied(signs.ROBBED, voice.say("Thief's target: {character}", character=robbed))
        )
    if this.stolen:
        stolen = names.coins(this.stolen, voice)
        told.append(names.tied(signs.STOLEN, voice.say("Stolen: {coins}", coins=stolen)))
    return [names.row(told)] if told else []


def unused(table: Public, voice: Voice) -> str:
    hidden = voice.say("{count} face down", count=draft.face_down_count(table))
    out = names.row((names.characters(table.round.face_up, voice), hidden))
    return voice.say("Unused characters: {characters}", characters=out)


def options_on(table: Public, voice: Voice) -> list[str]:
    return [wording.option(key, voice)[0] for key in _SWITCHES if getattr(table.settings, key)]


def holdings(table: Public, seat: Seat) -> str:
    player = table.players[seat]
    figures = {
        signs.COINS: player.coins,
        signs.CARDS: player.cards,
        signs.CITY: f"{len(player.city)}/{table.settings.target_districts}",
        signs.POINTS: scoring.total(table, seat),
    }
    return " ".join(names.tied(sign, figure) for sign, figure in figures.items())


def badges(table: Public, seat: Seat) -> list[str]:
    earned = {
        signs.CROWN: table.crown == seat,
        signs.SHIELD: table.turn and table.round.revealed.get(Character.BISHOP) == seat,
        signs.FIRST: table.first_complete == seat,
        signs.COMPLETE: table.complete(seat) and table.first_complete != seat,
        signs.RAINBOW: scoring.colours(table, seat) == scoring.COLOURS,
    }
    return [sign for sign, has in earned.items() if has]


def character_cards(view: View, seat: Seat) -> list[Character | None]:
    """A seat's characters as the viewer sees them, with `None` for the back of a card."""
    if seat == view.seat:
        return list(view.characters)
    shown = sorted(who for who, holder in view.table.round.revealed.items() if holder == seat)
    return [*shown, *[None] * draft.hidden_characters(view.table, seat)]


def _colours(city: Iterable[District]) -> str:
    counts = Counter(card.colour for card in city)
    return " ".join(
        f"{sign}{counts[colour]}" for colour, sign in signs.COLOURS.items() if counts[colour]
    )


def effects(cards: Iterable[District], voice: Voice) -> list[str]:
    purple = [card for card in dict.fromkeys(cards) if card.colour is Colour.PURPLE]
    effects = names.row(names.with_short_effect(card, voice) for card in purple)
    return [f"-# {effects}"] if purple else []


def _standing(view: View, seat: Seat, held: Iterable[Character | None], voice: Voice) -> str:
    table = view.table
    name = " ".join((f"**{voice.who(seat)}**", *badges(table, seat)))
    cards = [
        names.signed_character(who, voice) if who else voice.say("hidden character") for who in held
    ]
    pointer = "▶ " if table.turn and table.turn.seat == seat else ""
    return pointer + names.row((name, holdings(table, seat), *cards))
