"""A seat's private screen: what it has, what this choice needs, and the moves."""

from collections.abc import Iterator, Sequence

from bot.engine import (
    Buttons,
    Choice,
    Control,
    Decision,
    Menu,
    Move,
    Refusal,
    Screen,
    Voice,
    mark,
)
from bot.games.tokaido.presenter import board, move_labels, names, signs, wording
from bot.games.tokaido.presenter.card_texts import explained
from bot.games.tokaido.rules import moves, refusals, scoring
from bot.games.tokaido.rules.components import ITEM_PRICE, Activity, Amulet
from bot.games.tokaido.rules.public import NEUTRAL, Phase
from bot.games.tokaido.rules.view import View

_NEAREST = 4
"""So many stops get a button. The menu has them all."""

_QUESTIONS = {
    Phase.PICK: mark("**Who will you travel as?** The others see it once all have picked."),
    Phase.GO: mark("**Where to?**"),
    Phase.NEUTRAL: mark("**Where does the neutral traveller go?** It blocks that space."),
    Phase.ACTIVITY: mark("**{space}: what will you do?**"),
    Phase.SOUVENIRS: mark("**Which souvenirs will you buy?**"),
    Phase.AMULET: mark("**Which amulet?** It stays secret until you use it, from your next turn."),
    Phase.CALLIGRAPHY: mark("**Which calligraphy?** It stays secret and scores at the end."),
    Phase.ENCOUNTER: mark("**Whom will you meet?**"),
    Phase.PANORAMA: mark("**Which panorama will you add to?**"),
    Phase.VITALITY: mark(
        "**You are in front.** Anyone with an amulet is asked now, to keep Vitality secret."
    ),
    Phase.BET: mark("**Will you bet before your meal?**"),
    Phase.FREE_MEAL: mark("**The inn offers you {dish} for free.**"),
    Phase.MEAL: mark("**What will you eat?**"),
}


def screen(view: View, decision: Decision | None, draft: Move | None, voice: Voice) -> Screen:
    lines = _holdings(view, voice)
    if decision is None:
        return Screen(lines)
    by_amulet: dict[Amulet | None, list[Move]] = {None: []}
    for move in decision.moves:
        by_amulet.setdefault(moves.amulet_of(move), []).append(move)
    companions = [amulet for amulet in by_amulet if amulet]
    chosen = next((amulet for amulet in companions if draft == _with(amulet)), None)
    lines += _question(view, by_amulet[chosen], voice)
    if chosen:
        lines.append(f"{signs.AMULET} {explained(chosen, voice)}")
        return Screen(lines, _controls(view, by_amulet[chosen], [], voice))
    for amulet in view.amulets:
        if moves.USE[amulet] in decision.moves:
            lines.append(f"{signs.AMULET} {explained(amulet, voice)}")
    parts = [_part(amulet, voice) for amulet in companions]
    return Screen(lines, _controls(view, by_amulet[None], parts, voice))


def why_not(view: View, decision: Decision, voice: Voice) -> list[str]:
    lines = []
    for name, move in _things_to_try(view, decision, voice):
        if not decision.allows(move):
            refusal = refusals.explain(view, move)
            if refusal.reason != Refusal.NOT_OFFERED:
                reason = wording.refusal(refusal, voice)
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


def _holdings(view: View, voice: Voice) -> list[str]:
    table, player = view.table, view.player
    if table.phase is Phase.PICK:
        return [f"{signs.TRAVELLER} {explained(view.picked, voice)}"] if view.picked else []
    here = table.positions[view.me]
    standing = voice.say(
        "You are on space {position} ({stop}) with **{coins}** and **{points}**.",
        position=here,
        stop=names.stop(table.road.stops[here], voice),
        coins=names.coins(player.coins, voice),
        points=names.points(player.points, voice),
    )
    power = [f"-# {explained(player.traveller, voice)}"] if player.traveller else []
    return [standing, board.collection(player, voice), *board.secrets(view, voice), *power]


