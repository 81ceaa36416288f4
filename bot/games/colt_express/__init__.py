"""Colt Express: plan a train robbery card by card, then watch it go wrong."""

from bot.engine import Game, Policy, Presenter
from bot.games.colt_express.policy import advice, computer, novice, plans
from bot.games.colt_express.presenter import (
    aliases,
    board,
    coach,
    panel,
    picture,
    plan_panel,
    playback,
    reasons,
    recap,
    roles,
    rulebook,
    story,
    wording,
)
from bot.games.colt_express.rules.game import RULES

GAME = Game(
    key="colt",
    package=__name__,
    rules=RULES,
    policy=Policy(computer, plans, adviser=advice, novice=novice, judge=computer),
    presenter=Presenter(
        wording,
        story,
        board,
        panel,
        rulebook,
        plan_panel,
        artist=picture,
        bands=picture,
        recap=recap,
        reasons=reasons,
        playback=playback,
        aliases=aliases,
    ),
    coach=coach,
    roles=roles,
)
