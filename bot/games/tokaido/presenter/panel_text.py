"""The panel's picture as text, for a player who has none."""

from bot.engine import Voice
from bot.games.tokaido.presenter import board, consequences, names, signs
from bot.games.tokaido.presenter.card_texts import explained
from bot.games.tokaido.rules import scoring
from bot.games.tokaido.rules.components import Stop
from bot.games.tokaido.rules.public import Phase
from bot.games.tokaido.rules.view import View


def lines(view: View, voice: Voice) -> list[str]:
    """A line for each traveller in the order of moving, the free stops, and the viewer's cards."""
    table, traveller = view.table, view.player.traveller or view.picked
    power = [f"-# {explained(traveller, voice)}"] if traveller else []
    if table.phase is Phase.PICK:
        rivals = (seat for seat in range(len(table.players)) if seat != view.seat)
        return [*(_picking(view, seat, voice) for seat in rivals), *power]
    told = [_standing(view, pawn, voice) for pawn in board.moving_order(table)]
    if free := consequences.open_positions(view):
        stops = " ".join(_stop(view, position) for position in free)
        told.append(voice.say("Free ahead: {stops}", stops=stops))
    return [*told, board.collection(view.player, voice), *board.secrets(view, voice), *power]


def _picking(view: View, seat: int, voice: Voice) -> str:
    state = voice.say("picking…") if seat in view.picking else voice.say("ready")
    return f"{voice.who(seat)} · {state}"


def _standing(view: View, pawn: int, voice: Voice) -> str:
    table = view.table
    who = f"**{voice.say('You')}**" if pawn == view.seat else board.pawn_name(table, pawn, voice)
    facts = [voice.say("{player} on {position}", player=who, position=table.positions[pawn])]
    if pawn < len(table.players):
        player = table.players[pawn]
        facts += [names.coins(player.coins, voice), names.points(player.points, voice)]
    if donated := scoring.donations(table)[pawn]:
        facts.append(f"{signs.STOP[Stop.TEMPLE]}{donated}")
    return f"{'▸ ' if pawn == board.active_pawn(table) else ''}{' · '.join(facts)}"


def _stop(view: View, position: int) -> str:
    stop = view.table.road.stops[position]
    other = consequences.other_activity(view, stop)
    instead = f"/{signs.ACTIVITY[other]}" if other else ""
    return f"{position}{signs.STOP[stop]}{instead}"
