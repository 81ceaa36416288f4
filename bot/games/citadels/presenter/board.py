"""The table in text: every fact that the picture shows."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from bot.engine import Seat, Voice, mark
from bot.games.citadels.presenter import names, setup, signs
from bot.games.citadels.rules import draft, scoring
from bot.games.citadels.rules.components import Character, Colour, District, by_rank
from bot.games.citadels.rules.decisions import asked_seat
from bot.games.citadels.rules.public import Phase, Public
from bot.games.citadels.rules.view import View

_CALLS = {
    Phase.PICK: mark("{name} your turn to choose a character"),
    Phase.DISCARD: mark("{name} your turn to discard a character"),
    Phase.TURN: mark("{name} your turn as the {character}"),
    Phase.GRAVEYARD: mark("{name} does your Graveyard take the {card}?"),
    Phase.THEATER: mark("{name} does your Theater swap characters?"),
    Phase.WARRANT: mark("{name} do you confiscate the {card}?"),
    Phase.THREAT: mark("{name} no bribe was paid: reveal the threat?"),
    Phase.HEIR: mark("{name} who gets the crown?"),
}
_RESUMED = mark("{name} your Witch goes on as the {character}")
_STILL_OPEN = mark("{name} your turn as the {character} is still open")
_SWITCHES = ("kings_power", "haunted_city_last_round", "warlord_own_city", "allow_duplicates")


def headline(view: View, voice: Voice) -> str:
    table = view.table
    last = table.final_round and table.phase is not Phase.OVER
    message = mark("round {number}, the last") if last else mark("round {number}")
    return voice.say(message, number=table.round.number)


def lines(view: View, voice: Voice) -> list[str]:
    table = view.table
    shown = [*marks(view, voice), unused(table, voice)]
    for seat, player in enumerate(table.players):
        shown.append(_standing(view, seat, character_cards(view, seat), voice))
        if player.city:
            shown.append(f"> {names.districts(player.buildings, voice)}")
    if view.seat is not None:
        shown += [hand(view, voice), *glimpses(view, voice)]
    shown += effects(
        [*(card for player in table.players for card in player.city), *view.hand], voice
    )
    shown += [f"-# {note}" for note in (*museum(view, voice), *in_play(table, voice))]
    deck = voice.say("Deck: {cards}", cards=names.cards(table.deck, voice))
    return [*shown, f"-# {names.row((deck, *options_on(table, voice)))}"]


def panel_lines(view: View, voice: Voice) -> list[str]:
    """What the panel's picture shows: a line for each rival, and then the viewer's own cards."""
    table = view.table
    shown = marks(view, voice)
    if out := sorted(view.unused, key=by_rank):
        shown.append(
            voice.say("Out of this round: {characters}.", characters=names.characters(out, voice))
        )
    for seat, player in enumerate(table.players):
        if seat != view.seat:
            known = filter(None, character_cards(view, seat))
            shown.append(names.row((_standing(view, seat, known, voice), _colours(player.city))))
    if view.seat is not None:
        city = table.players[view.seat].buildings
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
    message = _CALLS.get(table.phase, _CALLS[Phase.TURN])
    if turn is not None and turn.acted and asked_seat(table) == turn.seat:
        message = _RESUMED if turn.resumed else _STILL_OPEN
    card = table.site.card if turn and turn.site else table.rubble
    return voice.say(
        message,
        name=voice.all_of(map(voice.who, seats)),
        character=names.character(turn.character, voice) if turn else "",
        card=names.district(card, voice) if card else "",
    )


def hand(view: View, voice: Voice) -> str:
    return voice.say("Your hand: {cards}", cards=names.districts(view.hand, voice))


def packs_passed(view: View, voice: Voice) -> list[str]:
    """What the viewer handed on in this round's draft, which says who may hold what."""
    if view.table.phase is Phase.OVER:
        return []
    lines, steps = [], draft.steps(view.table)
    for offer in view.offers:
        following = [step for step in steps[offer.step + 1 :] if step.seat != draft.BY_CHANCE]
        if offer.taken is None or (following and following[0].seat == view.seat):
            continue
        rest = names.row(names.character(c, voice) for c in offer.pack if c is not offer.taken)
        if following:
            name = voice.who(following[0].seat)
            lines.append(voice.say("You passed to {name}: {pack}", name=name, pack=rest))
        else:
            lines.append(voice.say("You left face down: {pack}", pack=rest))
    return [f"-# {line}" for line in lines]


