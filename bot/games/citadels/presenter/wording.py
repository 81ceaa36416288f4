"""The game's `Wording`: its title and scores, and a move with what follows it."""

from bot.engine import Move, Voice, mark
from bot.games.citadels.presenter import consequences, names, signs
from bot.games.citadels.presenter.consequences import Ends
from bot.games.citadels.presenter.move_labels import label
from bot.games.citadels.presenter.refusal_text import refusal
from bot.games.citadels.presenter.setup import option, option_value
from bot.games.citadels.presenter.vocabulary import vocabulary
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.view import View

__all__ = ["move", "option", "option_value", "refusal", "score_part", "title", "vocabulary"]

_LONGEST_MOVE = 100

_SCORE_PARTS = {
    "districts": mark("Districts"),
    "complete": mark("Complete city"),
    "colours": mark("Five colours"),
    "uniques": mark("Purple bonuses"),
}


def title(voice: Voice) -> str:
    return voice.say("Citadels")


def score_part(key: str, voice: Voice) -> str:
    return voice.say(_SCORE_PARTS[key])


def move(view: View, move: Move, voice: Voice) -> str:
    text, then = label(view, move, voice), outcome(view, move, voice)
    if move == moves.END and consequences.ends(view, move) is not Ends.GAME:
        return (
            voice.say("Build nothing, then name a target")
            if view.table.acting.owes_target
            else text
        )
    if then:
        text = voice.say("{move} ({outcome})", move=text, outcome=then)
    if len(text) > _LONGEST_MOVE and move.verb not in ("exchange", "pay"):
        return label(view, move, voice)
    if len(text) > _LONGEST_MOVE and move.verb == "exchange":
        count = len(move.args)
        text = voice.say(
            "Redraw {count}: {cards}",
            count=count,
            cards=names.listed(view.table.cards(move), voice),
        )
        return text if len(text) <= _LONGEST_MOVE else f"{text[: _LONGEST_MOVE - 1]}…"
    return text


def outcome(view: View, move: Move, voice: Voice) -> str:
    """What follows a move, in a few words, or nothing if the turn simply goes on."""
    ending = consequences.ends(view, move)
    if ending is Ends.GAME:
        return voice.say("ends the game")
    said = (
        [voice.say("makes this the last round")]
        if consequences.starts_last_round(view, move)
        else []
    )
    if ending is Ends.TURN:
        said.append(voice.say("ends your turn"))
    elif moves.says_end(move):
        said.append(voice.say("then name a target"))
    return names.row(said)


def warning(ending: Ends, voice: Voice) -> list[str]:
    """The line for a question whose every answer ends the turn or the game, if it does."""
    if ending is Ends.GAME:
        return [f"{signs.COMPLETE} " + voice.say("This choice ends the game.")]
    return ["-# " + voice.say("This choice ends your turn.")] if ending is Ends.TURN else []
