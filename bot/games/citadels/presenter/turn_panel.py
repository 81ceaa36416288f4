"""The panel during a character's turn: the action, building, and the powers."""

from collections.abc import Sequence

from bot.engine import Buttons, Choice, Control, Decision, Menu, Move, Picker, Screen, Voice
from bot.games.citadels.presenter import board, consequences, names, signs, wording
from bot.games.citadels.presenter.consequences import Ends, ends
from bot.games.citadels.rules import moves, scoring
from bot.games.citadels.rules.components import (
    ACTION_COINS,
    Character,
    District,
    destruction_price,
)
from bot.games.citadels.rules.view import View

LONGEST_BUTTON = 34
OTHER_MOVES = Move("other")
"""The part that opens the moves that are seldom wanted."""

_MOST_ROWS = 4
_MOST_NAMED = 2


def screen(view: View, decision: Decision, draft: Move | None, voice: Voice) -> Screen:
    if draft is not None and decision.subset is not None and decision.subset.allows(draft):
        return _redrawing(view, draft, voice)
    rare = [move for move in decision.moves if _is_rare(move)]
    if rare and draft == OTHER_MOVES:
        return _other_moves(view, rare, voice)
    usual = [move for move in decision.moves if not _is_rare(move)]
    powers = _power_menus(view, decision, voice)
    last = _last_buttons(view, usual, voice)
    if rare:
        last.append(Choice(voice.say("Other moves…"), OTHER_MOVES, part=True))
    if not view.table.acting.acted:
        asked = _action(view, usual, voice)
    elif builds := [move for move in usual if move.verb == "build"]:
        asked = _building(view, builds, _MOST_ROWS - len(powers) - (len(last) + 1) // 2, voice)
    else:
        asked = Screen([_closing_question(view, usual, bool(powers), voice)])
    return Screen(asked.lines, [*asked.controls, *powers, *([Buttons(last)] if last else [])])


def naming_part(view: View) -> Move | None:
    """The part that opens the Assassin's or the Thief's targets, while one is to be named."""
    turn = view.table.acting
    if not turn.owes_target:
        return None
    return Move("kill" if turn.character is Character.ASSASSIN else "rob")


def _is_rare(move: Move) -> bool:
    """Income comes by itself, and "build and end" only joins two buttons of the panel."""
    return move == moves.INCOME or (move.verb == "build" and moves.says_end(move))


def _action(view: View, usual: Sequence[Move], voice: Voice) -> Screen:
    lines = [f"-# {_reach(view, voice)}"] if view.hand else []
    if moves.DRAW in usual:
        lines.append(voice.say("**Coins or cards?** Then you may build."))
    else:
        lines.append(voice.say("**Take your coins.**"))
    actions = [move for move in usual if move in (moves.COINS, moves.DRAW)]
    if moves.COINS_AND_END in usual and _nothing_to_spend_on(view):
        # Plain coins would only lead to End turn, so the one press that does both goes first.
        actions[0] = moves.COINS_AND_END
    choices = [
        Choice(_action_label(view, move, voice), move, sign=signs.of_move(move), primary=True)
        for move in actions
    ]
    return Screen(lines, [Buttons(choices)])


def _in_reach(view: View) -> list[District]:
    """What the viewer could build after taking the coins."""
    funds = view.table.funds() + ACTION_COINS
    new = (card for card in dict.fromkeys(view.hand) if view.table.may_add(view.me, card))
    return [card for card in new if card.cost <= funds]


def _nothing_to_spend_on(view: View) -> bool:
    turn, city = view.table.acting, view.table.players[view.me].city
    has_power = turn.character in (Character.MAGICIAN, Character.WARLORD) and not turn.power_used
    has_workshop = District.SMITHY in city or District.LABORATORY in city
    return not (has_power or has_workshop or _in_reach(view))


def _reach(view: View, voice: Voice) -> str:
    funds = view.table.funds() + ACTION_COINS
    within = [names.district(card, voice) for card in _in_reach(view)]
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
        return wording.deed(view, move, voice)
    coins = names.coins(ACTION_COINS, voice)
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
    builds.sort(key=lambda move: -moves.cards_of(move)[0].cost)
    endings = {move: ends(view, move) for move in builds}
    lines = []
    if consequences.completes(view, builds[0]):
        lines.append(f"{signs.COMPLETE} " + voice.say("One more completes your city."))
    lines += _ending_note(endings, voice)
    left = view.table.acting.builds_left
    if left > 1:
        lines.append(voice.say("**What do you build?** Up to {count}.", count=left))
    else:
        lines.append(voice.say("**What do you build?**"))
    choices = [_build_choice(view, move, ending, voice) for move, ending in endings.items()]
    if len(choices) > 2 * max(rows, 1) or any(len(c.label) > LONGEST_BUTTON for c in choices):
        return Screen(lines, [Menu(voice.say("Build a district…"), choices)])
    return Screen(lines, [Buttons(choices)])


def _ending_note(endings: dict[Move, Ends], voice: Voice) -> list[str]:
    """Says once which builds end the turn, so that their buttons need not."""
    final = [move for move, ending in endings.items() if ending is not Ends.NOTHING]
    if not final or len(final) == len(endings):
        return wording.warning(next(iter(endings.values())), voice)
    if len(final) > _MOST_NAMED:
        return ["-# " + voice.say("Your turn ends once nothing is left to do.")]
    cards = voice.any_of(names.district(moves.cards_of(move)[0], voice) for move in final)
    return ["-# " + voice.say("The {cards} ends your turn.", cards=cards)]


def _build_choice(view: View, move: Move, ending: Ends, voice: Voice) -> Choice:
    (card,) = moves.cards_of(move)
    label = names.with_cost(card, voice)
    if ending is Ends.GAME:
        label = voice.say("{card} → ends the game", card=label)
    elif consequences.starts_last_round(view, move):
        label = voice.say("{card} → last round", card=label)
    if bonus := consequences.bonus(view, move):
        label += f" {signs.POINTS}+{bonus}"
    return Choice(label, move, _card_detail(card, voice), signs.of_move(move), primary=True)


def _closing_question(view: View, usual: Sequence[Move], has_power: bool, voice: Voice) -> str:
    if has_power or moves.SMITHY in usual:
        return voice.say("**Anything else** before you finish?")
    if view.table.acting.owes_target:
        return voice.say("You can build nothing. **Name a target.**")
    return voice.say("Nothing is left to build. **End your turn.**")


def _last_buttons(view: View, usual: Sequence[Move], voice: Voice) -> list[Choice]:
    choices = []
    if part := naming_part(view):
        label = voice.say("Kill…") if part.verb == "kill" else voice.say("Rob…")
        choices.append(Choice(label, part, sign=signs.VERBS[part.verb], part=True))
    if moves.SMITHY in usual:
        label = wording.deed(view, moves.SMITHY, voice)
        choices.append(Choice(label, moves.SMITHY, sign=signs.of_move(moves.SMITHY)))
    if moves.COINS_AND_END in usual:
        other = moves.COINS if _nothing_to_spend_on(view) else moves.COINS_AND_END
        choices.append(Choice(_action_label(view, other, voice), other))
    if moves.END in usual:
        labels = {
            Ends.NOTHING: voice.say("Build nothing"),
            Ends.TURN: voice.say("End turn"),
            Ends.GAME: voice.say("End turn → ends the game"),
        }
        label = labels[ends(view, moves.END)]
        choices.append(Choice(label, moves.END, sign=signs.END, primary=len(usual) == 1))
    return choices


def _power_menus(view: View, decision: Decision, voice: Voice) -> list[Control]:
    def offered(verb: str) -> list[Move]:
        return [move for move in decision.moves if move.verb == verb]

    table = view.table
    menus: list[Control] = []
    if swaps := offered("swap"):
        swaps.sort(key=lambda move: -table.players[moves.seat_of(move.args[0])].cards)
        menus.append(_menu(voice.say("Swap hands with a player…"), view, swaps, voice))
    if decision.subset is not None:
        menus.append(_redraw_picker(view, voice))
    if attacks := offered("destroy"):
        attacks.sort(key=lambda move: -scoring.total(table, moves.seat_of(move.args[0])))
        menus.append(_menu(voice.say("Destroy a district…"), view, attacks, voice))
    if sales := offered("laboratory"):
        menus.append(_menu(voice.say("Sell a card at the Laboratory…"), view, sales, voice))
    return menus


def _other_moves(view: View, rare: Sequence[Move], voice: Voice) -> Screen:
    lines: list[str] = []
    controls: list[Control] = []
    if builds := [move for move in rare if move.verb == "build"]:
        controls.append(_menu(voice.say("Build, and do nothing more…"), view, builds, voice))
    if moves.INCOME in rare:
        note = voice.say("Income comes by itself. After building, the new district counts too.")
        lines.append(f"-# {note}")
        label = wording.deed(view, moves.INCOME, voice)
        controls.append(Buttons([Choice(label, moves.INCOME, sign=signs.COINS)]))
    return Screen([*lines, voice.say("**Which other move?**")], controls)


def _redrawing(view: View, draft: Move, voice: Voice) -> Screen:
    cards = moves.cards_of(draft)
    label = wording.deed(view, draft, voice)
    if len(label) > LONGEST_BUTTON:
        label = voice.say("Redraw {cards}", cards=names.cards(len(cards), voice))
    lines = wording.warning(ends(view, draft), voice)
    lines.append(
        voice.say("**Put {cards} under the deck** and draw as many?", cards=names.few(cards, voice))
    )
    # The picker stays: a large hand fills several menus, which are ticked one by one.
    redraw = Choice(label, draft, sign=signs.of_move(draft), primary=True)
    return Screen(lines, [_redraw_picker(view, voice), Buttons([redraw])])


def _menu(prompt: str, view: View, offered: Sequence[Move], voice: Voice) -> Menu:
    choices = [
        Choice(
            wording.deed(view, move, voice), move, _detail(view, move, voice), signs.of_move(move)
        )
        for move in offered
    ]
    return Menu(prompt, choices)


def _detail(view: View, move: Move, voice: Voice) -> str:
    table = view.table
    if move.verb == "swap":
        theirs = table.players[moves.seat_of(move.args[0])].cards
        facts = [voice.say("You give {gave} and get {got}", gave=len(view.hand), got=theirs)]
    elif move.verb == "destroy":
        left = names.coins(table.funds() - destruction_price(moves.cards_of(move)[0]), voice)
        owner = moves.seat_of(move.args[0])
        facts = [board.holdings(table, owner), voice.say("leaves you {coins}", coins=left)]
    else:
        facts = [_card_detail(moves.cards_of(move)[0], voice)]
    return names.row((wording.outcome(view, move, voice), *facts))


def _card_detail(card: District, voice: Voice) -> str:
    price = names.coins(card.cost, voice)
    return names.row((names.colour(card.colour, voice), price, names.effect(card, voice)))


def _redraw_picker(view: View, voice: Voice) -> Picker:
    choices = []
    for place, card in enumerate(view.hand):
        label = names.district(card, voice)
        if earlier := view.hand[:place].count(card):
            label = voice.say("{card}, copy {number}", card=label, number=earlier + 1)
        sign = signs.COLOURS[card.colour]
        choices.append(Choice(label, moves.exchange([card]), _card_detail(card, voice), sign))
    return Picker(voice.say("Or tick cards to redraw…"), choices)
