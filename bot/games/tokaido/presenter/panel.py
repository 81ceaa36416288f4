"""A seat's private screen: what this choice needs, the question, and the moves."""

from collections.abc import Iterator, Sequence

from bot.engine import (
    Buttons,
    Choice,
    Control,
    Decision,
    Move,
    Refusal,
    Screen,
    Voice,
    mark,
)
from bot.games.tokaido.presenter import (
    consequences,
    controls,
    move_labels,
    names,
    panel_text,
    signs,
    wording,
)
from bot.games.tokaido.presenter.card_texts import explained
from bot.games.tokaido.rules import moves, refusals
from bot.games.tokaido.rules.components import (
    ITEM_PRICE,
    MEAL_POINTS,
    TEMPLE_RANKS,
    Activity,
    Amulet,
)
from bot.games.tokaido.rules.public import NEUTRAL, Phase
from bot.games.tokaido.rules.road import END
from bot.games.tokaido.rules.view import View

_QUESTIONS = {
    Phase.PICK: mark("**Who will you travel as?**"),
    Phase.GO: mark("**Where to?**"),
    Phase.NEUTRAL: mark("**Which stop will the neutral traveller block?**"),
    Phase.ACTIVITY: mark("You have {coins}. **What will you do?**"),
    Phase.SOUVENIRS: mark("You have {coins}. **What will you buy?**"),
    Phase.AMULET: mark("**Which amulet?**"),
    Phase.CALLIGRAPHY: mark("**Which calligraphy?**"),
    Phase.ENCOUNTER: mark("**Whom will you meet?**"),
    Phase.PANORAMA: mark("**Which panorama will you add to?**"),
    Phase.VITALITY: mark("You are in front. **Take another turn?**"),
    Phase.BET: mark("You have {coins}. **Will you bet before your meal?**"),
    Phase.FREE_MEAL: mark("**Will you have {dish} for free?**"),
    Phase.MEAL: mark("You have {coins}. **What will you eat?**"),
}
_SMALL_PRINT = {
    Phase.PICK: mark("The others see it once all have picked."),
    Phase.AMULET: mark("Secret until you use it, in a later turn."),
    Phase.CALLIGRAPHY: mark("Secret until it scores, at the end."),
    Phase.VITALITY: mark(
        "Anyone with an amulet is asked, to keep Vitality secret. A plan can answer for you."
    ),
}


def screen(view: View, decision: Decision | None, draft: Move | None, voice: Voice) -> Screen:
    picture_text = panel_text.lines(view, voice)
    if decision is None:
        return Screen([], picture_text=picture_text)
    by_amulet: dict[Amulet | None, list[Move]] = {None: []}
    for move in decision.moves:
        by_amulet.setdefault(moves.amulet_of(move), []).append(move)
    companions = [amulet for amulet in by_amulet if amulet]
    chosen = next((amulet for amulet in companions if draft == _with(amulet)), None)
    parts = [] if chosen else [_part(amulet, voice) for amulet in companions]
    offered = controls.of(view, by_amulet[chosen], parts, voice)
    lines = [f"{signs.AMULET} {explained(chosen, voice)}"] if chosen else []
    lines += _facts(view, decision, voice)
    if any(move_labels.is_usual_meal(view, move) for move in by_amulet[chosen]):
        lines.append(voice.say("Any meal scores +{points}.", points=MEAL_POINTS))
    lines += [f"-# {note}" for note in _notes(view, decision, offered, voice)]
    question = voice.say(
        _question(view, decision),
        coins=names.coins(view.player.coins, voice),
        dish=names.card(view.free_meal, voice) if view.free_meal else "",
    )
    return Screen([*lines, question], offered, picture_text)


def why_not(view: View, decision: Decision, voice: Voice) -> list[str]:
    lines = []
    for name, move in _things_to_try(view, decision, voice):
        if not decision.allows(move):
            refusal = refusals.explain(view, move)
            if refusal.reason != Refusal.NOT_OFFERED:
                reason = wording.cause(refusal, voice)
                lines.append(voice.say("**{name}**: {effect}", name=name, effect=reason))
    return lines


