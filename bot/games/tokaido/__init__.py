"""Tokaido: walk from Kyoto to Edo, and have the richest journey."""

from bot.engine import Game, Policy, Presenter
from bot.games.tokaido.policy import advice, computer, novice, plans
from bot.games.tokaido.presenter import (
    aliases,
    board,
    coach,
    panel,
    picture,
    plan_panel,
    reasons,
    recap,
    roles,
    rulebook,
    story,
    wording,
)
from bot.games.tokaido.rules.game import RULES

GAME = Game(
    "tokaido",
    __name__,
    RULES,
    Policy(computer, plans, adviser=advice, novice=novice, judge=computer),
    Presenter(
        wording,
        story,
        board,
        panel,
        rulebook,
        plan_panel,
        picture,
        bands=picture,
        recap=recap,
        aliases=aliases,
        reasons=reasons,
    ),
    coach=coach,
    roles=roles,
)
