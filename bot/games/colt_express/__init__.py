"""Colt Express: plan a train robbery card by card, then watch it go wrong."""

from bot.engine import Game, Policy, Presenter
from bot.games.colt_express import (
    board,
    computer,
    panel,
    picture,
    plan_panel,
    plans,
    rulebook,
    story,
    wording,
)
from bot.games.colt_express.rules import ColtExpress

GAME = Game(
    key="colt",
    package=__name__,
    rules=ColtExpress(),
    policy=Policy(computer, plans),
    presenter=Presenter(wording, story, board, panel, rulebook, plan_panel, picture),
)
