"""What Tokaido's orders allow, worked out apart from the planner, for the shared suite."""

from bot.engine import Move
from bot.games.tokaido.rules import prices
from bot.games.tokaido.rules.components import DISH_PRICE

USUAL = {
    "keep": "2",
    "temple": "rank",
    "shop": "points",
    "meal": "thrifty",
    "choices": "points",
    "neutral": "nearest",
    "crossroads": "points",
    "extra_turn": "decline",
}
USUAL_ACTIVITIES = ("souvenirs", "work", "panorama", "spring", "encounter")
AMULETS = {"friendship", "hospitality", "devotion"}


def kind_of(order):
    return "for the whole game" if order.verb in ("usual", "set") else "stops"


class Reading:
    def __init__(self):
        self.stops, self.orders, self.by_hand = [], {}, None

    def give(self, order, view):
        here = view.table.positions[view.me]
        inn = view.table.road.next_inn[here]
        stops = [at for at in self.stops if at > here]
        match order.verb, *order.args:
            case "add", word:
                stops.append(int(word))
            case "route", _:
                stops += range(here + 1, inn + 1)
            case "skip", word:
                stops = [at for at in stops if at != int(word)]
            case ("clear",):
                stops = []
            case ("usual",):
                keep = {"keep": "1"} if view.table.settings.crossroads else {}
                self.orders = USUAL | keep | self.orders
            case "set", topic, answer:
                self.orders[topic] = answer
        self.stops = [at for at in stops if at != inn] + [inn] * (inn in stops)

    def check(self, view, decision, answer, told):
        if (move := answer.move) is None:
            self.by_hand = decision.turn if decision.kind == "go" else self.by_hand
            return
        if decision.kind not in ("go", "neutral", "vitality"):
            assert self.by_hand != decision.turn, "The player came here by hand"
        self.view, self.decision = view, decision
        self.spare = view.player.coins - int(self.orders.get("keep", 0))
        if used := {*AMULETS, "fortune"} & set(move.args):
            (amulet,) = used
            assert self.order("amulets") == "use" and amulet.title() in told
            move = getattr(self, f"_{amulet}")(move)
        assert move is None or getattr(self, f"_{decision.kind}")(move) in told

    def order(self, topic):
        answer = self.orders.get(topic, "ask")
        assert answer != "ask", f"No order for '{topic}'"
        return answer

    def offered(self, verb):
        return [m for m in self.decision.moves if m.verb == verb and not AMULETS & set(m.args)]

    # Each checks the use of an amulet, and returns what the other orders must account for.

    def _fortune(self, move):
        assert self.by_hand != self.decision.turn
        assert max(self.stops) > self.view.table.positions[self.view.me]

    def _hospitality(self, move):
        self.order("meal")
        new = set(self.view.offer) - set(self.view.player.meals)
        assert not self.view.table.turn.purchases
        assert DISH_PRICE[move.args[0]] == max(DISH_PRICE[dish] for dish in new)

    def _devotion(self, move):
        return Move(move.verb, move.args[:-1])

    # Each checks a move, and returns words that the read-back must have had.

    def _go(self, move):
        stops = self.view.table.road.stops
        legal = [int(each.args[0]) for each in self.offered("go")]
        usable = [at for at in legal if self.spare > 0 or stops[at] not in ("village", "temple")]
        assert str(move) == f"go {next(at for at in self.stops if at in usable)}"
        return move.args[0]

    def _neutral(self, move):
        self.order("neutral")
        *spaces, inn = [int(each.args[0]) for each in self.offered("neutral")]
        here = self.view.table.positions[self.view.me]
        clear = [at for at in spaces if at not in self.stops or at <= here]
        assert int(move.args[0]) == min([*clear, inn])
        return "nearest space"

    def _vitality(self, move):
        takes = self.order("extra_turn") == "take"
        assert (move.verb == "use") == (takes and "vitality" in self.view.amulets)
        return "Use Vitality" if takes else "No extra turn"

    def _activity(self, move):
        table, stop = self.view.table, self.view.table.stop_of(self.view.me)
        for_points = table.settings.crossroads and self.order("crossroads") == "points"
        if stop == "temple":
            wish = self.order("temple")
            if move.verb == "donate":
                assert int(move.args[0]) <= min(self.spare, 3 if wish == "rank" else int(wish))
                return "⛩️ Give"
        if stop == "encounter" and for_points:
            assert "calligraphy" not in [each.args[0] for each in self.offered("choose")]
            return "Ask me if I can buy calligraphy"
        if move.verb == "pass":
            assert table.turn.begun
            return "No gaming or amulet" if for_points else "usual activity"
        word = move.args[0]
        if word in USUAL_ACTIVITIES:
            assert stop != "village" or not for_points or self.order("shop")
            return str(table.positions[self.view.me])
        if word == "cherry" and stop not in self.view.player.unfinished():
            return str(table.positions[self.view.me])  # all that is left to do there
        assert for_points
        if move.verb == "buy":
            assert self.order("shop") == "points"
            assert sum(prices.basket_costs(self.view.player, move.args)) <= self.spare
            assert prices.basket_points(self.view.player, move.args) >= 7
            return "Pay for a legendary object worth 7+"
        if word == "bathhouse":
            assert self.spare > 0 and table.positions[self.view.me] > table.road.inns[3]
            return "Pay 1 coin for a bathhouse only after the third inn"
        assert word == "cherry" and self.view.player.panoramas[stop] == 0
        return "cherry tree"

    def _souvenirs(self, move):
        player, shops = self.view.player, self.order("shop") == "points"
        baskets = [each.args for each in self.offered("buy")] if shops else []
        within = [it for it in baskets if sum(prices.basket_costs(player, it)) <= self.spare]
        if move.verb == "pass":
            assert not within
            return "costs 1 coin" if self.view.table.settings.village_toll else "🏘️"
        best = max(prices.basket_points(player, basket) for basket in within)
        assert move.args in within and prices.basket_points(player, move.args) == best
        second = self.view.table.settings.crossroads and self.orders.get("crossroads") == "points"
        return "else souvenirs" if second else "Pay for the souvenirs"

    def _meal(self, move):
        wish, table = self.order("meal"), self.view.table
        costs = [DISH_PRICE[each.args[0]] for each in self.offered("eat")]
        if table.turn.purchases or not costs:
            assert move.verb == "pass"
        else:
            is_last = table.positions[self.view.me] == table.road.inns[-1]
            pick = max if wish == "dearest" or (wish == "thrifty" and is_last) else min
            assert DISH_PRICE[move.args[0]] == pick(costs)
        return "🏮 Buy the"

    def _free_meal(self, move):
        self.order("meal")
        assert (move.verb == "eat") == (self.view.free_meal not in self.view.player.meals)
        return "free meal"

    def _bet(self, move):
        self.order("choices")
        assert (move.verb == "bet") == (self.spare > 0)
        return "Bet 1 coin"

    def _panorama(self, move):
        self.order("choices")
        return "best panorama or encounter"

    _encounter = _panorama
