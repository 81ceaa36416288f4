"""A seat's private screen: what it holds, and the choices of the moment."""

from collections.abc import Iterable, Sequence

from bot.engine import Buttons, Choice, Control, Decision, Menu, Move, Picker, Screen, Voice
from bot.games.citadels.presenter import board, names, signs, wording
from bot.games.citadels.rules import draft, moves, refusals, scoring
from bot.games.citadels.rules.components import ACTION_COINS, CHARACTER_BY_KEY, Character, District
from bot.games.citadels.rules.game import RULES
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.view import View

_MOST_BUILD_BUTTONS = 6


def screen(view: View, decision: Decision | None, draft: Move | None, voice: Voice) -> Screen:
    held = _holdings(view, voice)
    if decision is None:
        return Screen([*held, *_packs_seen(view, voice)])
    match view.table.phase:
        case Phase.PICK | Phase.DISCARD:
            asked = _drafting(view, decision, voice)
        case Phase.KEEP:
            asked = _keeping(view, decision, voice)
        case Phase.TARGET:
            asked = _naming(view, voice)
        case Phase.GRAVEYARD:
            asked = _graveyard(view, decision, voice)
        case _:
            asked = _half_made(view, decision, draft, voice) or _turn(view, decision, voice)
    return Screen([*held, *asked.lines], asked.controls)


def why_not(view: View, decision: Decision, voice: Voice) -> list[str]:
    table = view.table
    if table.phase is not Phase.TURN:
        return []
    turn, city = table.acting, table.players[view.me].city
    found = [refusals.against_building(table, card) for card in dict.fromkeys(view.hand)]
    workshops = (District.SMITHY, District.LABORATORY)
    found += [refusals.against_using(table, card) for card in workshops if card in city]
    if not turn.acted and not table.deck:
        found.append(refusals.explain(table, view.hand, moves.DRAW))
    if turn.character is Character.WARLORD and not turn.power_used:
        attacks = (
            moves.destroy(seat, card)
            for seat in table.others(view.me)
            for card in table.players[seat].city
        )
        found += [refusals.explain(table, view.hand, m) for m in attacks if not decision.allows(m)]
    return list(dict.fromkeys(wording.refusal(refusal, voice) for refusal in found if refusal))


def _holdings(view: View, voice: Voice) -> list[str]:
    table = view.table
    lines = []
    if view.characters:
        cast = voice.all_of(names.signed_character(who, voice) for who in view.characters)
        lines.append(voice.say("You are the **{characters}**.", characters=cast))
    if table.turn and (killed := table.round.killed) and killed in view.characters:
        news = voice.say(
            "Your {character} was killed and has no turn. Only you know until the round ends.",
            character=names.character(killed, voice),
        )
        lines.append(f"{signs.KILLED} {news}")
    lines.append(_own_standing(view, voice))
    if city := table.players[view.me].city:
        lines.append(voice.say("Your city: {cards}", cards=names.districts(city, voice)))
    return [*lines, board.hand(view, voice), *_effects(view.hand, voice)]


def _own_standing(view: View, voice: Voice) -> str:
    table, player = view.table, view.table.players[view.me]
    purse = names.tied(signs.COINS, f"**{names.coins(player.coins, voice)}**")
    target = table.settings.target_districts
    city = voice.say("city {built}/{target}", built=len(player.city), target=target)
    points = names.points(scoring.total(table, view.me), voice)
    return names.row((purse, city, points, " ".join(board.badges(table, view.me))))


def _effects(cards: Iterable[District], voice: Voice) -> list[str]:
    effects = {card: names.effect(card, voice) for card in cards}
    return [
        "-# " + voice.say("{card}: {effect}", card=names.district(card, voice), effect=effect)
        for card, effect in effects.items()
        if effect
    ]


def _packs_seen(view: View, voice: Voice) -> list[str]:
    """What the viewer handed on in this round's draft, which says who may hold what."""
    lines, steps = [], draft.steps(view.table)
    for offer in view.offers:
        following = steps[offer.step + 1 : offer.step + 2]
        if offer.taken is None or (following and following[0].seat == view.seat):
            continue
        rest = names.characters((who for who in offer.pack if who is not offer.taken), voice)
        if following:
            name = voice.who(following[0].seat)
            lines.append(voice.say("You passed to {name}: {pack}", name=name, pack=rest))
        else:
            lines.append(voice.say("You left face down: {pack}", pack=rest))
    if view.discards:
        gone = names.characters(view.discards, voice)
        lines.append(voice.say("You discarded the {character}.", character=gone))
    return [f"-# {line}" for line in lines]


