import pytest

from bot.community import standings
from bot.store.activity_models import Attendance, Fixture, League, Participant, Placing
from bot.store.models import Pace, Place


def league_of(*orders, final=None):
    """Each order lists people from first place to last."""

    def fixture(order, **more):
        placings = [Placing(place, score=0) for place in range(1, len(order) + 1)]
        return Fixture(0, list(order), table_id=1, seats=len(order), placings=placings, **more)

    numbers = {each for order in orders for each in order}
    return League(
        place=Place(1),
        language="en",
        people={each: Participant(each, str(each), Attendance.IN) for each in numbers},
        game="colt",
        options={},
        name="L",
        table_size=4,
        games_each=1,
        at_once=1,
        pace=Pace.DAILY,
        has_final=bool(final),
        seed=1,
        fixtures=[*map(fixture, orders), *([fixture(final, final=True)] if final else [])],
    )


def order_of(league):
    return [each.number for each in standings.standings(league)]


@pytest.mark.parametrize("seats", range(2, 9))
def test_a_seat_is_worth_the_same_at_any_table_size(seats):
    points = [standings.points(Placing(n, score=0), seats) for n in range(1, seats + 1)]
    assert (points[0], points[-1], sum(points) / seats) == (60, 0, 30)


def test_those_who_tie_share_their_places_points_and_a_leaver_gets_none():
    assert standings.points(Placing(1, shared_by=2, score=9), 4) == 50
    assert standings.points(Placing(3), 4) == 0


def test_equal_points_go_to_wins_and_then_to_stronger_rivals():
    assert order_of(league_of((1, 2, 3), (4, 2, 1))).index(2) == 2
    order = order_of(league_of((1, 2), (3, 4), (2, 5), (2, 6)))
    assert order[:3] == [2, 1, 3]


def test_the_final_decides_the_winner_and_not_the_standings():
    league = league_of((1, 2, 3), final=(3, 2, 1))
    assert order_of(league) == [1, 2, 3] and standings.winner(league) == 3
    league.people[3].attendance = Attendance.WITHDRAWN
    assert standings.winner(league) == 2
