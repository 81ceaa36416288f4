"""A game set up just so. Seats are A, B, C…, cards are keys, and the deck is listed top first."""

from collections import Counter

import pytest

from bot.engine import FastChance, Move, Pile, Refusal, ScriptedChance, fill, visible
from bot.games.citadels import GAME
from bot.games.citadels.policy import computer
from bot.games.citadels.rules import casts, rounds, scoring
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, CLASSIC_CAST, DISTRICTS, Edition
from bot.games.citadels.rules.game import RULES
from bot.games.citadels.rules.play import Play

A, B, C, D, E, F, G, H = range(8)
VOICE = GAME.voice("en", "ABCDEFGH")
WORKSHOPS = ("laboratory", "smithy")
DECK = casts.deck(Edition.CLASSIC)
KINDS = [card for card in dict.fromkeys(DECK) if card not in WORKSHOPS]
THIRTY = [*KINDS, "manor", "manor", "tavern", "tavern", "keep"]
THE_REST = list((Counter(DECK) - Counter([*THIRTY, *WORKSHOPS])).elements())


def cards(keys, edition=Edition.CLASSIC):
    return tuple(DISTRICTS[edition][key] for key in keys.split())


def cast(keys):
    return [CHARACTER_BY_KEY[key] for key in keys.split()]


def plain(lines):
    return fill("\n".join(lines), VOICE.names).replace("\N{NO-BREAK SPACE}", " ")


class Scene:
    """Everybody starts with 2 coins, no city and a Palace, which keeps a turn open."""

    def __init__(self, seats=4, *, crown=A, down="architect", up="", deck=None, **options):
        self.state, _ = RULES.start(seats, RULES.settle(seats, options), FastChance(0))
        self.table, self.events = self.state.table, []
        self.chance = FastChance(1)
        for seat in range(seats):
            self.set(seat, hand="palace")
        if deck is not None:
            self.stack(deck)
        self.table.crown = crown
        if down is None:
            return
        script = ScriptedChance({"face-down": cast(down), "face-up": cast(up)}, self.chance)
        rounds.begin(play := Play(self.state, script), 1)
        self.events += play.log

    @classmethod
    def holding(cls, picks, *, players=(), **settings):
        """Four players after a draft in which A, B, C and D kept these characters."""
        rest = [who.key for who in CLASSIC_CAST if who.key not in picks.split()]
        down, *up = sorted(rest, key=lambda key: key != "king")
        scene = cls(down=down, up=" ".join(up[:2]), **settings)
        for seat, holdings in dict(players).items():
            scene.set(seat, **holdings)
        return scene.draft(picks)

    def cards(self, keys):
        return cards(keys, self.table.settings.edition)

    def set(self, seat, *, coins=None, hand=None, city=None):
        player = self.table.players[seat]
        if coins is not None:
            player.coins = coins
        if hand is not None:
            self.state.set_hand(seat, self.cards(hand))
        if city is not None:
            player.city = player.beautified = ()
            for key in city.split():
                player.add(self.table.building(key))
        return self

    def stack(self, deck):
        self.state.deck, self.table.deck = Pile([]), 0
        self.state.put_under(self.cards(deck))
        return self

    @property
    def decision(self):
        (decision,) = RULES.decisions(self.state)
        return decision

    @property
    def deck(self):
        return tuple(self.state.deck.cards())

    def offered(self, verb):
        return [" ".join(move.args) for move in self.decision.moves if move.verb == verb]

    def play(self, *texts):
        for text in texts:
            self.step = RULES.play(self.state, self.decision.seat, Move.parse(text), self.chance)
            self.events += self.step.events
        return self

    def draft(self, keys):
        for key in keys.split():
            self.play(f"{self.decision.kind} {key}")
        return self

    def idle(self):
        """The acting player takes coins and does nothing else."""
        turn = self.table.turn
        while self.table.turn is turn:
            quiet = ("coins", "end", "kill nobody", "rob nobody")
            self.play(next(text for text in quiet if self.decision.allows(Move.parse(text))))
        return self

    def until(self, key):
        while self.table.turn.character.key != key:
            self.idle()
        return self

    def finish_round(self):
        """Returns the seats that still had a turn, in order."""
        seats = []
        while self.table.turn:
            seats.append(self.table.turn.seat)
            self.idle()
        return seats

    def refusal(self, text):
        with pytest.raises(Refusal) as refused:
            self.play(text)
        return plain([GAME.presenter.wording.refusal(refused.value, VOICE)])

    def coins(self, seat):
        return self.table.players[seat].coins

    def hand(self, seat):
        return tuple(self.state.hands[seat])

    def score(self, seat):
        return scoring.total(self.table, seat)

    def view(self, seat=None):
        return RULES.view(self.state, seat)

    def story(self, viewer=None):
        return plain(GAME.presenter.narrator.story(visible(self.events, viewer), VOICE))

    def recap(self, seat):
        seen = visible(self.events, seat)
        return plain(GAME.presenter.recap.recap(self.view(seat), seen, VOICE)).splitlines()

    def panel(self, seat, draft=None, voice=VOICE):
        decision = RULES.decision(self.state, seat)
        return GAME.presenter.panel.screen(self.view(seat), decision, draft, voice)


def crowded(character):
    """Seven players, of whom A acts with 30 cards and coins for any, against large cities."""
    others = [who.key for who in CLASSIC_CAST if who.key not in (character, "bishop")]
    scene = Scene(7, down="bishop", target_districts=10).draft(" ".join((character, *others)))
    scene.until(character).set(A, coins=30, hand=" ".join(THIRTY))
    scene.set(A, city=" ".join(WORKSHOPS))
    for seat in range(1, 7):
        scene.set(seat, city=" ".join(THE_REST[seat - 1 : 30 : 6]), hand="")
    return scene.stack(" ".join(THE_REST[30:]))


def played(seats, seed):
    """Each decision of a game among computers: the view, the decision, and what is news."""
    chance = FastChance(seed)
    state, events = RULES.start(seats, RULES.settle(seats, {}), chance)
    log, told = list(events), [0] * seats
    while decisions := RULES.decisions(state):
        (decision,) = decisions
        seat, view = decision.seat, RULES.view(state, decision.seat)
        yield view, decision, visible(log[told[seat] :], seat)
        told[seat] = len(log)
        log += RULES.play(state, seat, computer.normal(view, decision, chance), chance).events
