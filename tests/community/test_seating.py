from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.community import seating

ALLOWED = {"citadels": range(2, 8), "colt": range(2, 7), "tokaido": range(2, 6)}


def groups_of(rounds):
    return [group for each in rounds for group in each]


def check_schedule(people, games, size, allowed):
    rounds = seating.schedule([range(people)] * games, size, allowed, seed=people, effort=20_000)
    assert len(rounds) == games
    for groups in rounds:
        assert sorted(person for group in groups for person in group) == list(range(people))
        sizes = [len(group) for group in groups]
        assert max(sizes) - min(sizes) <= 1 and set(sizes) <= set(allowed)
        if people % size == 0:
            assert set(sizes) == {size}
    lateness = Counter()
    for group in groups_of(rounds):
        for seat, person in enumerate(group):
            lateness[person] += seat / (len(group) - 1) - 0.5
    assert max(map(abs, lateness.values())) <= 1.01  # two more first seats than last, at worst
    if people >= 2 * games * size**2:
        assert seating.repeats(groups_of(rounds)) == 0


@settings(max_examples=25)
@given(st.integers(4, 200), st.integers(1, 8), st.integers(2, 5), st.sampled_from(list(ALLOWED)))
@example(4, 3, 4, "tokaido")
@example(200, 6, 4, "citadels")
def test_everyone_plays_as_often_at_even_tables_and_sits_early_and_late(people, games, size, game):
    check_schedule(people, games, size, ALLOWED[game])


@pytest.mark.slow
def test_every_count_from_4_to_200_has_a_sound_schedule():
    for people in range(4, 201):
        check_schedule(people, 5, 4, ALLOWED["tokaido"])


@pytest.mark.parametrize("seed", range(20))
def test_sixteen_people_in_five_games_of_four_meet_each_rival_once(seed):
    groups = groups_of(seating.schedule([range(16)] * 5, 4, ALLOWED["colt"], seed))
    for person in range(16):
        rivals = [each for group in groups if person in group for each in group if each != person]
        assert sorted(rivals) == [each for each in range(16) if each != person]


def test_games_already_played_are_counted():
    played = [[0, 1, 2], [3, 4, 5], [6, 7, 8]]
    rounds = seating.schedule([range(9)] * 3, 3, range(2, 6), 1, played)
    assert seating.repeats([*played, *groups_of(rounds)]) == 0


@pytest.mark.parametrize(
    ("people", "sizes"),
    [
        (9, [5, 4]),
        (5, [5]),
        (6, [3, 3]),
        (7, [4, 3]),
        (2, [2]),
        (23, [4, 4, 4, 4, 4, 3]),
        (1, None),
    ],
)
def test_tables_are_as_near_the_wanted_size_as_they_can_be(people, sizes):
    assert seating.even_sizes(people, 4, ALLOWED["tokaido"]) == sizes


def test_a_count_that_cannot_be_split_has_its_neighbours_named_or_gets_computers():
    assert seating.even_sizes(7, 4, [4, 5]) is None
    assert seating.nearest_counts(7, 4, [4, 5]) == [5, 8]
    assert seating.nearest_counts(0, 4, [2, 3]) == [2]
    assert seating.sizes_with_computers(7, 4, [4, 5]) == [4, 3]
    assert [seating.computers_needed(each, [4, 5]) for each in (4, 3)] == [0, 1]
