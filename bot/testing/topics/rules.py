"""Games end, conserve their pieces, accept what they offer and survive being saved."""

import pickle
import re
from collections.abc import Iterable
from itertools import chain, permutations
from random import Random

import msgspec

from bot.engine import FastChance, Game, Move, SeededChance
from bot.testing.kit import kit_of
from bot.testing.playing import Table, asked, at, play, some_legal_moves
from bot.testing.setups import Setup, setups
from bot.testing.turns import check_turns

WORD = re.compile(r"[!-@\[-~]+")  # printable ASCII, without spaces or capitals


def test_the_setups_cover_every_count_option_and_preset(game: Game) -> None:
    """Let `check_setup` accept each player count, option value and preset in some set-up."""
    rules = game.rules
    assert all(setups(game, seats) for seats in rules.players)
    assert all(option.allows(option.default) for option in rules.options)
    settled = [setup.options for seats in rules.players for setup in setups(game, seats)]
    wanted = [{option.key: value} for option in rules.options for value in option.values]
    for chosen in (*wanted, *rules.presets.values()):
        assert any(chosen.items() <= options.items() for options in settled), chosen


def test_a_random_game_ends_in_good_order(setup: Setup) -> None:
    """Give each turn a `turn` of its own, and list every event's class in `event_types`."""
    rules, played = setup.game.rules, play(setup, "random")
    check_turns(played.waits)
    for moment in (*played.samples.values(), played.end):
        with at(moment):
            kit_of(setup.game).check_conserved(moment.state())
    events = list(chain.from_iterable(played.steps))
    assert rules.load_events(rules.save_events(events)) == events
    assert all(seat in range(setup.seats) for event in events for seat in event.seen_by or ())


def test_results_add_up_and_rank_by_score(table: Table) -> None:
    """Give a `Score` for each seat whose parts add up to its total. A higher total is better."""
    for played in table.games:
        scores = table.rules.result(played.end.state())
        with at(played):
            assert len(scores) == table.seats
            for score in scores:
                assert score.total == sum(score.parts.values())
                assert score.place == 1 + sum(other.place < score.place for other in scores)
            for one, other in permutations(scores, 2):
                assert one.total <= other.total or one.place < other.place


def test_decisions_are_well_formed_and_moves_have_one_text_form(table: Table, rng: Random) -> None:
    """List decisions in seat order, each with a `turn` and distinct moves of lower-case words."""
    for moment in table.moments(60, rng):
        with at(moment):
            waiting = table.rules.decisions(moment.state())
            seats = [decision.seat for decision in waiting]
            assert seats == sorted(set(seats) & set(range(table.seats)))
            for decision in waiting:
                assert decision.turn and (decision.moves or decision.subset)
                assert len(set(decision.moves)) == len(decision.moves)
                for move in some_legal_moves(decision, rng, 30):
                    assert all(map(WORD.fullmatch, (move.verb, *move.args))), move
                    assert Move.parse(str(move)) == move


def test_every_offered_move_applies(table: Table, rng: Random) -> None:
    """`play` must accept every move of `decisions`, and change the state by it."""
    for moment in table.moments(40, rng):
        for decision in table.rules.decisions(moment.state()):
            for move in some_legal_moves(decision, rng, 100):
                with at(f"{moment}, trying seat {decision.seat}, {move}"):
                    state = moment.state()
                    table.rules.play(state, decision.seat, move, moment.chance())
                    table.kit.check_conserved(state)
                    assert table.rules.save(state) != moment.snapshot
                    assert len(table.rules.result(state)) == table.seats


def test_saving_and_loading_after_every_move_changes_nothing(table: Table, rng: Random) -> None:
    """Keep all of a game in its state, in the declared types, and draw only on `chance`."""
    rules = table.rules
    for end in table.ends(2, rng):
        played = end.played
        chance, its_chance = SeededChance(played.seed), SeededChance(played.seed)
        live, events = rules.start(table.seats, played.setup.options, chance)
        loaded, _ = rules.start(table.seats, played.setup.options, its_chance)
        assert events == played.steps[0]
        for number, (seat, move) in enumerate(played.moves, 1):
            with at(f"{played}, move {number}"):
                loaded = rules.copy(loaded)
                assert loaded == live
                step = rules.play(live, seat, move, chance)
                assert rules.play(loaded, seat, move, its_chance) == step
                assert step.events == played.steps[number]
                table.kit.check_conserved(live)
        assert rules.save(loaded) == end.snapshot


def test_an_imagined_state_gives_the_view_that_it_came_from(table: Table, rng: Random) -> None:
    """`imagine` must keep all that the view shows. If it cannot, the view may hold a secret."""
    rules = table.rules
    for moment in table.moments(25, rng):
        state = moment.state()
        for viewer in table.viewers:
            with at(f"{moment}, viewer {viewer}"):
                view = rules.view(state, viewer)
                imagined = rules.imagine(view, FastChance(rng.getrandbits(32)))
                assert rules.view(imagined, viewer) == view
                assert rules.decision(imagined, viewer) == rules.decision(state, viewer)
                table.kit.check_conserved(imagined)


def test_views_reach_a_computer_players_process(table: Table, rng: Random) -> None:
    """A view is pickled: make it a struct of plain data, defined at the top of a module."""
    for moment in table.moments(5, rng):
        state = moment.state()
        sent = table.rules.view(state, moment.seat), asked(table.rules, state, moment.seat)
        with at(moment):
            assert pickle.loads(pickle.dumps(sent)) == sent


def mutable_parts(value: object) -> dict[int, object]:
    """Every list, dict, set and changeable struct in a value, by identity."""
    inside: Iterable[object]
    if isinstance(value, msgspec.Struct):
        inside, frozen = msgspec.structs.astuple(value), value.__struct_config__.frozen
    elif isinstance(value, dict):
        inside, frozen = value.values(), False
    elif isinstance(value, list | set | tuple):
        inside, frozen = value, isinstance(value, tuple)
    else:
        return {}
    parts: dict[int, object] = {} if frozen else {id(value): value}
    for item in inside:
        if not isinstance(item, int | str):
            parts.update(mutable_parts(item))
    return parts


def test_looking_changes_nothing_and_shares_nothing_mutable(table: Table, rng: Random) -> None:
    """Copy lists and dicts into the view, and change the state only in `play`."""
    rules = table.rules
    for moment in (*table.moments(12, rng), *table.ends(1, rng)):
        state = moment.state()
        with at(moment):
            views = [rules.view(state, viewer) for viewer in table.viewers]
            rules.decisions(state)
            rules.result(state)
            assert rules.save(state) == moment.snapshot
            own, seen = mutable_parts(state), mutable_parts(tuple(views))
            shared = [each for identity, each in seen.items() if identity in own]
            assert not shared, f"A view shares this with the state: {shared[0]}"
