"""What Citadels' orders allow, worked out apart from the planner, for the shared suite."""

from collections import defaultdict

from bot.games.citadels.presenter import names
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, DISTRICT_BY_KEY
from tests.games.citadels.scene import VOICE

TOPICS = ("graveyard", "warrant", "threat", "bribe", "theater", "heir")
WITHOUT_CHOICE = "king emperor patrician bishop merchant alchemist trader queen tax-collector"


def kind_of(order):
    return f"the turn as the {order.args[0]}" if order.verb in ("turn", "power") else order.verb


class Reading:
    def __init__(self):
        self.ranking, self.answers = [], {}
        self.turns = defaultdict(dict)
        """The orders by round and character."""

    def give(self, order, view):
        number = view.table.round.number
        match order.verb, *order.args:
            case "rank", who:
                self.ranking.append(who)
            case "heir", seat if len(self.answers.get("heir", ())) == 1:
                self.answers["heir"] += (seat,)
            case topic, *words if topic in TOPICS:
                self.answers[topic] = tuple(words)
            case "turn", who, action, build:
                self.turns[number, who] |= {"action": action, "build": build}
            case "power", who, *words:
                self.turns[number, who]["power"] = tuple(words)
            case "forget", "ranking":
                self.ranking = []
            case "forget", topic if topic in TOPICS:
                del self.answers[topic]
            case "forget", who:
                del self.turns[number, who]

    def check(self, view, decision, answer, told):
        if (move := answer.move) is None:
            return
        if decision.kind in ("pick", "discard"):
            self._draft(view, decision, move, told)
        elif decision.kind in TOPICS or move.verb == "crown":
            assert self._standing(view, decision, move) in told
        else:
            character = view.table.acting.character
            (line,) = [
                it for it in told.splitlines() if it.startswith(f"As the {title(character.key)}:")
            ]
            orders = self.turns[view.table.round.number, character.key]
            assert self._turn(view, orders, move) in line

    def _draft(self, view, decision, move, told):
        """The rest of a ranking is filled in, so only the read-back has its order."""
        sentence = told.split(f"Round {view.table.round.number}: take the ")[1].split(".")[0]
        listed = sentence.removeprefix("first left of ").removesuffix(", if it is left")
        shown = listed.lower().replace("x c", "x-c").split(" › ")
        assert "rest" in self.ranking or set(shown) <= set(self.ranking)
        pack = [each.args[0] for each in decision.moves]
        left = [who for who in shown if who in pack]
        if move.verb == "pick":
            assert move.args[0] == left[0]
        else:
            assert len(left) == len(pack) and move.args[0] == left[-1] and "Discard" in told

    def _standing(self, view, decision, move):
        table, topic = view.table, "heir" if move.verb == "crown" else move.verb
        wish, *more = self.answers[topic]
        match topic:
            case "graveyard":
                assert (move.args[0] == "recover") == (wish == "new" and is_new(view, table.rubble))
                return "pay 1 coin" if wish == "new" else "never take"
            case "warrant":
                wanted = wish != "nothing" and table.site.card.cost >= int(wish)
                signed = view.signed is table.acting.character
                assert (move.args[0] == "confiscate") == (wanted and signed)
            case "threat":
                real = view.real_threat is table.acting.character
                assert (move.args[0] == "reveal") == {
                    "always": True,
                    "real": real,
                    "nothing": False,
                }[wish]
            case "bribe":
                most = {"always": 1000, "nothing": -1}.get(wish) or int(wish)
                assert (move.args[0] == "pay") == (table.players[view.me].coins // 2 <= most)
            case "theater" if wish != "nothing":
                given = view.characters[{"lower": 0, "higher": -1}[more[0]]]
                assert move.args == (wish, given.key)
                del self.answers[topic]
            case "theater":
                assert move.args == ("nobody",)
            case "heir":
                assert move.args[0] == next(s for s in (wish, *more) if int(s) - 1 != table.crown)
                assert "card" not in move.args or not table.players[int(move.args[0]) - 1].coins
                return "Crown: to"
        return topic.title()

    def _turn(self, view, orders, move):
        """Checks a move, and returns words that the read-back must have had."""
        power = orders.get("power")
        match move.verb, *move.args:
            case ("coins" | "draw",):
                assert orders["action"] == move.verb
                return "coins, build" if move.verb == "coins" else "Draw"
            case "keep", *kept:
                studying = view.table.phase == "study"
                assert power == ("use",) if studying else orders["action"] == "draw"
                check_dearest_new(view, view.drawn, kept)
                return "keep the costliest"
            case "take" | "build", key if view.open_hand:
                check_dearest_new(view, view.open_hand, [key])
                return "costliest new card" if move.verb == "take" else "Build that card first"
            case "build", key:
                return self._build(view, orders, view.table.card(key))
            case "kill" | "rob" | "bewitch", who:
                assert power == ("nothing" if who == "nobody" else who,)
                target = who if who == "nobody" else f"the {title(who)}"
                return f"{move.verb.title()} {target}"
            case "swap", seat:
                assert power == (seat,)
                return "Swap hands"
            case "exchange", *_:
                assert power == ("spares",) and not view.table.settings.allow_duplicates
                cards = view.table.cards(move)
                barred = [card for card in cards if not view.table.may_add(view.me, card)]
                assert all(c in barred or view.hand.count(c) > cards.count(c) for c in cards)
                return "Redraw"
            case "destroy", seat, key if power == ("free",):
                assert view.table.building(key).cost == 1 and int(seat) - 1 != view.me
                return "Destroy for free"
            case "destroy", seat, key:
                assert power == (seat, key)
                built = view.table.building(key)
                price = "" if view.table.revised else f"{built.cost - 1} coin"
                return f"{names.building(built, VOICE)} for {price}"
            case ("end",):
                has_choice = view.table.acting.character.key not in WITHOUT_CHOICE.split()
                assert orders["action"] and (power or not has_choice)
                return ""
        return self._revised_power(view, power, move)

    def _revised_power(self, view, power, move):
        table = view.table
        match move.verb, *move.args:
            case "warrants" | "threats", "nobody":
                assert power == ("nothing",)
                return "Do not use the power"
            case "warrants" | "threats", true, *_:
                assert power == move.args
                return f"the {title(true)}"
            case "spy" | "look", seat, *colour:
                most = max(table.players[other].cards for other in table.others(view.me))
                fullest = power[0] == "fullest" and table.players[int(seat) - 1].cards == most
                assert (fullest or power[0] == seat) and list(power[1:]) == colour
                return "Spy on" if colour else "costliest new card"
            case ("foresee",) | ("give", _, _) | ("study",) | ("beautify", _):
                assert power == ("use",)
                return {"study": "Study", "beautify": "Beautify"}.get(move.verb, "give back")
            case ("build", _, "from", _) | ("pay", *_):
                assert power == ("use",)
                return "buy coins"
            case "alms", _:
                assert power
                return "Take alms"
            case "income", count:
                assert power == ("cards",) and int(count) == min(table.income_due(), table.deck)
                return "income in cards"
            case "navigate", kind:
                assert power == (kind,)
                return f"Gain 4 {kind}"
            case "seize" | "trade", *_:
                assert power in (("best",), move.args)
                return move.verb[1:]
        raise AssertionError("No order allows this")

    def _build(self, view, orders, card):
        table, player = view.table, view.table.players[view.me]
        character = table.acting.character
        assert orders["build"] != "nothing"
        goes_on = table.acting.builds or orders.get("built")
        orders["built"] = True
        wish = orders["power"][0] if goes_on and character.key == "architect" else orders["build"]
        if wish == card.key:
            assert not goes_on
            price = "" if table.revised else f"{card.cost} coin"
            return f"uild the {names.district(card, VOICE)} for {price}"
        named = [
            word
            for (number, who), other in self.turns.items()
            if number == table.round.number and CHARACTER_BY_KEY[who].rank >= character.rank
            for word in (other.get("build"), *other.get("power", ()))
            if str(word).removesuffix("-art") in DISTRICT_BY_KEY and word != orders["build"]
        ]
        held = [
            c for c in view.hand if player.price(c) <= table.funds() and table.may_add(view.me, c)
        ]
        beyond_the_limit = table.acting.builds_left <= 0
        best = {"dearest": max, "cheapest": min}[wish](c.cost for c in held)
        assert named or beyond_the_limit or card.cost == best
        return "Go on building" if goes_on else "the costliest you can afford"


def title(key):
    return key.replace("-", " ").title()


def is_new(view, card):
    return card not in view.hand and view.table.may_add(view.me, card)


def check_dearest_new(view, among, kept):
    new = [card for card in among if is_new(view, card)]
    assert not new or max(c.cost for c in new) in [c.cost for c in new if c.key in kept]
