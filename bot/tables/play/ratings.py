"""The ratings that follow from a game's places."""

from collections.abc import Sequence

from openskill.models import BradleyTerryFull

from bot.store import standings
from bot.store.models import Guest
from bot.store.result_models import Rating
from bot.tables.session import TableSession

FIRST_POINTS = 1500
SETTLED_GAMES = standings.SETTLED_GAMES
_FIRST_MU = BradleyTerryFull().mu
_POINTS_PER_MU = 30
"""Between settled ratings, a lead then means about the same odds as it does on Elo's scale."""
MOST_RIVALS = 3
"""The model adds up a duel with each rival, which overshoots at a table of more than four."""


def points(mu: float) -> int:
    return round(FIRST_POINTS + _POINTS_PER_MU * (mu - _FIRST_MU))


def rate(session: TableSession, placed: Sequence[tuple[Guest, int]]) -> None:
    """Someone deleted counts as a newcomer, and nothing is kept of them.

    A moderator could have removed a rival from the server, so is rated without those who are gone.
    """
    if len(placed) < 2:
        return
    model, where = BradleyTerryFull(), (session.table.guild_id, session.table.game)
    before = {0: Rating(0, model.mu, model.sigma, 0)}
    # One order of locking, so two tables cannot deadlock.
    for user_id in sorted(guest.user_id for guest, _ in placed if guest.user_id):
        first = Rating(user_id, model.mu, model.sigma, 0)
        before[user_id] = standings.lock_rating(session.db, *where, first)
    for guest, place in placed:
        rivals = [
            (rival, rank)
            for rival, rank in placed
            if rival is not guest and not (rival.gone and guest.moderator and not guest.gone)
        ]
        if not guest.user_id:
            continue
        if not rivals:
            standings.drop_if_unplayed(session.db, *where, guest.user_id)
            continue
        field = [(before[each.user_id], rank) for each, rank in [(guest, place), *rivals]]
        teams = [[model.rating(old.mu, old.sigma)] for old, _ in field]
        (new,) = model.rate(teams, ranks=[rank for _, rank in field])[0]
        own = before[guest.user_id]
        excess = (new.mu - own.mu) * max(0, 1 - MOST_RIVALS / len(rivals))
        after = Rating(guest.user_id, new.mu - excess, new.sigma, own.games + 1)
        standings.save_rating(session.db, *where, after)
        standings.note_rating(session.db, session.table.id, own, after)
