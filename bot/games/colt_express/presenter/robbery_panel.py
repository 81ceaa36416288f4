"""The choices of a card that is being carried out, each labelled with what it would meet."""

from collections.abc import Sequence

from bot.engine import Buttons, Choice, Decision, Move, Screen, Voice, mark
from bot.games.colt_express.policy import tactics
from bot.games.colt_express.presenter import consequences, names, signs, wording
from bot.games.colt_express.rules import actions, moves
from bot.games.colt_express.rules.components import Action, Bandit, Card
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.train import Spot, inside, is_roof
from bot.games.colt_express.rules.view import View

_QUESTIONS = {
    # To a player with one bandit, and to a team.
    "move": (mark("**Where do you move?**"), mark("**Where does {bandit} move?**")),
    "fire": (mark("**Whom do you shoot?**"), mark("**Whom does {bandit} shoot?**")),
    "rob": (mark("**What do you take?**"), mark("**What does {bandit} take?**")),
    "pickpocket": (
        mark("**Which purse do you steal?**"),
        mark("**Which purse does {bandit} steal?**"),
    ),
    "marshal": (mark("**Where does the Marshal go?**"),) * 2,
}
_PUNCH_QUESTIONS = (
    (mark("**Whom do you punch?**"), mark("**Whom does {bandit} punch?**")),
    (mark("**What does your punch make {victim} drop?**"),) * 2,
    (mark("**Where does your punch send {victim}?**"),) * 2,
)
_LIMITS = {
    "move": mark("A Move goes one car inside, or up to {reach} on the roof. It cannot stay put."),
    "marshal": mark("The Marshal must walk exactly one car."),
    "rob": mark("You can take only what lies where you stand."),
}


def question(view: View, decision: Decision, draft: Move | None, voice: Voice) -> Screen:
    if decision.kind == "punch":
        return _punch(view, decision.moves, draft, voice)
    choices = []
    for move in decision.moves:
        label, sign = _option(view, move, voice)
        choices.append(_final(view, move, label, sign, voice))
    bandit = names.bandit(view.actor.bandit, voice)
    asked = voice.say(_QUESTIONS[decision.kind][view.teams], bandit=bandit)
    return Screen([*_still_to_come(view, voice), asked], [Buttons(choices)])


def _still_to_come(view: View, voice: Voice) -> list[str]:
    """The bandit's later cards, which decide where it is good to stand."""
    if view.phase is not Phase.ROBBERY or view.current_card.action is not Action.MOVE:
        return []
    later = tactics.own_actions(view.actor, view.pending[1:])
    cards = " → ".join(names.signed_card(Card(action), voice) for action in later)
    return [voice.say("Next comes your {cards}.", cards=cards)] if later else []


def _final(view: View, move: Move, label: str, sign: str, voice: Voice) -> Choice:
    note = voice.say("ends game") if consequences.ends_game(view, move) else ""
    return Choice(consequences.noted(label, note), move, sign=sign)


def _option(view: View, move: Move, voice: Voice) -> tuple[str, str]:
    (word,) = move.args
    match move.verb:
        case "move":
            return _destination(view, inside(int(word)) + is_roof(view.actor.spot), voice)
        case "marshal":
            return _patrol(view, int(word), voice), _arrow(int(word) < view.train.marshal)
        case "fire":
            return _target(view, word, voice)
    return names.loot_word(word, voice), names.loot_sign(word)


def _patrol(view: View, car: int, voice: Voice) -> str:
    chased = view.train.at(inside(car))
    if any(figure.seat == view.seat for figure in chased):
        return consequences.noted(names.car(car, voice), voice.say("hits you"))
    faces = "".join(signs.BANDITS[figure.bandit] for figure in chased)
    return f"{names.car(car, voice)} {faces}".strip()


def _destination(view: View, spot: Spot, voice: Voice) -> tuple[str, str]:
    train = view.train
    if spot == inside(train.marshal):
        there = signs.MARSHAL + signs.WOUND
    else:
        there = names.loot_in_brief(train.loot[spot])
    return f"{names.spot_label(spot, voice)} {there}".strip(), _arrow(spot < view.actor.spot)


def _arrow(forward: bool) -> str:
    return signs.FORWARD if forward else signs.BACKWARD


def _target(view: View, name: str, voice: Voice) -> tuple[str, str]:
    figure = view.train.figure(name)
    own = figure.seat == view.seat
    label = (
        f"{wording.target(view, name, voice)} {'' if own else names.wealth(figure.loot)}".strip()
    )
    return label, signs.BANDITS[figure.bandit]


def _punch(view: View, offered: Sequence[Move], draft: Move | None, voice: Voice) -> Screen:
    """Ask for the victim, the token and the direction, leaving out a part with one answer."""
    chosen = draft.args if draft and draft.verb == "punch" and len(draft.args) < 3 else ()
    fitting = _beginning_with(chosen, offered) or offered
    part = next((part for part in range(2) if len({move.args[part] for move in fitting}) > 1), 2)
    choices = []
    for begun in dict.fromkeys(move.args[: part + 1] for move in fitting):
        label, sign = _punch_part(view, begun, voice)
        match _beginning_with(begun, fitting):
            case [move]:
                choices.append(_final(view, move, label, sign, voice))
            case _:
                choices.append(Choice(f"{label}…", Move("punch", begun), sign=sign, part=True))
    victim, word, _ = fitting[0].args
    who = {
        "bandit": names.bandit(view.actor.bandit, voice),
        "victim": wording.target(view, victim, voice),
    }
    lines = [voice.say(_PUNCH_QUESTIONS[part][view.teams], **who)]
    if part == 2 and word != moves.NOTHING:
        loot = names.loot_word(word, voice)
        lines.insert(0, voice.say("{victim} drops: {loot}", loot=loot, **who))
    return Screen(lines, [Buttons(choices)])


def _beginning_with(args: tuple[str, ...], offered: Sequence[Move]) -> list[Move]:
    return [move for move in offered if move.args[: len(args)] == args]


def _punch_part(view: View, begun: tuple[str, ...], voice: Voice) -> tuple[str, str]:
    word = begun[-1]
    if len(begun) == 1:
        return _target(view, word, voice)
    if len(begun) == 2:
        return names.loot_word(word, voice), names.loot_sign(word)
    return _destination(view, view.actor.spot + moves.STEP[word], voice)


def why_not(view: View, decision: Decision, voice: Voice) -> list[str]:
    if decision.kind in _LIMITS:
        return [voice.say(_LIMITS[decision.kind], **names.FIGURES)]
    train, actor = view.train, view.actor
    if decision.kind == "fire":
        reached = actions.in_sight(train, actor, actor.spot)
        otherwise = mark("{bandit} is not in your line of fire.")
    else:
        reached = train.at(actor.spot)
        otherwise = mark("{bandit} is not standing with you.")
    targets = {actor.bandit, *(Bandit(move.args[0]) for move in decision.moves)}
    spared = mark("{bandit} is spared while there is another target.")
    return [
        voice.say(spared if f in reached else otherwise, bandit=names.bandit(f.bandit, voice))
        for f in train.figures
        if f.bandit not in targets
    ]
