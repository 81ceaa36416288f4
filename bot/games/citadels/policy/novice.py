"""The `easy` computer player.

It likes income and builds what it can. It never thinks of being killed or robbed, does not
read the draft or the standings, and forgets its purple districts.
"""

from bot.engine import Chance, Decision, Move
from bot.games.citadels.policy import advice, appraisal, tactics
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import Character
from bot.games.citadels.rules.powers import rank_8
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.view import View

_DRAFT_WHIM = 4.0
_DRAWS_ANYWAY = 0.2
_NAMING = ("kill", "rob", "bewitch", "warrants", "threats", "crown")
_PLAIN_GAINS = ("spy", "look", "foresee", "study", "navigate", "alms")


def easy(view: View, decision: Decision, chance: Chance) -> Move:
    table = view.table
    if table.phase is Phase.PICK:
        income = table.players[view.me].income
        return moves.PICK[max(view.pack, key=lambda c: income(c) + _DRAFT_WHIM * chance.fraction())]
    if table.phase is Phase.KEEP:
        liked = sorted(view.drawn, key=lambda c: (not tactics.is_new(view, c), chance.fraction()))
        return moves.keep(liked[: table.players[view.me].keeps])
    if table.phase in (Phase.DISCARD, Phase.GRAVEYARD, Phase.BRIBE, Phase.HEIR):
        return chance.draw("move", decision.moves)
    if table.phase not in (Phase.TURN, Phase.TARGET, Phase.BEWITCH):
        return advice.advise(view, decision, chance).move
    if any(move.verb in _NAMING for move in decision.moves):
        return _any_target(view, decision, chance)
    gains = [move for move in decision.moves if move.verb in _PLAIN_GAINS]
    return chance.draw("move", gains) if gains else _turn_step(view, chance)


def _any_target(view: View, decision: Decision, chance: Chance) -> Move:
    table = view.table
    named = [move for move in decision.moves if move.verb in _NAMING]
    out = (*table.round.face_up, *view.characters, *view.discards)
    spared = {moves.NOBODY, *(who.key for who in out)}
    return chance.draw("move", [move for move in named if move.args[0] not in spared] or named[-1:])


def _turn_step(view: View, chance: Chance) -> Move:
    table, seat = view.table, view.me
    turn, funds = table.acting, table.funds()
    hand = appraisal.usable(table, seat, view.hand)
    power = None if turn.power_used or turn.held_by else turn.character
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
    free = rank_8.demolitions(table, seat, 0) if power is Character.WARLORD else []
    targets = [target for target in free if target[0] != seat]
    return moves.destroy(*chance.draw("move", targets)) if targets else moves.END