def _things_to_try(view: View, decision: Decision, voice: Voice) -> Iterator[tuple[str, Move]]:
    table = view.table
    if table.phase in (Phase.GO, Phase.NEUTRAL):
        is_own = table.phase is Phase.GO
        here = table.positions[view.me if is_own else NEUTRAL]
        for position in range(here + 1, table.road.next_inn[here]):
            name = names.space(position, table.road.stops[position], voice)
            yield name, (moves.GO if is_own else moves.GO_NEUTRAL)[position]
    if table.phase is Phase.ACTIVITY:
        for activity in table.turn.activities:
            yield voice.say(names.ACTIVITIES[activity]), moves.CHOOSE[activity]
    in_shop = table.phase is Phase.ACTIVITY and Activity.LEGEND in table.turn.activities
    for item in table.legends if in_shop else table.display:
        yield names.card(item, voice), Move("buy", (item.value,))
    if len(table.display) > 1:
        yield names.cards(table.display, voice), Move("buy", tuple(map(str, table.display)))
    for dish in dict.fromkeys([view.free_meal] if view.free_meal else view.offer):
        yield names.card(dish, voice), moves.EAT[dish]
    offered = {moves.amulet_of(move) for move in decision.moves}
    for amulet in view.amulets:
        if amulet not in offered:
            yield names.card(amulet, voice), moves.USE[amulet]


def _question(view: View, decision: Decision) -> str:
    if view.table.phase is Phase.VITALITY and moves.USE[Amulet.VITALITY] not in decision.moves:
        return mark("**End your turn?**")
    return _QUESTIONS[view.table.phase]


def _facts(view: View, decision: Decision, voice: Voice) -> Iterator[str]:
    """What the decision needs, and neither the labels nor the picture say."""
    table, player = view.table, view.player
    dealt = view.dealt if table.phase is Phase.PICK else ()
    for cards in (dealt, dict.fromkeys(view.drawn)):
        yield from (explained(card, voice) for card in cards)
    if table.display:
        yield " · ".join(
            f"{names.items([item], voice)} {ITEM_PRICE[item]}{signs.COIN}" for item in table.display
        )
    if table.phase is Phase.MEAL:
        yield from _menu(view, decision, voice)
    if view.free_meal in player.meals:
        yield wording.cause(refusals.explain(view, moves.EAT[view.free_meal]), voice)
    if table.phase is Phase.FREE_MEAL and consequences.goes_hungry(view, moves.PASS):
        yield f"{signs.WARNING} {voice.say('You have no coin for another dish.')}"
    if table.phase is Phase.ACTIVITY and table.turn.both and not table.turn.begun:
        yield voice.say("You may do both, in either order.")
    if table.phase in (Phase.MEAL, Phase.FREE_MEAL) and table.positions[view.me] == END:
        if consequences.ends_game(view):
            yield voice.say("This meal ends the game.")
        else:
            yield voice.say("This meal ends your journey.")


def _menu(view: View, decision: Decision, voice: Voice) -> Iterator[str]:
    """The dishes that have no button."""
    on_buttons = {move.args[0] for move in decision.moves if move.verb == "eat"}
    missing = [dish for dish in dict.fromkeys(view.offer) if dish not in on_buttons]
    if eaten := [dish for dish in missing if dish in view.player.meals]:
        yield f"-# {voice.say('Already eaten: {dishes}', dishes=names.cards(eaten, voice))}"
    if dear := [dish for dish in missing if dish not in eaten]:
        yield f"-# {voice.say('Too dear: {dishes}', dishes=names.cards(dear, voice))}"


def _notes(
    view: View, decision: Decision, offered: Sequence[Control], voice: Voice
) -> Iterator[str]:
    """The small print, and what the signs at the end of the buttons mean."""
    table = view.table
    if table.phase in _SMALL_PRINT:
        yield voice.say(_SMALL_PRINT[table.phase])
    is_lone = len(decision.moves) == 1 and table.phase in (Phase.GO, Phase.ACTIVITY)
    if is_lone and table.may_hold_amulet:
        yield voice.say("Your only move. You are asked so that your amulet stays secret.")
    if moves.DONATE[1] in decision.moves:
        yield voice.say("Ranks score {ranks} at the end.", ranks="/".join(map(str, TEMPLE_RANKS)))
    labels = [each.label for row in offered if isinstance(row, Buttons) for each in row.choices]
    if any(label.endswith(signs.AGAIN) for label in labels):
        yield f"{signs.AGAIN} {voice.say('you move again')}"
    if any(label.endswith(signs.WARNING) for label in labels):
        yield f"{signs.WARNING} {voice.say('leaves no coin for a meal')}"


def _with(amulet: Amulet) -> Move:
    return Move("with", (amulet.value,))


def _part(amulet: Amulet, voice: Voice) -> Choice:
    return Choice(
        move_labels.amulet_use(amulet, voice), _with(amulet), sign=signs.AMULET, part=True
    )
