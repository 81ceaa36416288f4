"""Scenes of the 2016 edition, with whichever cards a test needs."""

from bot.engine import Move, ScriptedChance
from bot.games.citadels.rules import casts, draft, rounds
from bot.games.citadels.rules.components import CLASSIC_CAST, District
from bot.games.citadels.rules.play import Play
from tests.games.citadels.scene import A, Scene, cast

QUIET = (
    *("coins", "end", "kill nobody", "rob nobody", "warrants nobody", "threats nobody"),
    *("warrant pass", "bribe pay", "threat pass", "theater nobody"),
)


class Revised(Scene):
    """The draft is over: `picks` lists what was kept, in order. Other ranks are the classic ones.

    `also` adds characters that nobody holds. The first of those is face down, and the others
    face up as far as there is room. Every purple district is in the game but the Stables, which
    would keep every turn open. `players` gives what seats hold, as for `Scene.set`.
    """

    def __init__(self, picks, players=(), *, seats=None, also="", crown=A, deck=None, **options):
        kept, spare = cast(picks), cast(also)
        super().__init__(seats or len(kept), edition="2016", deck=deck, down=None, **options)
        by_rank = {who.rank: who for who in (*CLASSIC_CAST, *self.table.cast, *spare, *kept)}
        self.table.cast = tuple(by_rank[rank] for rank in sorted(by_rank))
        self.table.uniques = tuple(card for card in casts.UNIQUES if card is not District.STABLES)
        self.table.crown = crown
        for seat, holdings in dict(players).items():
            self.set(seat, **holdings)
        out = list(dict.fromkeys([*spare, *(who for who in self.table.cast if who not in kept)]))
        count = draft.face_up_count(len(self.table.players), len(self.table.cast))
        up = [who for who in out[1:] if who.rank != 4][:count]
        down = [who for who in out if who not in up]
        self.chance = ScriptedChance({"face-up": up, "face-down": down[:2]}, self.chance)
        rounds.begin(play := Play(self.state, self.chance), 1)
        self.events = play.log
        self.draft(picks)
        self.chance.script.clear()

    def idle(self):
        """The acting player takes coins and does no more than they must."""
        turn = self.table.turn
        while self.table.turn is turn:
            allowed = (text for text in QUIET if self.decision.allows(Move.parse(text)))
            self.play(next(allowed, str(self.decision.moves[0])))
        return self

    @property
    def asked(self):
        return self.decision.seat, self.decision.kind

    def purses(self, *seats):
        return [self.coins(seat) for seat in seats]

    def held(self, seat):
        return " ".join(card.key for card in self.hand(seat))

    def city(self, seat):
        return " ".join(built.key for built in self.table.players[seat].buildings)

    def verbs(self):
        return {move.verb for move in self.decision.moves}

    def pile(self):
        return " ".join(card.key for card in self.deck)
