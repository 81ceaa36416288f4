"""What Colt Express's orders allow, worked out apart from the planner, for the shared suite."""

from bot.games.colt_express.rules.train import car_of

USUAL = {
    "move": "Move where later cards pay best",
    "fire": "fire at the richest",
    "rob": "take the best loot",
    "punch": "punch it off",
    "marshal": "send the Marshal",
}
UNSEEN_PURSE = 360


def kind_of(order):
    return "cards" if order.verb == "next" else "for the whole game"


class Reading:
    def __init__(self):
        self.plays, self.aims, self.usual, self.keeps = [], {}, None, False

    def give(self, order, view):
        match order.verb, *order.args:
            case "next", number, slot, *move:
                self.plays.append((number, slot, *move))
            case "back", *_:
                self._drop([self.plays.pop()])
            case "aim", *card, aim:
                self.aims[tuple(card)] = aim
            case "usual", when:
                self.usual = when
            case "keeping", when:
                self.keeps = when == "always"

    def _drop(self, plays):
        for number, slot, _, *card in plays:
            self.aims.pop((number, slot, *card), None)

    def check(self, view, decision, answer, told):
        number, move = str(len(view.rounds)), answer.move
        if decision.kind in ("slot", "cover") and answer.stopped:
            self._drop(self.plays)
            self.plays = []
        if move is None:
            return
        is_usual = self.usual in ("always", number)
        if decision.kind in ("slot", "cover"):
            self.plays.remove((number, str(view.slot), move.verb, *move.args))
            assert "You will play" in told
        elif decision.kind == "keep":
            actions = [card.action for card in view.hand if card.action != "bullet"]
            assert self.keeps and sorted(move.args) == sorted(actions)
            assert "keep your action cards" in told
        elif decision.kind == "pickpocket":
            assert is_usual and USUAL["rob"] in told
        else:
            seen = view.pending[0]
            aim = self.aims.get((number, str(seen.slot), *seen.card.words))
            if aim is None:
                assert is_usual and USUAL[move.verb] in told
            else:
                assert f"Turn {view.schedule[seen.slot].turn + 1}: " in told
            check_aim(view, decision, move, aim or "usual")


def check_aim(view, decision, move, aim):
    assert aim != "ask"
    targets = [each.args[0] for each in decision.moves]
    if aim in ("forward", "backward"):
        cars = [car_of(view.actor.spot)] * (move.verb == "move") + [*map(int, targets)]
        assert int(move.args[0]) == (min if aim == "forward" else max)(cars)
    elif aim.isdigit() or aim in targets:
        assert move.args[0] == aim
    elif move.verb in ("fire", "punch"):
        rivals = [f for f in map(view.train.figure, targets) if f.seat != view.me]
        rate = sum if move.verb == "fire" else max
        wealth = {f.bandit: rate([0, *(worth(t, view.me) for t in f.loot)]) for f in rivals}
        assert not rivals or wealth[move.args[0]] == max(wealth.values())
    elif move.verb == "rob":
        worths = {t.word(view.me): worth(t, view.me) for t in view.train.loot[view.actor.spot]}
        assert worths[move.args[0]] == max(worths.values())


def worth(token, seat):
    is_known = token.value and (token.public or seat in token.seen_by)
    return token.value if is_known else UNSEEN_PURSE
