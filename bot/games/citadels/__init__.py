"""Citadels: draft characters in secret, and build a city with their powers."""

from bot.engine import Game, Policy, Presenter
from bot.games.citadels.policy import advice, computer, novice, plans
from bot.games.citadels.presenter import (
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
    setup,
    story,
    wording,
)
from bot.games.citadels.rules.game import RULES

GAME = Game(
    "citadels",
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
        artist=picture,
        bands=picture,
        recap=recap,
        aliases=aliases,
        reasons=reasons,
        preview=setup,
    ),
    coach=coach,
    roles=roles,
)