def _question(view: View, offered: Sequence[Move], voice: Voice) -> list[str]:
    table = view.table
    phase, here = table.phase, table.positions[view.me]
    question = voice.say(
        _QUESTIONS[phase],
        space=names.space(here, table.road.stops[here], voice),
        dish=names.card(view.free_meal, voice) if view.free_meal else "",
    )
    lines = [question, *_needed(view, voice)]
    if len(offered) == 1 and table.may_hold_amulet and phase in (Phase.GO, Phase.ACTIVITY):
        lines.append(f"-# {voice.say('Going on unasked would tell the others about your amulet.')}")
    if phase is Phase.GO:
        lines.append(f"-# {_legend(view, offered, voice)}")
    elif phase not in (Phase.PICK, Phase.NEUTRAL, Phase.VITALITY):
        lines.append(f"-# {move_labels.what_follows(view, here, voice)}")
    return lines


def _legend(view: View, offered: Sequence[Move], voice: Voice) -> str:
    if any(
        move.verb == "go" and move_labels.moves_again(view, int(move.args[0])) for move in offered
    ):
        return voice.say("{sign}: you move again. Any other stop ends your turn.", sign=signs.AGAIN)
    return voice.say("Any of these stops ends your turn.")


def _needed(view: View, voice: Voice) -> Iterator[str]:
    """What the labels have no room to say."""
    table = view.table
    dealt = view.dealt if table.phase is Phase.PICK else ()
    for cards in (dealt, dict.fromkeys(view.drawn), view.amulet_pile, view.calligraphy_pile):
        yield from (explained(card, voice) for card in cards)
    for item in table.display:
        price = names.coins(ITEM_PRICE[item], voice)
        yield voice.say("{name}, {coins}", name=names.items([item], voice), coins=price)
    if table.phase is Phase.GO and table.settings.crossroads:
        yield f"-# {voice.say('A sign after / is what you may choose there instead.')}"
    if table.phase is Phase.MEAL:
        yield voice.say("On the menu: {dishes}.", dishes=names.cards(view.offer, voice))
    if view.free_meal in view.player.meals:
        yield wording.refusal(refusals.explain(view, moves.EAT[view.free_meal]), voice)
    if table.phase is Phase.ACTIVITY and Activity.DONATE in table.turn.activities:
        totals = scoring.donations(table)
        own = totals.pop(view.me)
        others = voice.all_of(map(str, sorted(totals, reverse=True)))
        message = mark("You have given {own} so far. The others' totals are {others}.")
        yield voice.say(message, own=own, others=others)
    if table.phase is Phase.ACTIVITY and table.turn.both and not table.turn.begun:
        yield voice.say("You may do both, in either order.")


def _with(amulet: Amulet) -> Move:
    return Move("with", (amulet.value,))


def _part(amulet: Amulet, voice: Voice) -> Choice:
    label = voice.say("With {amulet}…", amulet=names.card(amulet, voice))
    return Choice(label, _with(amulet), sign=signs.AMULET, part=True)


def _controls(
    view: View, offered: Sequence[Move], parts: list[Choice], voice: Voice
) -> list[Control]:
    walks = [move for move in offered if move.verb in ("go", "neutral")]
    baskets = [move for move in offered if move.verb == "buy" and moves.basket_of(move)]
    others = [move for move in offered if move not in walks and move not in baskets]
    buttons = [move_labels.choice(view, move, voice) for move in (*walks[:_NEAREST], *others)]
    controls: list[Control] = [Buttons(buttons + parts)] if buttons or parts else []
    if len(walks) > _NEAREST:
        label = move_labels.stop_option if view.table.phase is Phase.GO else move_labels.choice
        options = [label(view, move, voice) for move in walks]
        controls.append(Menu(voice.say("All stops up to the inn…"), options))
    if baskets:
        options = [move_labels.choice(view, move, voice) for move in baskets]
        if view.table.phase is Phase.SOUVENIRS:
            controls.insert(0, Menu(voice.say("Choose a basket…"), options))
        else:
            controls.append(Menu(voice.say("Buy a legendary object…"), options))
    return controls
