"""The guessing game of a round: who takes which character, and whom to kill or rob.

A player who wants a character is likely to be hunted there, and so wants it less. `forecast`
lets those two pulls settle, from public facts. The draft and the hunters both go by it.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from bot.engine import Seat, shares
from bot.games.citadels.policy import appraisal
from bot.games.citadels.rules import draft
from bot.games.citadels.rules.components import Character
from bot.games.citadels.rules.public import Public
from bot.games.citadels.rules.view import View

Odds: TypeAlias = dict[Character, float]
Pack: TypeAlias = Sequence[Character]
Picks: TypeAlias = Sequence[tuple[Seat, Pack]]

DRAFT_SPREAD = 0.3
"""A character that seems better by this many coins is picked e times as often."""
LOST_TURN = 3.0
"""What being killed costs in coins, besides what the character would have brought."""
LOST_COIN = 1.3
"""What a stolen coin costs, since a rival gains it."""

_HARM = {Character.MAGISTRATE: 0.6, Character.SPY: 0.0, Character.BLACKMAILER: 0.7}
"""What ranks 1 and 2 take from a target, as a share of what the Assassin or Thief would."""
_HUNTER_ABOUT = 0.65
"""The chance that a rival holds a given hunter, before any pack is seen."""
_CAUTION = 0.75
"""A player who dodged every risk in full would be found where it hides."""
_RIVAL_SPREAD = 0.6
"""As `DRAFT_SPREAD`, for someone whose hand is not known."""
_WORTH_NAMING = 0.4
"""A target that promises less than this share of the best one is never named."""
_AIM_SHARPNESS = 1.8
_FORECAST_SHARPNESS = 0.8
"""Hunters favour their best targets, but which those are depends on the pack that they saw."""
_SETTLING_STEPS = 5


class Forecast(NamedTuple):
    likes: list[Odds]
    """For each seat, the odds of each pick from a full pack."""
    killed: Odds
    robbed: Odds


class Prospect(NamedTuple):
    """What a character would bring, and what killing and robbing would take, all in coins."""

    gain: float
    killing: float
    robbing: float

    @property
    def net(self) -> float:
        return self.gain - self.killing - self.robbing


def prospects(view: View, pack: Pack) -> dict[Character, Prospect]:
    table, seat = view.table, view.me
    hand, coins = appraisal.usable(table, seat, view.hand), table.players[seat].coins
    likes, killed, robbed = forecast(table)
    assassin, thief = (
        _CAUTION * _HARM.get(hunter, 1) * _about(view, hunter, likes) for hunter in table.cast[:2]
    )
    return {
        c: _prospect(
            appraisal.character_worth(table, seat, c, hand),
            coins,
            assassin * killed.get(c, 0.0),
            thief * robbed.get(c, 0.0),
        )
        for c in pack
    }


def _prospect(gain: float, coins: int, killed: float, robbed: float) -> Prospect:
    return Prospect(gain, killed * (gain + LOST_TURN), robbed * coins * LOST_COIN)


def _about(view: View, hunter: Character, likes: Sequence[Odds]) -> float:
    """The chance that a rival holds rank 1 or 2, or will take it."""
    table, pack = view.table, view.pack
    if not pack:
        return _HUNTER_ABOUT
    out = (*table.round.face_up, *view.characters, *view.discards)
    missing = [c for c in table.cast if c not in out and c not in pack]
    now, later = table.round.drafted, hunter in pack
    picks = [
        (seat, pack if later else missing)
        for step, (seat, keeps) in enumerate(draft.steps(table))
        if keeps and seat != view.seat and (step > now) == later
    ]
    return sum([held.get(hunter, 0.0) for _, held in _holdings(picks, likes)])


def aims(view: View, hunter: Character) -> Odds:
    """How often to name each character. It is empty if no rival can be hit."""
    table = view.table
    gains = _gains(_suspects(view, hunter), forecast(table).likes, stakes(table, hunter))
    for spared in filter(None, (table.round.killed, table.round.bewitched)):
        gains.pop(spared, None)
    return _sharpened(gains, hunter, _AIM_SHARPNESS)


def likeliest_holder(view: View, hunter: Character, target: Character) -> Seat:
    """The rival who adds most to a target's worth."""
    table = view.table
    picks, likes, stake = _suspects(view, hunter), forecast(table).likes, stakes(table, hunter)

    def worth(seat: Seat) -> float:
        alone = [prize * (other == seat) for other, prize in enumerate(stake)]
        return _gains(picks, likes, alone).get(target, 0.0)

    return max(table.others(view.me), key=worth)