def _drafting(view: View, decision: Decision, voice: Voice) -> Screen:
    table, pack = view.table, view.offers[-1].pack
    lines = [board.unused(table, voice), *_packs_seen(view, voice)]
    if table.phase is Phase.PICK:
        lines.append(voice.say("**Keep a character.** Your choice is secret and final."))
    else:
        lines.append(voice.say("**Discard a character**, so that nobody has it in this round."))
    for who in pack:
        line = f"{who.value} **{names.signed_character(who, voice)}** {names.power(who, voice)}"
        if who.colour and (income := table.players[view.me].income(who)):
            paid = voice.say("+{income} from your city.", income=income)
            line = names.run_on((line, paid), voice)
        lines.append(line)
    return Screen(lines, [Buttons([_character_choice(view, m, voice) for m in decision.moves])])


def _character_choice(view: View, move: Move, voice: Voice) -> Choice:
    who = CHARACTER_BY_KEY[move.args[0]]
    name = names.character(who, voice)
    if who in view.table.round.face_up:
        name = voice.say("{character} (out)", character=name)
    return Choice(name, move, sign=signs.of_move(move))


def _keeping(view: View, decision: Decision, voice: Voice) -> Screen:
    table = view.table
    lines = [voice.say("**You drew** {cards}", cards=names.districts(view.drawn, voice))]
    lines += _effects(view.drawn, voice)
    for card in dict.fromkeys(view.drawn):
        if not table.may_add(view.me, card):
            name = names.district(card, voice)
            lines.append("-# " + voice.say("The {card} already stands in your city.", card=name))
    if RULES.ends_turn(view, view.me, decision.moves[0]):
        lines.append(voice.say("Choose what to keep. That ends your turn."))
    else:
        lines.append(voice.say("Choose what to keep."))
    choices = [
        Choice(
            " + ".join(names.district(card, voice) for card in moves.cards_of(move)),
            move,
            sign=signs.of_move(move),
        )
        for move in decision.moves
    ]
    return Screen(lines, [Buttons(choices)])


def _naming(view: View, voice: Voice) -> Screen:
    table = view.table
    character = table.acting.character
    *targets, nobody = moves.naming(table, character)
    lines = [*board.marks(table, voice), board.unused(table, voice), *_packs_seen(view, voice)]
    if character is Character.ASSASSIN:
        lines.append(voice.say("**Whom do you kill?** That character loses its turn."))
    else:
        lines.append(voice.say("**Whom do you rob?** You get their coins when they are called."))
    if RULES.ends_turn(view, view.me, nobody):
        lines.append(voice.say("This ends your turn."))
    choices = [_character_choice(view, move, voice) for move in targets]
    choices.append(Choice(wording.deed(view, nobody, voice), nobody, sign=signs.NOTHING))
    return Screen(lines, [Buttons(choices)])


def _graveyard(view: View, decision: Decision, voice: Voice) -> Screen:
    card = view.table.rubble
    assert card is not None
    question = voice.say(
        "The Warlord destroyed {card}. **Will your Graveyard take it into your hand?**",
        card=names.priced_district(card, voice),
    )
    choices = [_button(view, move, voice) for move in decision.moves]
    return Screen([question, *_effects([card], voice)], [Buttons(choices)])


def _half_made(view: View, decision: Decision, draft: Move | None, voice: Voice) -> Screen | None:
    if draft is None:
        return None
    if view.table.acting.owes_target and draft == _naming_part(view):
        return _naming(view, voice)
    if decision.subset is not None and decision.subset.allows(draft):
        cards = names.districts(moves.cards_of(draft), voice)
        line = voice.say("Put these under the deck and draw as many: {cards}", cards=cards)
        # The picker stays: a large hand fills several menus, which are ticked one by one.
        redraw = Buttons([_button(view, draft, voice, primary=True)])
        return Screen([line], [_redraw_picker(view, voice), redraw])
    return None


def _naming_part(view: View) -> Move:
    return Move("kill" if view.table.acting.character is Character.ASSASSIN else "rob")


