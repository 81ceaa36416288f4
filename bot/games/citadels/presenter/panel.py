"""A seat's private screen: who they are, the question, and the choices.

The picture above it shows the standings and the seat's cards, so the lines here do not.
"""

from bot.engine import Buttons, Choice, Decision, Move, Screen, Voice, mark
from bot.games.citadels.presenter import (
    board,
    names,
    picture,
    question_panel,
    signs,
    turn_panel,
    wording,
)
from bot.games.citadels.rules import moves, powers, refusals
from bot.games.citadels.rules.components import KEEPS, Character
from bot.games.citadels.rules.decisions import asked_seat
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.view import View

_LISTING_THE_HAND = (Phase.GIVE, Phase.PAY)


def screen(view: View, decision: Decision | None, draft: Move | None, voice: Voice) -> Screen:
    if decision is None:
        asked = Screen([*board.packs_passed(view, voice), *board.glimpses(view, voice)])
    elif view.table.drafting:
        asked = _drafting(view, decision, voice)
    elif view.table.phase is Phase.TURN:
        asked = turn_panel.screen(view, decision, draft, voice)
    else:
        asked = question_panel.screen(view, decision, draft, voice)
    left_out = _left_out(view, voice)
    lines = [*left_out, *_identity(view, voice), *asked.lines]
    picture_text = [line for line in board.panel_lines(view, voice) if line not in left_out]
    return Screen(lines, asked.controls, picture_text)


def why_not(view: View, decision: Decision, voice: Voice) -> list[str]:
    table = view.table
    if table.phase is not Phase.TURN:
        return []
    turn, city = table.acting, table.players[view.me].city
    found = [refusals.against_building(table, card) for card in dict.fromkeys(view.hand)]
    found += [refusals.against_using(table, each.card) for each in powers.workshops(city)]
    if not turn.acted and not table.deck:
        found.append(refusals.explain(view, moves.DRAW))
    if not turn.power_used and turn.held_by is None:
        attacks = _attacks(view)
        found += [refusals.explain(view, move) for move in attacks if not decision.allows(move)]
    return list(dict.fromkeys(wording.refusal(refusal, voice) for refusal in found if refusal))


def _attacks(view: View) -> list[Move]:
    """What rank 8 might try: for the Diplomat, giving the dearest own district."""
    table, (verb, *_) = view.table, powers.POWERS[view.table.acting.character].verbs or ("",)
    targets = [(s, built) for s in table.others(view.me) for built in table.players[s].buildings]
    if verb in ("destroy", "seize"):
        return [moves.towards(verb, seat, built.key) for seat, built in targets]
    own = [built for built in table.players[view.me].buildings if built.card not in KEEPS]
    if verb != "trade" or not own:
        return []
    dearest = max(own, key=lambda built: built.cost)
    return [moves.trade(dearest, seat, built) for seat, built in targets]


def _left_out(view: View, voice: Voice) -> list[str]:
    """The viewer's cards and their effects, where a crowded picture has no room for them."""
    if view.seat is None or (
        asked_seat(view.table) == view.seat and view.table.phase in _LISTING_THE_HAND
    ):
        return []
    band, (hand, *effects) = picture.panel_band(view, (), voice), board.own_cards(view, voice)
    owned = {*view.table.players[view.seat].city, *view.hand}
    unexplained = any(names.effect(card, voice) for card in owned.difference(band.explained))
    return ([] if band.names_hand else [hand]) + (effects if unexplained else [])


def _identity(view: View, voice: Voice) -> list[str]:
    """In the viewer's turn, the character and its funds. Otherwise all their characters."""
    table = view.table
    if not view.characters or table.phase is Phase.OVER:
        return []
    if table.turn is not None and table.turn.seat == view.seat:
        character = names.signed_character(table.turn.character, voice)
        coins = table.players[view.me].coins
        income = table.funds() - coins
        funds = names.coins(coins, voice)
        if income:
            funds = voice.say("{coins} + {income} income", coins=coins, income=income)
            funds = names.tied(signs.COINS, funds)
        role = (
            mark("You play the **{character}**")
            if table.turn.resumed
            else mark("You are the **{character}**")
        )
        lines = [names.row((voice.say(role, character=character), funds))]
    else:
        cast = voice.all_of(names.signed_character(who, voice) for who in view.characters)
        lines = [voice.say("You are the **{characters}**.", characters=cast)]
    if (killed := table.round.killed) and killed in view.characters:
        name = names.character(killed, voice)
        news = voice.say("Your {character} has no turn. Only you know.", character=name)
        lines.append(f"{signs.KILLED} {news}")
    return lines


def _drafting(view: View, decision: Decision, voice: Voice) -> Screen:
    lines = board.packs_passed(view, voice)
    if view.table.phase is Phase.DISCARD:
        lines.append(voice.say("**Now discard one**, so nobody has it."))
        choices = [
            Choice(names.character(who, voice), moves.DISCARD[who], sign=signs.NOTHING)
            for who in view.pack
        ]
    else:
        if any(who.colour and not who.earns_cards for who in view.pack):
            lines.append("-# " + voice.say("Income: 1 coin per district of that colour."))
        lines.append(voice.say("**Which character do you keep?**"))
        choices = [_pick(view, who, voice) for who in view.pack]
    return Screen(lines, [Buttons(choices)])


def _pick(view: View, who: Character, voice: Voice) -> Choice:
    label = names.character(who, voice)
    if who.colour:
        income = view.table.players[view.me].income(who)
        label += f" {signs.COLOURS[who.colour]}{f'+{income}' if income else ''}"
        label += signs.CARDS * who.earns_cards
    elif who is Character.TAX_COLLECTOR:
        label += f" {signs.POT}{view.table.pot}"
    return Choice(label, moves.PICK[who], sign=signs.CHARACTERS[who])
