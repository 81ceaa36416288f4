"""A game put together for one test. Spots are written `2i` and `2r`: inside, and on the roof."""

from bot.engine import FastChance, Move, ScriptedChance, fill, visible
from bot.games.colt_express import GAME
from bot.games.colt_express.rules import moves, robbery
from bot.games.colt_express.rules.cards import in_order
from bot.games.colt_express.rules.components import Bandit, LootKind, RoundCard
from bot.games.colt_express.rules.public import Phase, Queued
from bot.games.colt_express.rules.train import Loot

RULES = GAME.rules
PLAYERS = ("Ana", "Ben", "Cho", "Dev", "Eli", "Fay")


def spot(text):
    return 2 * int(text[0]) + (text[1] == "r")


def purse(value, *seen_by):
    return Loot(LootKind.PURSE, value, seen_by=seen_by)


def card(text):
    return moves.CARD_NAMED[tuple(text.split())]


class Scene:
    """A round that has just been dealt, with seat 0 first unless `first` says otherwise."""

    def __init__(self, bandits="doc belle tuco ghost", round_card="bridge", first=0, **options):
        teams = [tuple(team.split("+")) for team in bandits.split()]
        script = {"first": [first], "bandits": teams, "rounds": [round_card]}
        if len(teams) == 2:
            partners = dict(teams)
            (spare,) = {"ghost", "doc", "belle"} - set(partners.values())
            script["teams"] = [partners.get(b, spare) for b in ("tuco", "django", "cheyenne")]
        self.chance = ScriptedChance(script, FastChance(1))
        settled = RULES.settle(len(teams), options)
        self.state, events = RULES.start(len(teams), settled, self.chance)
        self.events = list(events)
        while self.state.phase in (Phase.PLACING, Phase.PICKING):
            self.play(str(self.asked.moves[0]))

    @classmethod
    def standing(cls, marshal=0, cars=4, **places):
        """These bandits and no others, on an empty train."""
        extras = [bandit for bandit in Bandit if bandit not in places]
        scene = cls(" ".join([*places, *extras][: max(cars, len(places))]))
        del scene.train.figures[len(places) :]
        scene.train.marshal, scene.train.loot = marshal, [()] * len(scene.train.loot)
        return scene.put(**places)

    @property
    def train(self):
        return self.state.train

    @property
    def asked(self):
        return RULES.decisions(self.state)[0]

    @property
    def offered(self):
        return {str(move) for move in self.asked.moves}

    def __getitem__(self, bandit):
        return self.train.figure(bandit)

    def where(self, bandit):
        return f"{self[bandit].spot // 2}{'ir'[self[bandit].spot % 2]}"

    def money(self, bandit):
        return sum(token.value for token in self[bandit].loot)

    def put(self, **places):
        for bandit, place in places.items():
            self[bandit].spot = spot(place)
        return self

    def hold(self, seat, *cards):
        """Swap a seat's hand for these cards."""
        player = self.state.players[seat]
        player.deck += player.hand
        player.hand = in_order(map(card, cards))
        for held in player.hand:
            if held in player.deck:
                player.deck.remove(held)

    def play(self, *typed, seat=None):
        for text in typed:
            mover = self.asked.seat if seat is None else seat
            step = RULES.play(self.state, mover, Move.parse(text), self.chance)
            self.events += step.events
        return step

    def resolve(self, bandit, action):
        """Carry out one card, as far as it goes without a choice. The round does not end."""
        figure = self[bandit]
        own = f"{action} {bandit}" if self.state.teams else action
        self.state.queue = [Queued(figure.seat, card(own), 0)]
        self.state.resolved, self.events = 0, []
        robbery.begin(self.state, self.chance, self.events)
        return self

    def choose(self, text):
        """Answer the card that `resolve` stopped at."""
        assert text in self.offered
        robbery.answer(self.state, self.asked.seat, Move.parse(text), self.chance, self.events)
        return self

    def strike(self, round_card):
        self.state.rounds[-1], self.state.waiting = RoundCard(round_card), []
        robbery.end_round(self.state, self.chance, self.events)
        return self

    def final_scores(self):
        self.state.phase = Phase.OVER
        return RULES.result(self.state)

    def view(self, seat):
        return RULES.view(self.state, seat)

    def story(self, viewer=None):
        lines = GAME.presenter.narrator.story(visible(self.events, viewer), GAME.voice())
        return [fill(line, PLAYERS) for line in lines]

    def panel(self, seat, draft=None):
        decision = RULES.decision(self.state, seat)
        draft = draft and Move.parse(draft)
        return GAME.presenter.panel.screen(self.view(seat), decision, draft, GAME.voice())


def plain(lines):
    return [line.replace("\N{NO-BREAK SPACE}", " ") for line in lines]


def labels(screen):
    return [choice.label for control in screen.controls for choice in control.choices]
