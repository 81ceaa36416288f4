"""The panel during a character's turn: the action, building, and the end."""

from collections.abc import Sequence

from bot.engine import Buttons, Choice, Control, Decision, Menu, Move, Screen, Voice
from bot.games.citadels.presenter import (
    choices,
    consequences,
    move_labels,
    names,
    power_panel,
    signs,
    wording,
)
from bot.games.citadels.presenter.choices import LONGEST_BUTTON
from bot.games.citadels.presenter.consequences import Ends, ends
from bot.games.citadels.rules import building, decisions, moves, powers, turns
from bot.games.citadels.rules.components import Character, District
from bot.games.citadels.rules.public import Public
from bot.games.citadels.rules.view import View

OTHER_MOVES = Move("other")
"""The part that opens the moves that are seldom wanted."""

_MOST_ROWS = 4
_MOST_NAMED = 2


def screen(view: View, decision: Decision, draft: Move | None, voice: Voice) -> Screen:
    if draft is not None and decision.subset is not None and decision.subset.allows(draft):
        return _redrawing(view, draft, voice)
    if part := power_panel.part(view, decision, draft, voice):
        return part
    rare = [move for move in decision.moves if _is_rare(view, decision, move)]
    if rare and draft == OTHER_MOVES:
        return _other_moves(view, rare, voice)
    usual = [move for move in decision.moves if move not in rare]
    menus, last = power_panel.controls(view, decision, voice)
    has_power = bool(menus) or len(last) > view.table.acting.owes_target
    last += _last_buttons(view, usual, voice)
    if rare:
        last.append(Choice(voice.say("Other moves…"), OTHER_MOVES, part=True))
    if not view.table.acting.acted:
        asked = _action(view, usual, voice)
    elif builds := [move for move in usual if move.verb == "build"]:
        asked = _building(view, builds, _MOST_ROWS - len(menus) - (len(last) + 1) // 2, voice)
    else:
        asked = Screen([_closing_question(view, has_power, voice)])
    return Screen(asked.lines, [*asked.controls, *menus, *([Buttons(last)] if last else [])])


def _is_rare(view: View, decision: Decision, move: Move) -> bool:
    """Whether a move belongs among the seldom wanted ones.

    That is income in coins, which comes by itself, and whichever of "build" and "build and end"
    does not fit the moment.
    """
    if move.verb != "build" or moves.way_of(move):
        return power_panel.is_coin_income(view, move)
    card = view.table.card(move.args[0])
    if moves.BUILD_AND_END[card] not in decision.moves:
        return False
    return moves.says_end(move) != _is_last_step(view, card)


def _is_last_step(view: View, card: District) -> bool:
    """Whether the viewer can see that nothing would follow a build, though the table cannot."""
    if not view.table.revised or _is_at_risk(view):
        return False
    rest = list(view.hand)
    rest.remove(card)
    return not _has_steps(decisions.after_building(view.table, card), rest)


def _is_at_risk(view: View) -> bool:
    table = view.table
    return table.round.is_warranted(table.acting.character) and view.signed is None


def _has_steps(table: Public, hand: Sequence[District]) -> bool:
    """Whether a turn with this hand could do anything after its action but end."""
    turn, funds = table.acting, table.funds()
    draws = turn.character.earns_cards and table.income_due() and turn.builds_left > 0
    return bool(draws or turns.has_power_left(table, funds) or _buildable(table, hand, funds))


def _buildable(table: Public, hand: Sequence[District], funds: int) -> list[District]:
    return [
        card
        for card in dict.fromkeys(hand)
        if building.within_limit(table.acting, card)
        and building.ways(table, card, funds, len(hand) - 1)
    ]


def _action(view: View, usual: Sequence[Move], voice: Voice) -> Screen:
    turn = view.table.acting
    builds_next = turn.held_by is None and turn.character.limit
    lines = [f"-# {_reach(view, voice)}"] if view.hand and builds_next else []
    if moves.DRAW not in usual:
        lines.append(voice.say("**Take your coins.**"))
    elif turn.character is Character.WITCH:
        lines.append(voice.say("**Coins or cards?** Then you bewitch."))
    elif turn.held_by is Character.WITCH:
        lines.append(voice.say("**Coins or cards?** The Witch has the rest of your turn."))
    elif turn.held_by:
        lines.append(
            voice.say("**Coins or cards?** Then comes the threat: a bribe is half your coins.")
        )
    else:
        lines.append(
            voice.say(
                "**Coins or cards?** Then you may build." if builds_next else "**Coins or cards?**"
            )
        )
    actions = [move for move in usual if move in (moves.COINS, moves.DRAW)]
    if moves.COINS_AND_END in usual and _nothing_to_spend_on(view):
        # Plain coins would only lead to End turn, so the one press that does both goes first.
        actions[0] = moves.COINS_AND_END
    buttons = [
        Choice(_action_label(view, move, voice), move, sign=signs.of_move(move), primary=True)
        for move in actions
    ]
    return Screen(lines, [Buttons(buttons)])


def _funds_with_coins(view: View) -> int:
    return view.table.funds() + view.table.players[view.me].action_coins


def _nothing_to_spend_on(view: View) -> bool:
    table = view.table.copy()
    table.players[view.me].coins += table.players[view.me].action_coins
    turn, has_workshop = table.acting, powers.workshops(table.players[view.me].city)
    has_power = powers.POWERS[turn.character].verbs and not (turn.power_used or turn.owes_target)
    return not (turn.held_by or has_power or has_workshop or _has_steps(table, view.hand))


def _reach(view: View, voice: Voice) -> str:
    funds = _funds_with_coins(view)
    within = [names.district(card, voice) for card in _buildable(view.table, view.hand, funds)]
    if not within:
        return voice.say("{funds} coins would build nothing you hold.", funds=funds)
    if len(within) <= _MOST_NAMED:
        return voice.say(
            "{funds} coins would build the {cards}.", funds=funds, cards=voice.any_of(within)
        )
    return voice.say(
        "With {funds} coins, {count} cards are in reach.", funds=funds, count=len(within)
    )


def _action_label(view: View, move: Move, voice: Voice) -> str:
    if move == moves.DRAW:
        return move_labels.label(view, move, voice)
    coins = names.coins(view.table.players[view.me].action_coins, voice)
    match ends(view, move):
        case Ends.GAME:
            return voice.say("{coins}, end the game", coins=coins)
        case Ends.TURN:
            return voice.say("{coins}, end turn", coins=coins)
    if moves.says_end(move):
        return voice.say("{coins}, no build", coins=coins)
    return voice.say("{coins}, go on", coins=coins) if _nothing_to_spend_on(view) else coins


def _building(view: View, builds: list[Move], rows: int, voice: Voice) -> Screen:
    """Builds are buttons while they fit into `rows`, at two to a row, and a menu otherwise."""
    builds.sort(key=lambda move: -view.table.cards(move)[0].cost)
    endings = {move: ends(view, move) for move in builds if not moves.way_of(move)}
    other_ways = [move for move in builds if moves.way_of(move)]
    lines = []
    if any(consequences.completes(view, move) for move in builds):
        lines.append(f"{signs.COMPLETE} " + voice.say("One more completes your city."))
    if _is_at_risk(view):
        lines.append(f"{signs.WARRANT} " + voice.say("Your first paid build may be confiscated."))
    lines += _ending_note(view, endings, voice) if endings else []
    left = view.table.acting.builds_left
    if left > 1:
        lines.append(voice.say("**What do you build?** Up to {count}.", count=left))
    else:
        lines.append(voice.say("**What do you build?**"))
    paid = [_build_choice(view, move, ending, voice) for move, ending in endings.items()]
    controls: list[Control] = []
    room = 2 * max(rows - bool(other_ways), 1)
    if len(paid) > room or any(len(choice.label) > LONGEST_BUTTON for choice in paid):
        controls.append(Menu(voice.say("Build a district…"), paid))
    elif paid:
        controls.append(Buttons(paid))
    if other_ways:
        controls.append(
            choices.menu(voice.say("Build, paying another way…"), view, other_ways, voice)
        )
    return Screen(lines, controls)


def _ending_note(view: View, endings: dict[Move, Ends], voice: Voice) -> list[str]:
    """Says once which builds end the turn, so that their buttons need not."""
    final = [move for move, ending in endings.items() if ending is not Ends.NOTHING]
    if not final or len(final) == len(endings):
        return wording.warning(next(iter(endings.values())), voice)
    if len(final) > _MOST_NAMED:
        return ["-# " + voice.say("Your turn ends once nothing is left to do.")]
    cards = voice.any_of(names.district(view.table.cards(move)[0], voice) for move in final)
    return ["-# " + voice.say("The {cards} ends your turn.", cards=cards)]


def _build_choice(view: View, move: Move, ending: Ends, voice: Voice) -> Choice:
    (card,) = view.table.cards(move)
    price = view.table.players[view.me].price(card)
    label = voice.say("{card} ({cost})", card=names.district(card, voice), cost=price)
    if ending is Ends.GAME:
        label = voice.say("{card} → ends the game", card=label)
    elif consequences.starts_last_round(view, move):
        label = voice.say("{card} → last round", card=label)
    if bonus := consequences.bonus(view, move):
        label += f" {signs.POINTS}+{bonus}"
    return Choice(label, move, choices.card_detail(card, voice), signs.of_move(move), primary=True)


def _closing_question(view: View, has_power: bool, voice: Voice) -> str:
    if has_power:
        return voice.say("**Anything else** before you finish?")
    if view.table.acting.owes_target:
        return voice.say("You can build nothing. **Name a target.**")
    return voice.say("Nothing is left to build. **End your turn.**")


def _last_buttons(view: View, usual: Sequence[Move], voice: Voice) -> list[Choice]:
    buttons = []
    if moves.COINS_AND_END in usual:
        other = moves.COINS if _nothing_to_spend_on(view) else moves.COINS_AND_END
        buttons.append(Choice(_action_label(view, other, voice), other))
    if moves.END in usual:
        labels = {
            Ends.NOTHING: voice.say("Build nothing"),
            Ends.TURN: voice.say("End turn"),
            Ends.GAME: voice.say("End turn → ends the game"),
        }
        label = labels[ends(view, moves.END)]
        buttons.append(Choice(label, moves.END, sign=signs.END, primary=len(usual) == 1))
    return buttons


def _other_moves(view: View, rare: Sequence[Move], voice: Voice) -> Screen:
    lines: list[str] = []
    controls: list[Control] = []
    prompts = {
        True: voice.say("Build, and do nothing more…"),
        False: voice.say("Build, and leave the turn open…"),
    }
    for ending, prompt in prompts.items():
        if builds := [m for m in rare if m.verb == "build" and moves.says_end(m) == ending]:
            controls.append(choices.menu(prompt, view, builds, voice))
    if moves.INCOME in rare:
        note = voice.say("Income comes by itself. After building, the new district counts too.")
        lines.append(f"-# {note}")
        label = move_labels.label(view, moves.INCOME, voice)
        controls.append(Buttons([Choice(label, moves.INCOME, sign=signs.COINS)]))
    return Screen([*lines, voice.say("**Which other move?**")], controls)


def _redrawing(view: View, draft: Move, voice: Voice) -> Screen:
    cards = view.table.cards(draft)
    label = move_labels.label(view, draft, voice)
    if len(label) > LONGEST_BUTTON:
        label = voice.say("Redraw {cards}", cards=names.cards(len(cards), voice))
    lines = wording.warning(ends(view, draft), voice)
    lines.append(
        voice.say("**Put {cards} under the deck** and draw as many?", cards=names.few(cards, voice))
    )
    # The picker stays: a large hand fills several menus, which are ticked one by one.
    redraw = Choice(label, draft, sign=signs.of_move(draft), primary=True)
    return Screen(lines, [power_panel.redraw_picker(view, voice), Buttons([redraw])])
