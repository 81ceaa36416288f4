"""A page for every character and every district. Those of the table's game come first."""

from collections.abc import Sequence

from bot.engine import Page, Voice
from bot.games.citadels.presenter import names, setup, signs
from bot.games.citadels.presenter.names import FIGURES
from bot.games.citadels.presenter.rulebook import fine_print
from bot.games.citadels.presenter.rulebook.readings import READINGS
from bot.games.citadels.rules import casts
from bot.games.citadels.rules.casts import Cast
from bot.games.citadels.rules.components import (
    CLASSIC_CAST,
    DISTRICT_BY_KEY,
    DISTRICTS,
    KEEPS,
    WARLORD_DISCOUNT,
    Character,
    Colour,
    District,
    Edition,
)
from bot.games.citadels.rules.options import Settings


def in_play(settings: Settings) -> tuple[Sequence[Character], Sequence[District]]:
    """The characters and purple districts to explain first. A random cast is not known here."""
    if settings.edition is Edition.CLASSIC:
        return CLASSIC_CAST, [
            c for c in DISTRICTS[Edition.CLASSIC].values() if c.colour is Colour.PURPLE
        ]
    cast = Cast.FIRST_GAME if settings.cast is Cast.RANDOM else settings.cast
    return casts.printed(cast), casts.uniques(cast)


def characters(settings: Settings, voice: Voice) -> list[Page]:
    cast, _ = in_play(settings)
    others = [who for who in Character if who not in cast]

    def listed(some: Sequence[Character]) -> list[str]:
        return [
            f"{who.rank} **{names.signed_character(who, voice)}** {names.power(who, voice, cast)}"
            for who in some
        ]

    lines = [*listed(cast), "", voice.say("Income, of one for each district:")]
    lines += [_earner(who, voice) for who in cast if who.colour]
    by_rank = (
        f"{rank} {names.characters((who for who in others if who.rank == rank), voice)}"
        for rank in dict.fromkeys(who.rank for who in others)
    )
    more = [
        voice.say("The 2016 edition has three characters for each rank. A game uses one."),
        "",
        *by_rank,
    ]
    return [
        Page(
            "characters",
            voice.say("Characters"),
            "\n".join([*lines, *_cast_note(settings, voice)]),
            sign=signs.CHARACTERS[Character.KING],
        ),
        Page(
            "more-characters",
            voice.say("More characters"),
            "\n".join(more),
            sign=signs.CHARACTERS[Character.WITCH],
        ),
        *(_character(who, settings, voice) for who in Character),
    ]


def districts(settings: Settings, voice: Voice) -> list[Page]:
    cast, purple = in_play(settings)
    revised = settings.edition is Edition.REVISED
    deck = casts.deck(settings.edition, tuple(purple) if revised else ())
    lines = [voice.say("The deck has {count} cards. Each is shown with its cost.", count=len(deck))]
    for colour in Colour:
        if colour is not Colour.PURPLE:
            earners = [_earner(who, voice) for who in cast if who.colour is colour]
            heading = (
                earners[0] if earners else f"{signs.COLOURS[colour]} {names.colour(colour, voice)}"
            )
            lines += [
                "",
                f"**{heading}**",
                names.districts((c for c in deck if c.colour is colour), voice),
            ]
    effects = [
        f"**{names.priced_district(card, voice)}** {names.effect(card, voice)}" for card in purple
    ]
    first = [voice.say("Each works from the moment that it is built."), "", *effects]
    kinds = (DISTRICT_BY_KEY | DISTRICTS[settings.edition]).values()
    others = [card for card in kinds if card.colour is Colour.PURPLE and card not in purple]
    more = [
        voice.say("The 2016 edition has 30 purple districts. A game uses 14."),
        "",
        names.districts(others, voice),
    ]
    sign = signs.COLOURS[Colour.PURPLE]
    return [
        Page("districts", voice.say("Districts"), "\n".join(lines), sign=signs.CARDS),
        Page(
            "purple",
            voice.say("Purple districts"),
            "\n".join([*first, *_cast_note(settings, voice)]),
            sign=sign,
        ),
        Page(
            "more-purple",
            voice.say("More purple districts"),
            "\n".join(more),
            sign=signs.BEAUTIFIED,
        ),
        *(_district(card, settings, voice) for card in kinds),
    ]


