"""The choices of a card that is being carried out, each labelled with what it would meet."""

from collections.abc import Sequence

from bot.engine import Buttons, Choice, Decision, Move, Screen, Voice, mark
from bot.games.colt_express.presenter import names, signs, wording
from bot.games.colt_express.rules import actions, moves
from bot.games.colt_express.rules.components import Bandit
from bot.games.colt_express.rules.train import Spot, car_of, inside, is_roof
from bot.games.colt_express.rules.view import View

_QUESTIONS = {
    "move": mark("**Where does {bandit} move?**"),
    "fire": mark("**Whom does {bandit} shoot?**"),
    "rob": mark("**What does {bandit} take?**"),
    "pickpocket": mark("**Which purse does {bandit} steal?**"),
    "marshal": mark("**Where does the Marshal go?**"),
}
_PUNCH_QUESTIONS = (
    mark("**Whom does {bandit} punch?**"),
    mark("**What does {victim} drop?**"),
    mark("**Where does {victim} land?**"),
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
        choices.append(Choice(wording.on_button(label, view, move, voice), move, sign=sign))
    asked = voice.say(_QUESTIONS[decision.kind], bandit=names.bandit(view.actor.bandit, voice))
    return Screen([asked], [Buttons(choices)])


def _option(view: View, move: Move, voice: Voice) -> tuple[str, str]:
    (word,) = move.args
    match move.verb:
        case "move":
            return _destination(view, inside(int(word)) + is_roof(view.actor.spot), voice)
        case "marshal":
            car = int(word)
            chased = "".join(signs.BANDITS[f.bandit] for f in view.train.at(inside(car)))
            return f"{names.car(car, voice)} {chased}".strip(), _arrow(car < view.train.marshal)
        case "fire":
            return _target(view, word, voice)
    return names.loot_word(word, voice), names.loot_sign(word)


def _destination(view: View, spot: Spot, voice: Voice) -> tuple[str, str]:
    train = view.train
    if spot == inside(train.marshal):
        there = signs.MARSHAL + signs.WOUND
    else:
        there = names.loot_in_brief(train.loot[spot])
    return f"{names.car(car_of(spot), voice)} {there}".strip(), _arrow(spot < view.actor.spot)


def _arrow(forward: bool) -> str:
    return signs.FORWARD if forward else signs.BACKWARD


def _target(view: View, name: str, voice: Voice) -> tuple[str, str]:
    figure = view.train.figure(name)
    label = f"{names.bandit(name, voice)} {names.wealth(figure.loot)}"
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
                label = wording.on_button(label, view, move, voice)
                choices.append(Choice(label, move, sign=sign))
            case _:
                choices.append(Choice(f"{label}…", Move("punch", begun), sign=sign, part=True))
    victim, word, _ = fitting[0].args
    who = {"bandit": names.bandit(view.actor.bandit, voice), "victim": names.bandit(victim, voice)}
    lines = [voice.say(_PUNCH_QUESTIONS[part], **who)]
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
