"""The options of a table, and which of them belong to which edition."""

from enum import StrEnum

import msgspec
from msgspec import Struct

from bot.engine import Option, Options, OptionValue, Refusal
from bot.games.citadels.rules.casts import NINTH_RANK_ALWAYS, Cast
from bot.games.citadels.rules.components import Edition

PLAYERS = {Edition.CLASSIC: range(2, 8), Edition.REVISED: range(2, 9)}
REVISED_TARGET = 7
"""With two characters each, the target stays as in the classic edition."""


class Settings(Struct, frozen=True):
    target_districts: int = 8
    kings_power: bool = True
    haunted_city_last_round: bool = True
    warlord_own_city: bool = False
    allow_duplicates: bool = False
    edition: Edition = Edition.CLASSIC
    cast: Cast = Cast.FIRST_GAME
    rank_nine: bool = False


class Misfit(StrEnum):
    """Why a set-up is refused."""

    TOO_MANY_PLAYERS = "too-many-players"
    ONLY_CLASSIC = "only-classic"
    ONLY_REVISED = "only-revised"


_DEFAULT = Settings()
OPTIONS = (
    Option("edition", _DEFAULT.edition.value, tuple(edition.value for edition in Edition)),
    Option("cast", _DEFAULT.cast.value, tuple(cast.value for cast in Cast)),
    Option("rank_nine", _DEFAULT.rank_nine),
    Option("target_districts", _DEFAULT.target_districts, tuple(range(3, 11))),
    Option("kings_power", _DEFAULT.kings_power),
    Option("haunted_city_last_round", _DEFAULT.haunted_city_last_round),
    Option("warlord_own_city", _DEFAULT.warlord_own_city),
    Option("allow_duplicates", _DEFAULT.allow_duplicates),
)

_FIXED: dict[Edition, dict[str, OptionValue]] = {
    Edition.CLASSIC: {"cast": _DEFAULT.cast.value, "rank_nine": False},
    Edition.REVISED: {
        "kings_power": True,
        "haunted_city_last_round": True,
        "warlord_own_city": True,
        "allow_duplicates": False,
    },
}
"""The options that an edition does not have, and how it plays."""


def edition_of(chosen: Options) -> Edition:
    """The edition that was chosen, or 2016 if only an option of that edition was."""
    if "edition" in chosen:
        return Edition(str(chosen["edition"]))
    return Edition.CLASSIC if chosen.keys().isdisjoint(_FIXED[Edition.CLASSIC]) else Edition.REVISED


def usual(chosen: Options, seats: int | None) -> Options:
    if edition_of(chosen) is Edition.CLASSIC:
        return {}
    target = _DEFAULT.target_districts if seats and seats <= 3 else REVISED_TARGET
    return {"edition": Edition.REVISED.value, "target_districts": target}


def applies(key: str, chosen: Options, seats: int | None) -> bool:
    if key == "rank_nine" and seats in (2, *NINTH_RANK_ALWAYS):
        return False
    return key not in _FIXED[edition_of(chosen)]


def check(seats: int, options: Options) -> None:
    edition = edition_of(options)
    if seats not in PLAYERS[edition]:
        raise Refusal(Misfit.TOO_MANY_PLAYERS, most=PLAYERS[edition][-1])
    for key, fixed in _FIXED[edition].items():
        if options.get(key, fixed) not in (fixed, getattr(_DEFAULT, key)):
            classic = edition is Edition.CLASSIC
            raise Refusal(Misfit.ONLY_REVISED if classic else Misfit.ONLY_CLASSIC, option=key)


def settings(chosen: Options, seats: int | None = None) -> Settings:
    fixed = _FIXED[edition_of(chosen)]
    return msgspec.convert({**usual(chosen, seats), **chosen, **fixed}, Settings)
