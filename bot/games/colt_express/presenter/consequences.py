"""What a choice would lead to, as a few words for its label."""

from bot.engine import FastChance, Move, Voice, mark
from bot.games.colt_express.presenter.forecast import Forecast
from bot.games.colt_express.rules.components import ROUNDS, Action, Card
from bot.games.colt_express.rules.game import RULES
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.view import View

_WASTED = {
    Action.FIRE: mark("no target"),
    Action.ROB: mark("no loot"),
    Action.PUNCH: mark("no target"),
}


def noted(label: str, note: str) -> str:
    return f"{label} · {note}" if note else label


def ends_game(view: View, move: Move) -> bool:
    """Whether a move is sure to be the game's last. A face-down card may yet ask someone."""
    if len(view.rounds) < ROUNDS or view.phase not in (Phase.ROBBERY, Phase.PICKPOCKETING):
        return False
    if any(seen.card is None for seen in view.pending):
        return False
    chance = FastChance(0)
    state = RULES.imagine(view, chance)
    RULES.play(state, view.me, move, chance)
    return not RULES.decisions(state)


def warning(view: View, card: Card, forecast: Forecast, voice: Voice) -> str:
    """Why a card played now would go wrong, with a question mark if hidden cards may change it."""
    figure = view.train.actor(view.me, card)
    if card.action is Action.FIRE and not figure.bullets:
        return voice.say("no bullets")
    if card.action is Action.CLIMB and forecast.over_the_marshal(figure.bandit):
        trouble = voice.say("get shot")
    elif forecast.wasted(figure.bandit, card.action):
        trouble = voice.say(_WASTED[card.action])
    else:
        return ""
    unsure = view.phase is Phase.SEALING or any(seen.card is None for seen in view.pending)
    return voice.say("{warning}?", warning=trouble) if unsure else trouble
