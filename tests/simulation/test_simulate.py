import json

import pytest

from bot import games
from bot.engine import Level, Score
from bot.simulation.arguments import read_match, spell
from bot.simulation.report import wilson
from tests.cli.running import output_of, refusal_of


def simulate(arguments):
    return json.loads(output_of("simulate", "--json", "--jobs", "1", *arguments.split()))


def outcome(result):
    return result["wins"], result["decisions"], result["mean_scores"]


def test_games_and_decisions_are_counted(bids):
    result = simulate("bids --players 3 --games 45 --seed 1 --option rounds=5")
    assert (result["games"], result["decisions"]) == (45, 45 * 3 * 5)
    assert sum(result["wins"]) == pytest.approx(45)
    assert result["cpu_seconds"] > 0


def test_a_seed_repeats_and_another_differs(bids):
    first, again, other = (
        simulate(f"bids --seats hard,normal --games 4 --seed {s}") for s in "112"
    )
    assert outcome(first) == outcome(again) != outcome(other)


def test_the_result_does_not_depend_on_the_number_of_processes():
    match = f"{next(iter(games.FOLDERS))} --games 22"
    assert outcome(simulate(match)) == outcome(simulate(f"{match} --jobs 2"))


def test_seats_rotate_and_a_shared_win_is_split(bids, monkeypatch):
    first_two_win = [Score(1, 9, {}), Score(1, 9, {}), Score(3, 0, {})]
    monkeypatch.setattr(bids.rules, "result", lambda state: first_two_win)
    assert simulate("bids --players 3 --games 1")["wins"] == [0.5, 0.5, 0]
    assert simulate("bids --players 3 --games 3")["wins"] == [1, 1, 1]


def test_wins_follow_the_order_of_seats(bids, monkeypatch):
    computers, normal = [], bids.policy.computer.normal

    def noting(view, decision, chance):
        computers.append(decision.seat)
        return normal(view, decision, chance)

    def the_thinker_wins(state):
        return [Score(1 if seat == computers[-1] else 2, 0, {}) for seat in range(3)]

    monkeypatch.setattr(bids.policy.computer, "normal", noting)
    monkeypatch.setattr(bids.rules, "result", the_thinker_wins)
    assert simulate("bids --seats random,normal,random --games 6")["wins"] == [0, 6, 0]
    assert set(computers) == {0, 1, 2}


def test_people_get_rates_with_intervals(bids):
    table = output_of("simulate", "bids", "--seats", "normal,random", "--games", 10)
    assert "95% interval" in table and "Games: 10. Decisions: 60." in table


def test_the_heading_leaves_out_options_that_do_not_apply():
    table = output_of("simulate", "citadels", "--games", 1, "--jobs", 1, "--option", "edition=2016")
    assert "cast=first-game" in table and "warlord_own_city" not in table


def test_the_interval_is_wilsons():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_fault_says_how_to_see_it_again(bids, monkeypatch):
    monkeypatch.setattr(bids.rules, "result", lambda state: 1 / 0)
    said = refusal_of("simulate", "bids", "--seed", 7, "--jobs", 1)
    assert "Game 1 of bids with seed 7 failed: ZeroDivisionError" in said


def test_names_are_forgiven_case_and_width(bids):
    match = read_match("ＢＩＤＳ", None, 1, 0, "Hard， normal", ["Rounds = ４"])
    assert (match.levels, match.options) == ((Level.HARD, Level.NORMAL), {"rounds": 4})


@pytest.mark.parametrize("key", games.FOLDERS)
def test_every_value_of_every_option_can_be_typed(key):
    for option in games.get(key).rules.options:
        for value in option.values:
            match = read_match(key, 4, 1, 0, None, [f"{option.key}={spell(value)}"])
            assert match.options[option.key] == value


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("bidz", "Did you mean bids?"),
        ("bids --players 9", "takes 2 to 4 players, not 9"),
        ("bids --games 0", "--games must be at least 1"),
        ("bids --games 100000000000", "--games must be at most 1,000,000"),
        ("bids --jobs 0", "--jobs must be at least 1"),
        ("bids --players 3 --seats hard,random", "each of the 3 players, and names 2"),
        ("bids --seats hard,norml", "Did you mean normal?"),
        ("bids --option round=3", "Did you mean rounds?"),
        ("bids --option rounds=9", "Choose from: 3, 4, 5"),
        ("bids --option rounds", "needs a value: rounds=3"),
    ],
)
def test_a_bad_match_is_refused_with_the_cause(bids, arguments, message):
    assert message in refusal_of("simulate", *arguments.split())
