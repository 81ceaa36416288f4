"""The words for a table's options, and its cast as the lobby shows it."""

from bot.engine import Options, OptionValue, Voice, mark
from bot.games.citadels.presenter import names, signs
from bot.games.citadels.rules import casts
from bot.games.citadels.rules.casts import Cast
from bot.games.citadels.rules.components import Colour, Edition
from bot.games.citadels.rules.options import settings

_OPTIONS = {
    "edition": (
        mark("Edition"),
        mark("Classic has 8 characters. 2016 has 27, 30 purple districts, and room for 8 players."),
    ),
    "cast": (
        mark("Cast"),
        mark("Which characters and purple districts of the 2016 edition are in the game."),
    ),
    "rank_nine": (
        mark("Rank 9"),
        mark("Adds a ninth character for 4 to 7 players. With 3 or 8 it is always in."),
    ),
    "target_districts": (
        mark("Districts to finish"),
        mark("The game ends with the round in which a city reaches this size."),
    ),
    "kings_power": (
        mark("King's power"),
        mark("Killing the King only delays the crown: its holder receives it after the last turn."),
    ),
    "haunted_city_last_round": (
        mark("Late Haunted City"),
        mark("The Haunted City counts as any colour even if built in the final round."),
    ),
    "warlord_own_city": (
        mark("Warlord's own city"),
        mark("The Warlord may also destroy a district of their own."),
    ),
    "allow_duplicates": (
        mark("Duplicate districts"),
        mark("A city may have several districts of the same name."),
    ),
}


_VALUES: dict[OptionValue, str] = {
    Edition.CLASSIC: mark("Classic"),
    Cast.FIRST_GAME: mark("First game"),
    Cast.AMBITIOUS_ARISTOCRATS: mark("Ambitious aristocrats"),
    Cast.CUNNING_AGENTS: mark("Cunning agents"),
    Cast.ILLUSTRIOUS_EMISSARIES: mark("Illustrious emissaries"),
    Cast.DEVIOUS_DIGNITARIES: mark("Devious dignitaries"),
    Cast.TENACIOUS_DELEGATES: mark("Tenacious delegates"),
    Cast.VICIOUS_NOBLES: mark("Vicious nobles"),
    Cast.RANDOM: mark("Random"),
}
_USUAL_SEATS = 5
"""So many play every preset as it is printed, and leave rank 9 to the option."""


def option(key: str, voice: Voice) -> tuple[str, str]:
    name, effect = _OPTIONS[key]
    return voice.say(name), voice.say(effect)


def option_value(key: str, value: OptionValue, voice: Voice) -> str:
    return voice.say(_VALUES[value]) if value in _VALUES else str(value)


def preview(options: Options, seats: int | None, voice: Voice) -> list[str]:
    chosen = settings(options, seats)
    if chosen.edition is Edition.CLASSIC:
        return []
    if chosen.cast is Cast.RANDOM:
        lines = [voice.say("The characters and purple districts are drawn at the start.")]
        notes = []
    else:
        cast = casts.characters(chosen.cast, seats or _USUAL_SEATS, chosen.rank_nine)
        purple = names.row(names.district(card, voice) for card in casts.uniques(chosen.cast))
        lines = [names.characters(cast, voice), f"-# {signs.COLOURS[Colour.PURPLE]} {purple}"]
        notes = by_count(chosen.cast, voice, rank_nine=chosen.rank_nine)
    if seats is None:
        if "target_districts" not in options:
            notes.append(
                voice.say(
                    "With 2 or 3 players, {count} districts finish.",
                    count=settings(options, 2).target_districts,
                )
            )
        lines += [f"-# {names.run_on(notes, voice)}"] if notes else []
    return lines


def by_count(cast: Cast, voice: Voice, *, rank_nine: bool) -> list[str]:
    """How a preset changes with the number of players."""
    printed = casts.printed(cast)
    ninth = names.character(printed[-1], voice)
    if rank_nine:
        notes = [voice.say("With 2 players there is no rank 9.")]
    else:
        notes = [voice.say("With 3 or 8 players, the {character} joins.", character=ninth)]
    return notes + [
        voice.say(
            "With fewer than {count}, the {other} replaces the {character}.",
            count=who.fewest_players,
            other=names.character(casts.substitute(who), voice),
            character=names.character(who, voice),
        )
        for who in printed
        if who.fewest_players > 2
    ]
