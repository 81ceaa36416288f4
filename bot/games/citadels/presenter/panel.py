"""A seat's private screen: who they are, the question, and the choices.

The picture above it shows the standings and the seat's cards, so the lines here do not.
"""

from collections.abc import Iterable

from bot.engine import Buttons, Choice, Control, Decision, Menu, Move, Screen, Voice
from bot.games.citadels.presenter import board, names, picture, signs, turn_panel, wording
from bot.games.citadels.presenter.consequences import ends
from bot.games.citadels.rules import draft, moves, refusals
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, Character, District
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.view import View


def screen(view: View, decision: Decision | None, draft: Move | None, voice: Voice) -> Screen:
    if decision is None:
        asked = Screen(_packs_passed(view, voice))
    elif view.table.drafting:
        asked = _drafting(view, decision, voice)
    elif view.table.phase is Phase.KEEP:
        asked = _keeping(view, decision, voice)
    elif view.table.phase is Phase.GRAVEYARD:
        asked = _graveyard(view, decision, voice)
    elif view.table.phase is Phase.TARGET or (draft and draft == turn_panel.naming_part(view)):
        asked = _naming(view, voice)
    else:
        asked = turn_panel.screen(view, decision, draft, voice)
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
    workshops = (District.SMITHY, District.LABORATORY)
    found += [refusals.against_using(table, card) for card in workshops if card in city]
    if not turn.acted and not table.deck:
        found.append(refusals.explain(view, moves.DRAW))
    if turn.character is Character.WARLORD and not turn.power_used:
        attacks = (
            moves.destroy(seat, card)
            for seat in table.others(view.me)
            for card in table.players[seat].city
        )
        found += [refusals.explain(view, move) for move in attacks if not decision.allows(move)]
    return list(dict.fromkeys(wording.refusal(refusal, voice) for refusal in found if refusal))


def _left_out(view: View, voice: Voice) -> list[str]:
    """The viewer's cards and their effects, where a crowded picture has no room for them."""
    if view.seat is None:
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
        coins, income = table.players[view.me].coins, table.income_due()
        funds = names.coins(coins, voice)
        if income:
            funds = voice.say("{coins} + {income} income", coins=coins, income=income)
            funds = names.tied(signs.COINS, funds)
        lines = [names.row((voice.say("You are the **{character}**", character=character), funds))]
    else:
        cast = voice.all_of(names.signed_character(who, voice) for who in view.characters)
        lines = [voice.say("You are the **{characters}**.", characters=cast)]
    if (killed := table.round.killed) and killed in view.characters:
        name = names.character(killed, voice)
        news = voice.say("Your {character} has no turn. Only you know.", character=name)
        lines.append(f"{signs.KILLED} {news}")
    return lines


def _packs_passed(view: View, voice: Voice) -> list[str]:
    """What the viewer handed on in this round's draft, which says who may hold what."""
    if view.table.phase is Phase.OVER:
        return []
    lines, steps = [], draft.steps(view.table)
    for offer in view.offers:
        following = steps[offer.step + 1 : offer.step + 2]
        if offer.taken is None or (following and following[0].seat == view.seat):
            continue
        rest = names.row(names.character(c, voice) for c in offer.pack if c is not offer.taken)
        if following:
            name = voice.who(following[0].seat)
            lines.append(voice.say("You passed to {name}: {pack}", name=name, pack=rest))
        else:
            lines.append(voice.say("You left face down: {pack}", pack=rest))
    return [f"-# {line}" for line in lines]


def _drafting(view: View, decision: Decision, voice: Voice) -> Screen:
    lines = _packs_passed(view, voice)
    if view.table.phase is Phase.DISCARD:
        lines.append(voice.say("**Now discard one**, so nobody has it."))
        choices = [
            Choice(names.character(who, voice), moves.DISCARD[who], sign=signs.NOTHING)
            for who in view.pack
        ]
    else:
        if any(who.colour for who in view.pack):
            lines.append("-# " + voice.say("Income: 1 coin per district of that colour."))
        lines.append(voice.say("**Which character do you keep?**"))
        choices = [_pick(view, who, voice) for who in view.pack]
    return Screen(lines, [Buttons(choices)])


def _pick(view: View, who: Character, voice: Voice) -> Choice:
    label = names.character(who, voice)
    if who.colour:
        income = view.table.players[view.me].income(who)
        label += f" {signs.COLOURS[who.colour]}{f'+{income}' if income else ''}"
    return Choice(label, moves.PICK[who], sign=signs.CHARACTERS[who])


def _keeping(view: View, decision: Decision, voice: Voice) -> Screen:
    lines = _effects(view.drawn, voice)
    for card in dict.fromkeys(view.drawn):
        name = names.district(card, voice)
        if not view.table.may_add(view.me, card):
            lines.append("-# " + voice.say("The {card} is already in your city.", card=name))
        elif card in view.hand and not view.table.settings.allow_duplicates:
            lines.append("-# " + voice.say("The {card} is already in your hand.", card=name))
    lines += wording.warning(ends(view, decision.moves[0]), voice)
    lines.append(voice.say("**Which do you keep?**"))
    choices = [
        Choice(
            " + ".join(names.with_cost(card, voice) for card in moves.cards_of(move)),
            move,
            sign=signs.of_move(move),
        )
        for move in decision.moves
    ]
    if any(len(choice.label) > turn_panel.LONGEST_BUTTON for choice in choices):
        return Screen(lines, [Menu(voice.say("Keep two cards…"), choices)])
    return Screen(lines, [Buttons(choices)])


def _naming(view: View, voice: Voice) -> Screen:
    """Targets that may be in play are buttons. Those known to be out wait in a menu."""
    character = view.table.acting.character
    *targets, nobody = moves.naming(view.table, character)
    lines = [*_packs_passed(view, voice), *wording.warning(ends(view, nobody), voice)]
    if character is Character.ASSASSIN:
        lines.append(voice.say("**Whom do you kill?** They lose their turn."))
    else:
        lines.append(voice.say("**Whom do you rob** of all their coins?"))
    live: list[Choice] = []
    idle = [Choice(wording.deed(view, nobody, voice), nobody, sign=signs.NOTHING)]
    for move in targets:
        who = CHARACTER_BY_KEY[move.args[0]]
        choice = Choice(wording.target(view, who, voice), move, sign=signs.CHARACTERS[who])
        (idle if who in view.unused else live).append(choice)
    if len(idle) == 1 or not live:
        return Screen(lines, [Buttons([*live, *idle])])
    controls: list[Control] = [Buttons(live), Menu(voice.say("Nobody, or one that is out…"), idle)]
    return Screen(lines, controls)


def _graveyard(view: View, decision: Decision, voice: Voice) -> Screen:
    card = view.table.rubble
    assert card is not None
    lines = _effects([card], voice)
    if not view.table.may_add(view.me, card):
        name = names.district(card, voice)
        lines.append("-# " + voice.say("The {card} is already in your city.", card=name))
    question = voice.say(
        "**Does your Graveyard take the {card}** into your hand?",
        card=names.priced_district(card, voice),
    )
    choices = [
        Choice(wording.deed(view, move, voice), move, sign=signs.of_move(move))
        for move in decision.moves
    ]
    return Screen([*lines, question], [Buttons(choices)])


def _effects(cards: Iterable[District], voice: Voice) -> list[str]:
    special = (card for card in dict.fromkeys(cards) if names.effect(card, voice))
    return [f"-# {names.with_short_effect(card, voice)}" for card in special]
