"""Colt Express: plan a train robbery card by card, then watch it go wrong."""

from bot.engine import Game, Policy, Presenter
from bot.games.colt_express import board, computer, panel, rulebook, story, wording
from bot.games.colt_express.rules import ColtExpress

GAME = Game(
    key="colt",
    package=__name__,
    rules=ColtExpress(),
    policy=Policy(computer),
    presenter=Presenter(wording, story, board, panel, rulebook),
)