def _cast_note(settings: Settings, voice: Voice) -> list[str]:
    if settings.cast is not Cast.RANDOM:
        return []
    return ["", voice.say("This table draws its cards at random. **Board** lists them.")]


def _earner(who: Character, voice: Voice) -> str:
    assert who.colour is not None
    return voice.say(
        "{sign} The {character} earns cards from {colour} districts."
        if who.earns_cards
        else "{sign} The {character} earns from {colour} districts.",
        sign=signs.COLOURS[who.colour],
        character=names.character(who, voice),
        colour=names.colour(who.colour, voice),
    )


def _character(who: Character, settings: Settings, voice: Voice) -> Page:
    cast, _ = in_play(settings)
    attacker = names.character(cast[Character.WARLORD.rank - 1], voice)
    if settings.cast is Cast.RANDOM:
        attacker = voice.any_of(
            names.character(c, voice) for c in Character if c.rank == Character.WARLORD.rank
        )
    rule = voice.say(fine_print.CHARACTERS[who], attacker=attacker, **FIGURES)
    parts = [voice.say("Rank {rank}.", rank=who.rank), rule]
    if who is Character.KING and settings.kings_power:
        parts.append(setup.option("kings_power", voice)[1])
    elif who is Character.KING:
        parts.append(voice.say("If the King is killed, the crown stays where it is."))
    elif who is Character.WARLORD and settings.warlord_own_city:
        parts.append(setup.option("warlord_own_city", voice)[1])
    elif who is Character.WARLORD:
        parts.append(voice.say("At this table the Warlord cannot attack their own city."))
    if who.colour:
        parts.append(_earner(who, voice))
    if who not in CLASSIC_CAST and settings.edition is Edition.CLASSIC:
        parts.append(f"-# {voice.say('Only in the 2016 edition.')}")
    title, text = names.character(who, voice), "\n\n".join(parts)
    parent = "characters" if who in cast else "more-characters"
    return Page(who.key, title, text, parent, signs.CHARACTERS[who], READINGS[who.key])


def _district(card: District, settings: Settings, voice: Voice) -> Page:
    cast, purple = in_play(settings)
    facts = voice.say(
        "Colour: {colour}\nCost: {cost}\nPoints: {points}\nCopies in the deck: {copies}",
        colour=names.colour(card.colour, voice),
        cost=names.cost(card),
        points=card.points,
        copies=card.copies,
    )
    if card.cost and card not in KEEPS and Character.WARLORD in cast:
        facts += "\n" + voice.say(
            "The Warlord's price: {price}", price=card.cost - WARLORD_DISCOUNT
        )
    parts = [
        facts,
        names.effect(card, voice),
        *(_earner(w, voice) for w in cast if w.colour is card.colour),
    ]
    if card in fine_print.DISTRICTS:
        parts.append(voice.say(fine_print.DISTRICTS[card], **FIGURES))
    if card is District.HAUNTED_CITY and not settings.haunted_city_last_round:
        parts.append(voice.say("If it is built in the final round, it is only purple."))
    parts.append(_other_edition(card, settings, voice))
    parent = "purple" if card in purple else "more-purple"
    return Page(
        card.key,
        names.district(card, voice),
        "\n\n".join(filter(None, parts)),
        parent if card.colour is Colour.PURPLE else "districts",
        signs.COLOURS[card.colour],
        READINGS[card.key],
    )


def _other_edition(card: District, settings: Settings, voice: Voice) -> str:
    if card.only_in is Edition.REVISED and settings.edition is Edition.CLASSIC:
        return f"-# {voice.say('Only in the 2016 edition.')}"
    if card.only_in is Edition.CLASSIC and settings.edition is Edition.REVISED:
        return f"-# {voice.say('Only in the classic edition.')}"
    revised = DISTRICTS[Edition.REVISED].get(card.key, card)
    if revised is card:
        return ""
    effect = names.effect(revised, voice)
    return "-# " + voice.say(
        "In the 2016 edition it costs {cost}: {effect}", cost=revised.cost, effect=effect
    )
