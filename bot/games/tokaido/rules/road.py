"""The road, in either direction. Positions count from wherever the journey starts."""

from typing import NamedTuple

from bot.games.tokaido.rules.components import Stop

# From Kyoto to Edo, a line for each leg. A star marks a double space.
_FROM_KYOTO = """
inn village* temple encounter paddy spring* mountain* farm* village temple* encounter sea*
    mountain spring
inn sea temple farm* paddy* mountain* encounter* temple spring* mountain sea* village farm
inn paddy village encounter* farm mountain* spring sea* paddy temple* farm* encounter sea village*
inn spring temple* encounter village* sea farm* spring* encounter mountain paddy* sea* village
inn
"""


class Road(NamedTuple):
    stops: tuple[Stop, ...]
    room: tuple[int, ...]
    """How many travellers each space holds. It says nothing of inns, which hold everybody."""
    inns: tuple[int, ...]
    next_inn: tuple[int, ...]
    """The first inn beyond each position, or the last inn itself."""


def _lay(return_trip: bool, doubles_open: bool) -> Road:
    words = _FROM_KYOTO.split()[:: -1 if return_trip else 1]
    stops = tuple(Stop(word.rstrip("*")) for word in words)
    room = tuple(2 if doubles_open and word.endswith("*") else 1 for word in words)
    inns = tuple(position for position, stop in enumerate(stops) if stop is Stop.INN)
    ahead = (next((inn for inn in inns if inn > here), here) for here in range(len(stops)))
    return Road(stops, room, inns, tuple(ahead))


ROADS = {
    (return_trip, doubles_open): _lay(return_trip, doubles_open)
    for return_trip in (False, True)
    for doubles_open in (False, True)
}
END = ROADS[False, False].inns[-1]
LEGS = len(ROADS[False, False].inns) - 1
DOUBLES_FROM = 4
"""The number of players from which a double space holds two."""
