"""What Citadels' orders allow, worked out apart from the planner, for the shared suite."""

from collections import defaultdict

from bot.games.citadels.presenter import names
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, DISTRICT_BY_KEY
from tests.games.citadels.scene import VOICE


def kind_of(order):
    return f"the turn as the {order.args[0]}" if order.verb in ("turn", "power") else order.verb


class Reading:
    def __init__(self):
        self.ranking, self.graveyard = [], None
        self.turns = defaultdict(dict)
        """The orders by round and character."""

    def give(self, order, view):
        number = view.table.round.number
        match order.verb, *order.args:
            case "rank", who:
                self.ranking.append(who)
            case "graveyard", wish:
                self.graveyard = wish
            case "turn", who, action, build:
                self.turns[number, who] |= {"action": action, "build": build}
            case "power", who, *words:
                self.turns[number, who]["power"] = tuple(words)
            case "forget", "ranking":
                self.ranking = []
            case "forget", "graveyard":
                self.graveyard = None
            case "forget", who:
                del self.turns[number, who]

    def check(self, view, decision, answer, told):
        if (move := answer.move) is None:
            return
        if decision.kind in ("pick", "discard"):
            self._draft(view, decision, move, told)
        elif decision.kind == "graveyard":
            assert self._graveyard(view, move) in told
        else:
            character = view.table.acting.character
            (line,) = [it for it in told.splitlines() if f"As the {character.key.title()}:" in it]
            orders = self.turns[view.table.round.number, character.key]
            assert self._turn(view, orders, move) in line

    def _draft(self, view, decision, move, told):
        """The rest of a ranking is filled in, so only the read-back has its order."""
        start = f"Round {view.table.round.number}: take the first left of "
        shown = told.split(start)[1].split(".")[0].lower().split(" › ")
        assert "rest" in self.ranking or set(shown) <= set(self.ranking)
        pack = [each.args[0] for each in decision.moves]
        left = [who for who in shown if who in pack]
        if move.verb == "pick":
            assert move.args[0] == left[0]
        else:
            assert len(left) == len(pack) and move.args[0] == left[-1] and "Discard" in told

    def _graveyard(self, view, move):
        assert self.graveyard
        wanted = self.graveyard == "new" and is_new(view, view.table.rubble)
        assert (move.args[0] == "recover") == wanted
        return "pay 1 coin" if self.graveyard == "new" else "never take"

    def _turn(self, view, orders, move):
        """Checks a move, and returns words that the read-back must have had."""
        power = orders.get("power")
        match move.verb, *move.args:
            case ("coins" | "draw",):
                assert orders["action"] == move.verb
                return "Take 2 coins" if move.verb == "coins" else "Draw"
            case "keep", *kept:
                new = [card for card in view.drawn if is_new(view, card)]
                assert orders["action"] == "draw"
                assert not new or max(c.cost for c in new) in [c.cost for c in new if c in kept]
                return "You keep the costliest"
            case "build", key:
                return self._build(view, orders, DISTRICT_BY_KEY[key])
            case "kill" | "rob", who:
                assert power == ("nothing" if who == "nobody" else who,)
                target = who if who == "nobody" else f"the {who.title()}"
                return f"{move.verb.title()} {target}"
            case "swap", seat:
                assert power == (seat,)
                return "Swap hands"
            case "exchange", *cards:
                assert power == ("spares",) and not view.table.settings.allow_duplicates
                city = view.table.players[view.me].city
                assert all(c in city or view.hand.count(c) > cards.count(c) for c in cards)
                return "Redraw"
            case "destroy", seat, key if power == ("free",):
                assert DISTRICT_BY_KEY[key].cost == 1 and int(seat) - 1 != view.me
                return "Destroy for free"
            case "destroy", seat, key:
                assert power == (seat, key)
                card = DISTRICT_BY_KEY[key]
                return f"{names.district(card, VOICE)} for {card.cost - 1} coin"
            case ("end",):
                has_choice = view.table.acting.character.key not in ("king", "bishop", "merchant")
                assert orders["action"] and (power or not has_choice)
                return ""
        raise AssertionError("No order allows this")

    def _build(self, view, orders, card):
        table = view.table
        assert orders["build"] != "nothing"
        wish = orders["power"][0] if table.acting.builds else orders["build"]
        if wish == card.key:
            return f"build the {names.district(card, VOICE)} for {card.cost} coin"
        named = [
            word
            for (number, who), other in self.turns.items()
            if number == table.round.number and CHARACTER_BY_KEY[who] >= table.acting.character
            for word in (other.get("build"), *other.get("power", ()))
            if word in DISTRICT_BY_KEY and word != orders["build"]
        ]
        costs = [c.cost for c in view.hand if c.cost <= table.funds() and table.may_add(view.me, c)]
        assert named or card.cost == {"dearest": max, "cheapest": min}[wish](costs)
        assert wish in ("dearest", "cheapest")
        return "Go on building" if table.acting.builds else "the costliest you can afford"


def is_new(view, card):
    return card not in view.hand and view.table.may_add(view.me, card)
