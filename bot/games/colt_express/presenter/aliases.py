"""What else players type for a move's arguments, mostly the words that find a page of rules."""

from collections.abc import Mapping

from bot.engine import Voice
from bot.games.colt_express.presenter.rulebook.readings import READINGS
from bot.games.colt_express.presenter.wording import vocabulary
from bot.games.colt_express.rules import moves
from bot.games.colt_express.rules.components import Action, Bandit, LootKind
from bot.games.colt_express.rules.view import View

_WORDS: dict[str, tuple[str, ...]] = {
    **{action.value: READINGS[f"card-{action}"] for action in Action},
    **{kind.value: READINGS[f"loot-{kind}"] for kind in LootKind},
    **{bandit.value: READINGS.get(f"bandit-{bandit}", ()) for bandit in Bandit},
    moves.FORWARD: ("まえ",),
    moves.BACKWARD: ("うしろ", "往后"),
    "0": ("きかんしゃ", "火车头"),
}


def aliases(view: View, verb: str, voice: Voice) -> Mapping[str, str]:
    return {word: key for key in vocabulary(view, verb, voice) for word in _WORDS.get(key, ())}
