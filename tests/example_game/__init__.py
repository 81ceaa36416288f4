"""Bids, a tiny complete game: all play a card face down, and the highest takes their sum."""

from bot.engine import Game, Policy, Presenter
from tests.example_game import computer, words
from tests.example_game.rules import Bids

presenter = Presenter(wording=words, narrator=words, board=words, panel=words, rulebook=words)
GAME = Game("bids", __name__, Bids(), Policy(computer), presenter)