def glimpses(view: View, voice: Voice) -> list[str]:
    """The hands that the viewer saw in this round, as they were then."""
    return [
        "-# "
        + voice.say(
            "{name} held: {cards}",
            name=voice.who(seen.owner),
            cards=names.districts(seen.cards, voice),
        )
        for seen in view.glimpses
        if seen.whole_hand
    ]


def museum(view: View, voice: Voice) -> list[str]:
    if not (count := len(view.table.exhibits)):
        return []
    cards = names.cards(count, voice)
    if not view.exhibits:
        return [voice.say("Under the Museum: {cards}", cards=cards)]
    own = names.few(view.exhibits, voice)
    return [voice.say("Under the Museum: {cards} (from you: {own})", cards=cards, own=own)]


def in_play(table: Public, voice: Voice) -> list[str]:
    """The cards of a game of the 2016 edition, which differ from table to table."""
    if not table.revised:
        return []
    purple = names.row(names.district(card, voice) for card in table.uniques)
    return [
        voice.say(
            "The cast: {characters}",
            characters=names.row(names.character(who, voice) for who in table.cast),
        ),
        voice.say("Purple in this game: {cards}", cards=purple),
    ]


def marks(view: View, voice: Voice) -> list[str]:
    """Which characters are killed, robbed or marked, without naming who holds them."""
    table = view.table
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
    told += [names.tied(sign, text) for sign, text in _revised_marks(view, voice)]
    return [names.row(told)] if told else []


def _revised_marks(view: View, voice: Voice) -> Iterator[tuple[str, str]]:
    table = view.table
    this = table.round

    def marked(standing: Sequence[Character], true: Character | None, message: str) -> str:
        cast = ((who, names.character(who, voice)) for who in standing)
        return voice.all_of(
            voice.say(message, character=name) if who is true else name for who, name in cast
        )

    if this.bewitched:
        yield (
            signs.BEWITCHED,
            voice.say("Bewitched: {character}", character=names.character(this.bewitched, voice)),
        )
    if this.warrants and this.warrants.standing:
        cast = marked(this.warrants.standing, view.signed, mark("{character} (signed)"))
        yield signs.WARRANT, voice.say("Warrants: {characters}", characters=cast)
    if this.threats and this.threats.standing:
        cast = marked(this.threats.standing, view.real_threat, mark("{character} (real)"))
        yield signs.THREAT, voice.say("Threats: {characters}", characters=cast)
    if Character.TAX_COLLECTOR in table.cast:
        yield signs.POT, voice.say("Pot: {coins}", coins=names.coins(table.pot, voice))
    if table.turn and table.turn.site:
        yield signs.SITE, site(table, voice)


def site(table: Public, voice: Voice) -> str:
    return voice.say("Being built: {card}", card=names.district(table.site.card, voice))


def unused(table: Public, voice: Voice) -> str:
    hidden = voice.say("{count} face down", count=draft.face_down_count(table))
    out = names.row((names.characters(table.round.face_up, voice), hidden))
    return voice.say("Unused characters: {characters}", characters=out)


def options_on(table: Public, voice: Voice) -> list[str]:
    if table.revised:
        edition = voice.say("2016 edition")
        return [names.row((edition, setup.option_value("cast", table.settings.cast, voice)))]
    return [setup.option(key, voice)[0] for key in _SWITCHES if getattr(table.settings, key)]


def holdings(table: Public, seat: Seat) -> str:
    player = table.players[seat]
    figures = {
        signs.COINS: player.coins,
        signs.CARDS: player.cards,
        signs.CITY: f"{player.size}/{table.settings.target_districts}",
        signs.POINTS: scoring.total(table, seat),
    }
    return " ".join(names.tied(sign, figure) for sign, figure in figures.items())


def badges(table: Public, seat: Seat) -> list[str]:
    earned = {
        signs.CROWN: table.crown == seat,
        signs.SHIELD: table.turn and table.playing(Character.BISHOP) == seat,
        signs.FIRST: table.first_complete == seat,
        signs.COMPLETE: table.complete(seat) and table.first_complete != seat,
        signs.RAINBOW: scoring.colours(table, seat) == scoring.COLOURS,
    }
    return [sign for sign, has in earned.items() if has]


def character_cards(view: View, seat: Seat) -> list[Character | None]:
    """A seat's characters as the viewer sees them, with `None` for the back of a card."""
    if seat == view.seat:
        return list(view.characters)
    shown = [who for who in view.table.cast if view.table.round.revealed.get(who) == seat]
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
