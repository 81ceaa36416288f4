"""Small games that are set up by hand, to try one rule at a time."""

import pytest

from bot.engine import FastChance, Move, Refusal, ScriptedChance, fill, visible
from bot.games.tokaido import GAME
from bot.games.tokaido.presenter import wording
from bot.games.tokaido.rules.components import (
    LEGENDS,
    Amulet,
    Calligraphy,
    Dish,
    Item,
    Stop,
    Traveller,
)
from bot.games.tokaido.rules.game import RULES
from bot.games.tokaido.rules.public import Turn

NAMES = ("Ana", "Ben", "Cho", "Dev", "Eve")
VOICE = GAME.voice("en", NAMES)


class Scene:
    """Pawns stand `at` these positions, arriving in seat order. Seat 0 is `me`, and is to move."""

    def __init__(self, at=(0, 13, 12, 10), traveller=None, coins=7, seats=None, **options):
        seats = seats or len(at)
        settled = RULES.settle(seats, {"initiation": True, **options})
        chance = ScriptedChance({"line-up": reversed(range(len(at)))})
        self.state, _ = RULES.start(seats, settled, chance)
        self.table, self.log = self.state.table, []
        self.table.positions = list(at)
        self.table.slots = [at[: pawn + 1].count(position) for pawn, position in enumerate(at)]
        self.table.leg = sum(inn <= min(at) for inn in self.table.road.inns[1:])
        self.table.turn = Turn(1, self.table.order()[0])
        self.players, self.me = self.table.players, self.table.players[0]
        self.me.traveller, self.me.coins = traveller and Traveller(traveller), coins

    def play(self, *texts, **script):
        """Make moves for whoever is asked. A keyword scripts a pile: `free_meal=["soba"]`."""
        chance = ScriptedChance({k.replace("_", " "): v for k, v in script.items()}, FastChance(1))
        for text in texts:
            self.step = RULES.play(self.state, self.asked.seat, Move.parse(text), chance)
            self.log += self.step.events
        return self

    @property
    def asked(self):
        return RULES.decisions(self.state)[0]

    @property
    def moves(self):
        return [str(move) for move in self.asked.moves]

    def view(self, seat=0):
        return RULES.view(self.state, seat)

    def refusal(self, text):
        """Why a move is refused, without the advice that follows."""
        return wording.cause(self.refused(text), VOICE)

    def refused(self, text):
        with pytest.raises(Refusal) as refused:
            self.play(text)
        return refused.value

    def story(self, viewer=None):
        lines = GAME.presenter.narrator.story(visible(self.log, viewer), VOICE)
        return fill("\n".join(lines), NAMES).replace("\N{NO-BREAK SPACE}", " ")

    def give(self, *words, seat=0):
        """Hand a seat some cards, without scoring them."""
        player, hand = self.players[seat], self.state.hands[seat]
        for word in words:
            if word in list(Amulet):
                hand.amulets.append(Amulet(word))
                player.amulets += 1
            elif word in list(Calligraphy):
                hand.calligraphies.append(Calligraphy(word))
                player.calligraphies += 1
            elif word in list(Dish):
                self.state.meals.layers[0].remove(word)
                player.meals.append(Dish(word))
            else:
                (self.table.legends if word in LEGENDS else self.table.souvenirs.layers[0]).remove(
                    word
                )
                player.items.append(Item(word))
        return self

    def painted(self, seat=0, **parts):
        self.players[seat].panoramas |= {Stop(kind): count for kind, count in parts.items()}
        return self

    def scores(self):
        return RULES.result(self.state)

    def part(self, name):
        return [score.parts[name] for score in self.scores()]