def stakes(table: Public, hunter: Character) -> tuple[float, ...]:
    """What hitting each seat is worth: more for the leader's turn, or for a full purse."""
    if hunter.rank == Character.THIEF.rank:
        return tuple([player.coins + 0.1 for player in table.players])
    threats = [appraisal.threat(table, seat) for seat in range(len(table.players))]
    return tuple([3 + threat - min(threats) for threat in threats])


def _suspects(view: View, after: Character) -> list[tuple[Seat, list[Character]]]:
    """For each pick of another player, the later characters that it can have been."""
    table = view.table
    out = (*view.unused, *view.characters)
    hidden = [character for character in table.cast[after.rank :] if character not in out]
    picks = []
    for step, (seat, keeps) in enumerate(draft.steps(table)):
        if keeps and seat != view.seat and (table.drafting or draft.hidden_characters(table, seat)):
            suspects = hidden
            for offer in () if seat in table.round.theater else view.offers:
                suspects = [c for c in suspects if (c in offer.pack) == (offer.step < step)]
            picks.append((seat, suspects))
    return picks


def forecast(table: Public) -> Forecast:
    cast = tuple([c for c in table.cast if c not in table.round.face_up])
    worths = [
        tuple([appraisal.character_worth(table, seat, c, None) for c in cast])
        for seat in range(len(table.players))
    ]
    order = tuple([seat for seat, keeps in draft.steps(table) if keeps])
    prizes, purses = stakes(table, Character.ASSASSIN), stakes(table, Character.THIEF)
    return _settle(cast, table.cast[:2], order, tuple(worths), prizes, purses)


@lru_cache(maxsize=64)  # every playout of a search asks about the same few tables
def _settle(
    cast: tuple[Character, ...],
    hunters: tuple[Character, ...],
    order: tuple[Seat, ...],
    worths: tuple[tuple[float, ...], ...],
    prizes: tuple[float, ...],
    purses: tuple[float, ...],
) -> Forecast:
    """Let the drafters and the hunters answer each other in turn, and average the hunts."""
    killed, robbed = dict.fromkeys(cast, 0.0), dict.fromkeys(cast, 0.0)
    picks = [(seat, cast) for seat in order]
    likes: list[Odds] = []
    for step in range(_SETTLING_STEPS):
        likes = []
        for gains, purse in zip(worths, purses, strict=True):
            nets = [
                _prospect(
                    gain, int(purse), _HUNTER_ABOUT * killed[c], _HUNTER_ABOUT * robbed[c]
                ).net
                for c, gain in zip(cast, gains, strict=True)
            ]
            likes.append(dict(zip(cast, shares(nets, _RIVAL_SPREAD), strict=True)))
        for hunted, stake, hunter in zip((killed, robbed), (prizes, purses), hunters, strict=True):
            aimed = _sharpened(_gains(picks, likes, stake), hunter, _FORECAST_SHARPNESS)
            for c in cast if hunter in cast else ():
                hunted[c] += (aimed.get(c, 0.0) - hunted[c]) / (step + 1)
    return Forecast(likes, killed, robbed)


def _holdings(picks: Picks, likes: Sequence[Odds]) -> Iterator[tuple[Seat, Odds]]:
    """The odds of each pick, as the picks empty the pack one by one."""
    left = {c: 1.0 for _, suspects in picks for c in suspects}
    for seat, suspects in picks:
        liked = likes[seat]
        weights = [left[c] * liked[c] + 1e-9 for c in suspects]
        total, held = sum(weights), {}
        for c, weight in zip(suspects, weights, strict=True):
            held[c] = min(left[c], weight / total)
            left[c] -= held[c]
        yield seat, held


def _gains(picks: Picks, likes: Sequence[Odds], stake: Sequence[float]) -> Odds:
    """What naming each character would bring."""
    gains: Odds = {}
    for seat, held in _holdings(picks, likes):
        for c, odds in held.items():
            gains[c] = gains.get(c, 0.0) + odds * stake[seat]
    return gains


def _sharpened(gains: Odds, hunter: Character, sharpness: float) -> Odds:
    """How often to name each character, given what each would bring."""
    named = {c: gain for c, gain in gains.items() if c.rank > hunter.rank}
    floor = _WORTH_NAMING * max(named.values(), default=0)
    weights = {c: (gain - floor) ** sharpness for c, gain in named.items() if gain > floor}
    total = sum(weights.values())
    return {c: weight / total for c, weight in weights.items()}