def _turn(view: View, decision: Decision, voice: Voice) -> Screen:
    def offered(*verbs: str) -> list[Move]:
        return [move for move in decision.moves if move.verb in verbs]

    table, builds = view.table, offered("build")
    controls: list[Control] = []
    if len(builds) > _MOST_BUILD_BUTTONS:
        controls.append(_menu(voice.say("Build a district…"), view, builds, voice))
    elif main := builds or offered("coins", "draw"):
        main.sort(key=moves.says_end)
        controls.append(Buttons([_button(view, m, voice, not moves.says_end(m)) for m in main]))
    if swaps := offered("swap"):
        controls.append(_menu(voice.say("Swap hands with a player…"), view, swaps, voice))
    if decision.subset is not None:
        controls.append(_redraw_picker(view, voice))
    if attacks := offered("destroy"):
        controls.append(_menu(voice.say("Destroy a district…"), view, attacks, voice))
    if sales := offered("laboratory"):
        controls.append(_menu(voice.say("Sell a card at the Laboratory…"), view, sales, voice))
    others = [_button(view, move, voice, primary=not controls) for move in offered("end")]
    others += [_button(view, move, voice) for move in offered("smithy", "income")]
    if table.acting.owes_target:
        part, label = _naming_part(view), voice.say("Name your target now…")
        others.insert(0, Choice(label, part, sign=signs.VERBS[part.verb], part=True))
    if others:
        controls.append(Buttons(others))
    return Screen([*board.marks(table, voice), *_advice(view, decision, voice)], controls)


def _advice(view: View, decision: Decision, voice: Voice) -> list[str]:
    table = view.table
    turn, lines = table.acting, []
    if len(view.characters) > 1:
        playing = names.signed_character(turn.character, voice)
        lines.append(voice.say("This is your turn as the {character}.", character=playing))
    if income := table.income_due():
        due = names.coins(income, voice)
        lines.append(voice.say("Your income of {coins} comes in when you need it.", coins=due))
    if not turn.acted:
        funds = table.funds() + ACTION_COINS
        lines.append(voice.say("**Take coins or draw cards**, and then you may build."))
        kinds = dict.fromkeys(view.hand)
        within = [card for card in kinds if card.cost <= funds and table.may_add(view.me, card)]
        if within:
            reach = names.districts(within, voice)
            lines.append("-# " + voice.say("With the coins you can afford {cards}", cards=reach))
        elif view.hand:
            lines.append("-# " + voice.say("Even with the coins, you can build nothing you hold."))
    elif any(move.verb == "build" for move in decision.moves):
        funds_text = names.coins(table.funds(), voice)
        lines.append(voice.say("**You may build**, with {coins} to spend.", coins=funds_text))
    elif list(decision.moves) in ([moves.END], [moves.INCOME, moves.END]) and not decision.subset:
        lines.append(voice.say("**There is nothing that you can build.** End your turn."))
    else:
        lines.append(voice.say("**Your turn is still open.**"))
    return lines


def _button(view: View, move: Move, voice: Voice, primary: bool = False) -> Choice:
    label = wording.deed(view, move, voice)
    if move.verb == "build":
        (card,) = moves.cards_of(move)
        label = voice.say("Build {card} ({cost})", card=names.district(card, voice), cost=card.cost)
    ending = view.table.phase is not Phase.GRAVEYARD and RULES.ends_turn(view, view.me, move)
    if move == moves.END:
        label = wording.move(view, move, voice)
    elif ending:
        label = voice.say("{move} and end", move=label)
    elif move == moves.COINS_AND_END:
        label = voice.say("Take {action_coins} coins, build nothing", **names.FIGURES)
    elif moves.says_end(move):
        label = voice.say("{move} and aim", move=label)
    return Choice(label, move, sign=signs.of_move(move), primary=primary)


def _menu(prompt: str, view: View, offered: Sequence[Move], voice: Voice) -> Menu:
    choices = [
        Choice(wording.move(view, m, voice), m, _detail(view, m, voice), signs.of_move(m))
        for m in offered
    ]
    return Menu(prompt, choices)


def _detail(view: View, move: Move, voice: Voice) -> str:
    if move.verb in ("swap", "destroy"):
        return board.holdings(view.table, moves.seat_of(move.args[0]))
    return _card_detail(moves.cards_of(move)[0], voice)


def _card_detail(card: District, voice: Voice) -> str:
    price = names.coins(card.cost, voice)
    return names.row((names.colour(card.colour, voice), price, names.effect(card, voice)))


def _redraw_picker(view: View, voice: Voice) -> Picker:
    choices = [
        Choice(
            names.district(card, voice),
            moves.exchange([card]),
            _card_detail(card, voice),
            signs.COLOURS[card.colour],
        )
        for card in view.hand
    ]
    return Picker(voice.say("Or tick cards to redraw…"), choices)
