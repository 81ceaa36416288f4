"""Bids: all play a card face down, and the highest takes their sum."""

from bot.engine import MoveCommand, make_game, mark
from turnwise_bids import picture, words
from turnwise_bids.rules import Bids

GAME = make_game(
    "bids",
    __name__,
    Bids(),
    words,
    commands=[MoveCommand(mark("bid"), mark("Bid a card"), mark("card"), mark("Which card"))],
    bands=picture,
)
