import json
import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot import games
from bot.engine import Level, Move
from bot.games.tokaido import GAME as TOKAIDO
from bot.records.reading import read
from bot.review import Position, analysis, positions, turning_points
from scripts.golden_games import golden_path, play_and_export
from tests.cli.running import output_of, refusal_of
from tests.games.tokaido.scenes import Scene

SEED = bytes(range(16))


@pytest.fixture
def careless(bids):
    return play_and_export(bids, 3, SEED, Level.RANDOM)


def walking(scene, move, number=1):
    return Position(number, scene.view(), scene.asked, Move.parse(move))


def test_walking_past_a_whole_stretch_is_serious_and_the_best_move_is_not_reported():
    scene = Scene(at=(42, 43, 44, 45))
    (point,) = turning_points(TOKAIDO, [walking(scene, "go 54")])
    assert point.serious and (point.seat, point.played) == (0, "go 54")
    assert not turning_points(TOKAIDO, [walking(scene, point.better)])


def test_a_loss_within_the_noise_is_not_reported(monkeypatch):
    """By this judge no move is better than another, and every one seems so by chance."""
    toss = random.Random(1).random
    coin = SimpleNamespace(winning_chance=lambda state, seat: 10 * toss())
    game = replace(TOKAIDO, policy=replace(TOKAIDO.policy, judge=coin))
    met = [walking(Scene(at=(49, 54, 54, 54)), "go 50", number) for number in range(5)]
    assert not turning_points(game, met)
    monkeypatch.setattr(analysis, "CERTAINTY", 0)
    assert turning_points(game, met)


@pytest.mark.parametrize("key", games.FOLDERS)
def test_a_position_holds_the_players_own_view_from_before_the_move(key):
    game = games.get(key)
    record = read(golden_path(game).read_bytes())
    met = positions(game, record, 1)
    assert len(met) == sum(move.seat == 1 for move in record.moves)
    for position in met:
        assert position.view.seat == 1 and position.decision.allows(position.played)
        assert str(position.played) == record.moves[position.move_number - 1].move


def test_the_command_lists_turning_points_worst_first(monkeypatch):
    for stage, games_imagined in ("_SCREENING", 2), ("_SECOND_LOOK", 4), ("_MEASURING", 16):
        monkeypatch.setattr(analysis, stage, games_imagined)
    careless = play_and_export(TOKAIDO, 3, SEED, Level.RANDOM)
    points = json.loads(output_of("review", "-", "--json", stdin=careless))
    assert points and all(
        list(point) == ["move_number", "seat", "played", "better", "loss"] for point in points
    )
    assert points == sorted(points, key=lambda point: -point["loss"])
    for point in points:
        move = json.loads(careless)["moves"][point["move_number"] - 1]
        assert (move["seat"], move["move"]) == (point["seat"], point["played"])

    seat = points[0]["seat"]
    alone = json.loads(output_of("review", "-", "--seat", seat, "--json", stdin=careless))
    assert alone == [point for point in points if point["seat"] == seat] and len(alone) <= 3
    told = output_of("review", "-", "--seat", seat, stdin=careless)
    assert told.startswith(f"Seat {seat}, move {points[0]['move_number']} (")


def test_older_rules_are_reviewed_only_if_todays_play_the_same_game(bids, careless, monkeypatch):
    today = output_of("review", "-", "--seat", 0, stdin=careless)
    monkeypatch.setattr(type(bids.rules), "version", bids.rules.version + 1)
    assert output_of("review", "-", "--seat", 0, stdin=careless) == today
    assert "nothing stands out" in today
    other = json.loads(careless)
    other["result"][0]["total"] += 1
    assert "other rules" in refusal_of("review", "-", stdin=json.dumps(other))


def test_bad_input_is_refused_with_its_cause(careless, tmp_path):
    assert "seats 0 to 2" in refusal_of("review", "-", "--seat", 3, stdin=careless)
    assert "Cannot read" in refusal_of("review", tmp_path / "none.json")
    edited = json.loads(careless)
    edited["moves"].pop()
    assert "edited or damaged" in refusal_of("review", "-", stdin=json.dumps(edited))
