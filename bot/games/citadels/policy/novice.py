"""The `easy` computer player.

It likes income and builds what it can. It never thinks of being killed or robbed, does not
read the draft or the standings, and forgets its purple districts.
"""

from bot.engine import Chance, Decision, Move
from bot.games.citadels.policy import appraisal, tactics
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, Character
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.view import View

_DRAFT_WHIM = 4.0
_DRAWS_ANYWAY = 0.2


def easy(view: View, decision: Decision, chance: Chance) -> Move:
    table = view.table
    if table.phase is Phase.PICK:
        income = table.players[view.me].income
        return moves.PICK[max(view.pack, key=lambda c: income(c) + _DRAFT_WHIM * chance.fraction())]
    if table.phase is Phase.KEEP:
        liked = sorted(view.drawn, key=lambda c: (not tactics.is_new(view, c), chance.fraction()))
        return moves.keep(liked[: table.players[view.me].keeps])
    if table.phase in (Phase.DISCARD, Phase.GRAVEYARD):
        return chance.draw("move", decision.moves)
    if table.acting.owes_target:
        return _any_target(view, chance)
    return _turn_step(view, chance)


def _any_target(view: View, chance: Chance) -> Move:
    table = view.table
    *named, nobody = moves.naming(table, table.acting.character)
    out = (*table.round.face_up, *view.characters, *view.discards)
    targets = [move for move in named if CHARACTER_BY_KEY[move.args[0]] not in out]
    return chance.draw("move", targets or [nobody])


def _turn_step(view: View, chance: Chance) -> Move:
    table, seat = view.table, view.me
    turn, funds = table.acting, table.funds()
    hand = appraisal.usable(table, seat, view.hand)
    power = None if turn.power_used else turn.character
    if power is Character.MAGICIAN and not hand and (spell := tactics.magic(view)):
        return spell
    if not turn.acted:
        draws = not hand or (len(hand) < 3 and chance.fraction() < _DRAWS_ANYWAY)
        return moves.DRAW if draws and table.deck else moves.COINS
    cards = [
        card
        for card in tactics.affordable(view, funds)
        if not tactics.loses_by_building(view, card, funds, builds_left=1)
    ]
    if cards and turn.builds_left:
        return moves.BUILD[chance.draw("move", cards)]
    free = table.targets(seat, 0) if power is Character.WARLORD else []
    targets = [target for target in free if target[0] != seat]
    return moves.destroy(*chance.draw("move", targets)) if targets else moves.END
