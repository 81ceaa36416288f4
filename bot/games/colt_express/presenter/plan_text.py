"""A plan read back, and why it stopped."""

from bot.engine import Voice, mark
from bot.games.colt_express.policy import aims, orders
from bot.games.colt_express.policy.aims import Stop
from bot.games.colt_express.policy.orders import Plan
from bot.games.colt_express.presenter import names, panel, signs
from bot.games.colt_express.rules import moves
from bot.games.colt_express.rules.components import Action, Bandit, Card
from bot.games.colt_express.rules.view import SeenCard, View

_USUAL_AIMS = {
    Action.MOVE: mark("Where my later cards pay best"),
    Action.FIRE: mark("The richest rival"),
    Action.ROB: mark("The best loot"),
    Action.PUNCH: mark("The rival with the best loot"),
    Action.MARSHAL: mark("Onto rivals, away from me"),
}
_DIRECTIONS = {
    moves.FORWARD: (mark("Towards the engine"), mark("Furthest to the engine"), signs.FORWARD),
    moves.BACKWARD: (mark("Towards the last car"), mark("Furthest to the rear"), signs.BACKWARD),
}
_STOPPED_CARDS: dict[str, str] = {
    Stop.CARD_GONE: mark("{card} can no longer be played."),
    Stop.WASTED: mark("{card} would probably find nothing, after the cards played since."),
    Stop.DISPLACED: mark("{card} would probably find you elsewhere, after the cards played since."),
}
_STOPPED_MOVES: dict[str, str] = {
    Stop.OUT_OF_REACH: mark("{card}: that is out of reach."),
    Stop.MARSHAL_IN_THE_WAY: mark("{card}: the Marshal stands there."),
}


def aim_label(card: Card, aim: str, voice: Voice) -> tuple[str, str]:
    """The label and the sign of an aim."""
    if aim == aims.USUAL:
        return voice.say(_USUAL_AIMS[card.action]), signs.ACTIONS[card.action]
    if aim == aims.ASK:
        return voice.say("Ask me"), "🔔"
    if aim in _DIRECTIONS:
        one_car, furthest, sign = _DIRECTIONS[aim]
        return voice.say(furthest if card.action is Action.MOVE else one_car), sign
    if aim.isdigit():
        return names.car(int(aim), voice), signs.CAR if int(aim) else signs.LOCOMOTIVE
    if card.action is Action.FIRE:
        label = mark("{bandit}, else the richest")
    else:
        label = mark("{bandit}, else the best loot")
    return voice.say(label, bandit=names.bandit(aim, voice)), signs.BANDITS[Bandit(aim)]


def card_in_turn(view: View, plan: Plan, seen: SeenCard, voice: Voice) -> str:
    """A turn of speeding up can hold the same card twice, and then the two are numbered."""
    assert seen.card
    turn, card = view.schedule[seen.slot].turn, names.card(seen.card, voice)
    every = orders.own_cards(plan, view)
    alike = [its for its in every if its.card == seen.card and view.schedule[its.slot].turn == turn]
    if len(alike) > 1:
        card = f"{card} ({alike.index(seen) + 1}/{len(alike)})"
    return voice.say("Turn {turn}: {card}", turn=turn + 1, card=card)


def usual_aims(voice: Voice) -> str:
    """What the usual aims do, as small print."""
    told = voice.say(
        "Move where later cards pay best, fire at the richest, take the best loot, punch it off "
        "a rival, and send the Marshal onto rivals."
    )
    return f"-# {told}"


def sentences(view: View, plan: Plan, voice: Voice) -> list[str]:
    plan, told = orders.current(plan, view), []
    if plan.plays:
        labels = (panel.card_label(view, play.move, voice) for play in plan.plays)
        order = " → ".join(names.signed(sign, label).strip() for label, sign in labels)
        told.append(voice.say("You will play, in order: {cards}", cards=order))
    own = {(aim.slot, aim.card) for aim in plan.aims}
    for seen in orders.own_cards(plan, view):
        if seen.card and (seen.slot, seen.card) in own:
            aim, _ = aim_label(seen.card, plan.aim_for(seen), voice)
            told.append(f"{card_in_turn(view, plan, seen, voice)} → {aim}")
    if plan.usual:
        told += [voice.say(_scope(plan)), usual_aims(voice)]
    if plan.keeps_actions:
        told.append(voice.say("You will keep your action cards and discard your bullets."))
    return told


def _scope(plan: Plan) -> str:
    if plan.usual_always:
        return mark("Your other cards, every round:") if plan.aims else mark("In every robbery:")
    return mark("Your other cards, this round:") if plan.aims else mark("In this robbery:")


def stopped(reason: str, voice: Voice) -> str:
    """Why a plan stopped. The first release stored this without the words of the card or aim."""
    kind, *words = reason.split()
    if kind in _STOPPED_MOVES:
        move = Card(Action.MOVE)
        named = [names.card(move, voice), *(aim_label(move, aim, voice)[0] for aim in words)]
        return voice.say(_STOPPED_MOVES[kind], card=" → ".join(named))
    card = moves.CARD_NAMED.get(tuple(words))
    name = names.signed_card(card, voice) if card else voice.say("Your next card")
    why = voice.say(_STOPPED_CARDS[kind], card=name)
    return voice.say("{why} Any cards planned after it were dropped too.", why=why)
