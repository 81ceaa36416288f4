"""What a traveller can gain or pay, at a stop or at an inn.

An effect that may need a choice from the player returns the phase that asks for it, or `None`.
"""

from collections.abc import Callable
from typing import TypeAlias

from bot.engine import Chance, Event, Move
from bot.games.tokaido.rules import events, moves, prices
from bot.games.tokaido.rules.components import (
    DIE,
    GUIDES,
    KUGE_COINS,
    PANORAMA_PARTS,
    SAMURAI_POINTS,
    Achievement,
    Amulet,
    Encounter,
    Item,
    Stop,
)
from bot.games.tokaido.rules.public import Part, Phase
from bot.games.tokaido.rules.state import State


class ActiveTurn:
    """The turn in progress. Each effect changes the state and adds its events to `log`."""

    __slots__ = ("chance", "log", "player", "seat", "state", "table", "turn")

    def __init__(self, state: State, chance: Chance, log: list[Event]) -> None:
        self.state, self.chance, self.log = state, chance, log
        self.table = state.table
        self.turn = self.table.turn
        self.seat = self.turn.seat
        self.player = self.table.players[self.seat]

    def spend_amulet(self, amulet: Amulet, coins: int = 0) -> None:
        self.state.hands[self.seat].amulets.remove(amulet)
        self.player.amulets -= 1
        self.log.append(events.UsedAmulet(self.seat, amulet, coins))

    def pay(self, move: Move, *costs: int) -> None:
        """Pay for some cards. Devotion sends the price of the dearest to the temple."""
        self.player.coins -= sum(costs)
        if moves.amulet_of(move) is Amulet.DEVOTION:
            self.spend_amulet(Amulet.DEVOTION, max(costs))
            self.add_donation(max(costs))

    def add_donation(self, coins: int) -> None:
        self.player.donated += coins
        self.player.score(Part.DONATIONS, coins)

    def gamble(self, stake: int) -> None:
        roll = self.chance.draw("die", DIE)
        self.player.coins += stake * roll - stake
        self.log.append(events.Gambled(self.seat, stake, roll, stake * roll))

    def collect(self, items: list[Item]) -> int:
        points = prices.basket_points(self.player, items)
        self.player.items += items
        self.player.score(Part.SOUVENIRS, points)
        return points

    def receive_souvenir(self) -> None:
        for item in self.table.souvenirs.draw("souvenirs", 1, self.chance):
            self.log.append(events.GotSouvenir(self.seat, item, self.collect([item])))

    def paint(self, panorama: Stop) -> None:
        player = self.player
        part = player.panoramas[panorama] + 1
        bonus = prices.panorama_points(self.table, player, panorama) - part
        player.panoramas[panorama] = part
        player.score(Part.PANORAMAS, part)
        self.log.append(events.Painted(self.seat, panorama, part))
        if bonus:
            achievement = Achievement(panorama.value)
            player.achievements.append(achievement)
            player.score(Part.ACHIEVEMENTS, bonus)
            self.log.append(events.Achieved(self.seat, achievement, bonus))

    def offer_panorama(self) -> Phase | None:
        return Phase.PANORAMA if self.player.unfinished() else None

    def draw_encounter(self, count: int = 1) -> Phase | None:
        drawn = self.state.encounters.draw("encounters", count, self.chance)
        if len(drawn) < 2:
            return self.meet(drawn[0]) if drawn else None
        self.state.drawn = drawn
        self.log.append(events.DrewEncounters(self.seat, tuple(drawn), seen_by=(self.seat,)))
        return Phase.ENCOUNTER

    def meet(self, card: Encounter) -> Phase | None:
        player = self.player
        points = SAMURAI_POINTS if card is Encounter.SAMURAI else 0
        coins = KUGE_COINS if card is Encounter.KUGE else 0
        player.encounters.append(card)
        player.score(Part.ENCOUNTERS, points)
        player.coins += coins
        self.log.append(events.Met(self.seat, card, points, coins))
        if panorama := GUIDES.get(card):
            if player.panoramas[panorama] == PANORAMA_PARTS[panorama]:
                return self.offer_panorama()
            self.paint(panorama)
        elif card is Encounter.MIKO:
            self.add_donation(1)
        elif card is Encounter.SHOKUNIN:
            self.receive_souvenir()
        return None


Handler: TypeAlias = Callable[[ActiveTurn, Move], Phase | None]
"""Carries out a legal move, and returns the phase of the next question if there is one."""
