"""Tokaido: walk from Kyoto to Edo, and have the richest journey."""

from bot.engine import Game, Policy, Presenter
from bot.games.tokaido.policy import computer, plans
from bot.games.tokaido.presenter import (
    board,
    panel,
    picture,
    plan_panel,
    recap,
    rulebook,
    story,
    wording,
)
from bot.games.tokaido.rules.game import RULES

GAME = Game(
    "tokaido",
    __name__,
    RULES,
    Policy(computer, plans),
    Presenter(
        wording, story, board, panel, rulebook, plan_panel, picture, bands=picture, recap=recap
    ),
)
