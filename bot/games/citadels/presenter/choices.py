"""Moves as things to tap: a menu's line for each, and the picker of hand cards."""

from collections.abc import Iterable, Sequence

from bot.engine import Buttons, Choice, Control, Menu, Move, Picker, Voice
from bot.games.citadels.presenter import board, move_labels, names, signs, wording
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import District
from bot.games.citadels.rules.powers import rank_8
from bot.games.citadels.rules.view import View

LONGEST_BUTTON = 34
_MOST_BUTTONS = 4


def choice(view: View, move: Move, voice: Voice, *, primary: bool = False) -> Choice:
    label = move_labels.label(view, move, voice)
    return Choice(label, move, sign=signs.of_move(move), primary=primary)


def menu(prompt: str, view: View, offered: Iterable[Move], voice: Voice) -> Menu:
    choices = [
        Choice(
            move_labels.label(view, move, voice),
            move,
            _detail(view, move, voice),
            signs.of_move(move),
        )
        for move in offered
    ]
    return Menu(prompt, choices)


def buttons_or_menu(prompt: str, choices: Sequence[Choice]) -> Control:
    fit = len(choices) <= _MOST_BUTTONS and all(len(c.label) <= LONGEST_BUTTON for c in choices)
    return Buttons(choices) if fit else Menu(prompt, choices)


def card_detail(card: District, voice: Voice) -> str:
    price = names.coins(card.cost, voice) if card.cost else ""
    return names.row((names.colour(card.colour, voice), price, names.effect(card, voice)))


def effects(cards: Iterable[District], voice: Voice) -> list[str]:
    special = (card for card in dict.fromkeys(cards) if names.effect(card, voice))
    return [f"-# {names.with_short_effect(card, voice)}" for card in special]


def hand_picker(prompt: str, verb: str, view: View, voice: Voice) -> Picker:
    choices = []
    for place, card in enumerate(view.hand):
        label = names.district(card, voice)
        if earlier := view.hand[:place].count(card):
            label = voice.say("{card}, copy {number}", card=label, number=earlier + 1)
        move, sign = Move(verb, (card.key,)), signs.COLOURS[card.colour]
        choices.append(Choice(label, move, card_detail(card, voice), sign))
    return Picker(prompt, choices)


def _detail(view: View, move: Move, voice: Voice) -> str:
    table, cards = view.table, view.table.cards(move)
    seats = [moves.seat_of(word) for word in move.args if word.isdigit() and move.verb != "income"]
    if move.verb == "swap":
        theirs = table.players[seats[0]].cards
        facts = [voice.say("You give {gave} and get {got}", gave=len(view.hand), got=theirs)]
    elif move.verb in ("destroy", "seize", "trade"):
        left = names.coins(table.funds() - rank_8.price(table, move), voice)
        facts = [board.holdings(table, seats[0]), voice.say("leaves you {coins}", coins=left)]
    elif seats and move.verb != "give":
        facts = [board.holdings(table, seats[0])]
    else:
        facts = [card_detail(card, voice) for card in cards[:1]]
    return names.row((wording.outcome(view, move, voice), *facts))
