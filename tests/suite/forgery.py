"""Moves and orders that nobody was offered, and what must come of them."""

from bot.engine import Move, Refusal
from tests.suite.catalogue import LANGUAGES
from tests.suite.screens import check_text

NONSENSE = ("no-such-thing", "999999", "²", "")
SHARED_REASONS = (Refusal.NOT_ASKED, Refusal.NOT_OFFERED, Refusal.BAD_SETUP)


def made_up(move):
    """Variations that can mean nothing in any game."""
    yield Move("no-such-verb", move.args)
    yield Move("", move.args)
    for word in NONSENSE:
        yield Move(move.verb, (*move.args, word))
        for index in range(len(move.args)):
            yield Move(move.verb, (*move.args[:index], word, *move.args[index + 1 :]))


def mangled(move):
    """Near misses, a few of which may happen to be legal."""
    yield from made_up(move)
    yield Move(move.verb.upper(), move.args)
    yield Move(move.verb, move.args[:-1])
    yield Move(move.verb, move.args[::-1])
    yield Move(move.verb, move.args * 2)
    yield Move(move.verb, tuple(word.upper() for word in move.args))
    yield Move(move.verb, tuple(f"0{word}" for word in move.args))
    yield Move(move.verb, (*move.args[:-1], "-1"))


def refusal_of(rules, state, seat, move, chance):
    try:
        rules.play(state, seat, move, chance)
    except Refusal as refusal:
        return refusal
    except Exception as error:
        error.add_note(f"Seat {seat} tried {move!r}, which must be a Refusal")
        raise
    raise AssertionError(f"Seat {seat} was not offered {move!r}, and it was accepted")


def check_worded(game, refusal, seats):
    if refusal.reason not in SHARED_REASONS:
        for language in LANGUAGES:
            check_text(game.presenter.wording.refusal(refusal, game.voice(language)), seats)
