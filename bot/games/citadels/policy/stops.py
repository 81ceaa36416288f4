"""Why a plan stops and its seat is asked."""

from enum import StrEnum

from bot.engine import Move
from bot.games.citadels.policy import budget, tactics
from bot.games.citadels.policy.plan_parts import TurnPlan
from bot.games.citadels.rules import building, moves
from bot.games.citadels.rules.components import Character, District
from bot.games.citadels.rules.powers import POWERS, rank_8
from bot.games.citadels.rules.view import View


class Stop(StrEnum):
    """Why a plan has stopped. The words of the order that failed may follow."""

    RANKING_GONE = "ranking-gone"
    ROBBED = "robbed"
    SWAPPED = "swapped"
    FINAL_ROUND = "final-round"
    CANNOT_BUILD = "cannot-build"
    """Only in notes that the first release stored."""
    DECK_EMPTY = "deck-empty"
    TARGET_GONE = "target-gone"
    SMALLER_HAND = "smaller-hand"
    NOT_IN_HAND = "not-in-hand"
    ALREADY_BUILT = "already-built"
    TOO_DEAR = "too-dear"
    PROTECTED = "protected"
    TARGET_TOO_DEAR = "target-too-dear"
    TARGET_KILLED = "target-killed"
    TARGET_BEWITCHED = "target-bewitched"
    THREAT_KILLED = "threat-killed"
    NO_ROOM = "no-room"
    EMPTY_HAND = "empty-hand"
    OUT_OF_REACH = "out-of-reach"
    WOULD_LOSE = "would-lose"

    def about(self, *words: str) -> str:
        return " ".join((self, *words))


def surprise(turn: TurnPlan, view: View) -> str:
    """What has changed since the plan was given, checked before the turn's first step."""
    table, acting = view.table, view.table.acting
    untouched = acting.resumed and not (acting.builds or acting.power_used or turn.built)
    if (acting.acted and not untouched) or acting.held_by is Character.WITCH:
        return ""
    if budget.is_robbed(view, turn.character) and table.round.stolen and not turn.robbed:
        return Stop.ROBBED
    if table.round.swapped == view.seat and not turn.swapped:
        return Stop.SWAPPED
    if table.final_round and not turn.final_round:
        return Stop.FINAL_ROUND
    funds = table.funds() + (
        0 if acting.acted else budget.action_coins(view, turn.character, turn.action)
    )
    if turn.card and (stop := _against_building(view, table.card(turn.card), funds)):
        return stop
    if acting.power_used:
        return ""
    if turn.swaps and table.players[moves.seat_of(turn.power[0])].cards < turn.partner_cards:
        return Stop.SMALLER_HAND.about(*turn.power)
    if not turn.attacks:
        return ""
    attack = Move(POWERS[turn.character].verbs[0], turn.power)
    return _against_attacking(view, attack, funds - budget.card_price(view, turn))


def losing_finish(move: Move, view: View) -> str:
    """Only the player may end a game while behind, so a plan stops before such a build."""
    if move.verb != "build":
        return ""
    table, card = view.table, view.table.card(move.args[0])
    loses = tactics.loses_by_building(view, card, table.funds(), builds_left=1)
    return Stop.WOULD_LOSE.about(card.key) if loses else ""


def obstacle(move: Move, view: View) -> str:
    """Why a planned move is not legal."""
    table = view.table
    match move.verb:
        case "draw" | "navigate":
            return Stop.DECK_EMPTY
        case "rob" | "threats" if table.round.bewitched:
            return Stop.TARGET_BEWITCHED.about(table.round.bewitched.key)
        case "rob" | "threats" if table.round.killed:
            stop = Stop.TARGET_KILLED if move.verb == "rob" else Stop.THREAT_KILLED
            return stop.about(table.round.killed.key)
        case "spy" | "look":
            return Stop.EMPTY_HAND.about(move.args[0])
        case "build":
            return _against_building(view, table.card(move.args[0]), table.funds())
    return _against_attacking(view, move, table.funds())


def _against_building(view: View, card: District, funds: int) -> str:
    table, player = view.table, view.table.players[view.me]
    if card not in view.hand:
        return Stop.NOT_IN_HAND.about(card.key)
    if not player.has_room_for(card):
        return Stop.NO_ROOM.about(card.key)
    if not building.fits_city(table, view.me, table.acting.character, card):
        return Stop.ALREADY_BUILT.about(card.key)
    return Stop.TOO_DEAR.about(card.key) if player.price(card) > funds else ""


def _against_attacking(view: View, move: Move, funds: int) -> str:
    table, words = view.table, move.args[-2:]
    if move in POWERS[table.acting.character].offers(table, funds):
        return ""
    owner, built = rank_8.target_of(table, words)
    if move.verb != "destroy":
        return Stop.OUT_OF_REACH.about(*words)
    if built not in table.players[owner].buildings:
        return Stop.TARGET_GONE.about(*words)
    protected = (owner, built) not in rank_8.exposed(table, view.me, own_too=True)
    return (Stop.PROTECTED if protected else Stop.TARGET_TOO_DEAR).about(*words)
