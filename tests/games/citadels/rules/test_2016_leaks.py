"""Each way in which the cards of 2016 could give a secret away."""

import pytest

from bot.engine import Move, visible
from bot.games.citadels import GAME
from bot.games.citadels.policy import plans
from bot.games.citadels.rules.components import District
from tests.games.citadels.revised import Revised
from tests.games.citadels.scene import VOICE, A, B, C, D, E


def shown_to(scene, viewer):
    presenter, view, seen = GAME.presenter, scene.view(viewer), visible(scene.events, viewer)
    shown = [view, seen, scene.story(viewer), presenter.board.lines(view, VOICE)]
    shown += [scene.decision.seat, scene.decision.turn, scene.step.undoable]
    return shown if viewer is None else [*shown, scene.panel(viewer), scene.recap(viewer)]


def check_alike(scenes, viewers, *steps):
    """The scenes look the same now, and after each step."""
    for step in (*steps, None):
        for viewer in viewers:
            first, *others = (shown_to(scene, viewer) for scene in scenes)
            assert all(other == first for other in others)
        for scene in scenes if step else ():
            scene.play(step)


def test_every_warrant_is_asked_about_alike():
    scenes = [
        Revised("magistrate king merchant warlord", {B: {"hand": "temple"}}).play(
            f"warrants {marks}"
        )
        for marks in ("king merchant warlord", "merchant king warlord", "warlord king merchant")
    ]
    check_alike(scenes, (None, B, C), "coins end", "coins", "build temple", "warrant pass")


@pytest.mark.parametrize("answers", [["bribe pay"], ["bribe refuse", "threat pass"]])
def test_real_and_empty_threats_restrict_and_ask_alike(answers):
    scenes = [
        Revised("blackmailer king merchant warlord").play(f"threats {marks}")
        for marks in ("king merchant", "merchant king")
    ]
    check_alike(scenes, (None, B, C), "coins end", "coins", *answers, "end", "coins")


@pytest.mark.parametrize(
    ("placer", "marks", "order", "steps"),
    [
        ("magistrate", "warrants merchant king warlord", "warrant 3", ["build temple"]),
        ("magistrate", "warrants king merchant warlord", "warrant 3", ["build temple"]),
        ("blackmailer", "threats merchant king", "threat real", ["bribe refuse"]),
        ("blackmailer", "threats king merchant", "threat real", ["bribe refuse"]),
    ],
)
def test_a_standing_answer_answers_for_true_marks_and_decoys(placer, marks, order, steps):
    scene = Revised(f"{placer} king merchant warlord", {B: {"hand": "temple"}}).play(marks)
    plan = plans.amend(None, Move.parse(order), scene.view(A))
    scene.idle().play("coins", *steps)
    assert scene.decision.allows(plans.follow(plan, scene.view(A), scene.decision).move)


def test_a_killed_emperor_shows_no_more_than_an_unheld_one_before_the_rounds_end():
    scenes = [
        Revised(f"assassin bishop {held} queen warlord", also="emperor" * (held != "emperor"))
        for held in ("emperor", "merchant")
    ]
    killed, unheld = (scene.play("kill emperor").until("queen") for scene in scenes)
    assert killed.coins(D) == unheld.coins(D) == 2
    assert killed.table.crown == A and "Emperor" not in killed.story().partition("Bishop")[2]
    assert killed.idle().asked == (C, "heir")


def test_the_wizard_is_asked_about_a_hand_of_one_and_the_seer_about_equal_cards():
    assert Revised("wizard king merchant warlord").play("look 2").asked == (A, "take")
    scene = Revised("seer king merchant warlord", {C: {"hand": ""}, D: {"hand": ""}}).play(
        "foresee"
    )
    assert scene.offered("give") == ["2 palace"]


def test_the_seers_last_card_is_given_unasked():
    scene = Revised("seer king merchant warlord", {A: {"hand": ""}, C: {"hand": ""}})
    assert scene.play("foresee", "give 2 palace").asked == (A, "turn")


@pytest.mark.parametrize("hand", ["secret-vault", "palace", "stables", "necropolis"])
def test_a_turn_does_not_end_for_what_the_hand_lacks(hand):
    scene = Revised("king bishop merchant warlord", {A: {"hand": f"temple {hand}"}})
    scene.table.uniques += (District.STABLES,)
    assert scene.play("coins", "build temple").asked == (A, "turn")


@pytest.mark.parametrize(
    ("key", "steps", "knowing"),
    [
        ("spy", ["spy 2 red"], [A]),
        ("wizard", ["look 2", "take cathedral"], [A, B]),
        ("seer", ["foresee"], [A, B]),
        ("emperor", ["crown 2 card"], [A, B]),
    ],
)
def test_a_card_of_another_hand_is_named_only_to_the_two(key, steps, knowing):
    scene = Revised(f"{key} bishop merchant warlord", {B: {"hand": "cathedral"}}).play(*steps)
    assert [v for v in (None, A, B, C) if "Cathedral" in scene.story(v)] == knowing
    assert not any("Cathedral" in str(shown_to(scene, viewer)) for viewer in (None, C))


@pytest.mark.parametrize(
    ("key", "city", "steps", "knowing"),
    [
        ("king", "museum", ["museum cathedral"], [A]),
        ("king", "", ["coins", "build thieves-den cards", "pay cathedral"], [A]),
        ("cardinal", "", ["coins", "build thieves-den from 2", "pay cathedral"], [A, B]),
    ],
)
def test_a_card_that_is_spent_is_named_only_to_those_who_handle_it(key, city, steps, knowing):
    holdings = {A: {"coins": 3, "city": city, "hand": "cathedral thieves-den"}}
    scene = Revised(f"{key} merchant architect warlord", holdings, deck="").play(*steps)
    assert [v for v in (None, A, B, C) if "Cathedral" in scene.story(v)] == knowing


def test_a_seen_hand_stays_as_it_was_until_the_round_ends():
    scene = Revised("spy king merchant warlord", {B: {"hand": "temple church"}}).play("spy 2 red")
    scene.idle().play("coins", "build temple")
    assert [seen.cards for seen in scene.view(A).glimpses] == [scene.cards("temple church")]
    scene.finish_round()
    assert scene.view(A).glimpses == ()


def test_a_theater_swap_tells_its_characters_only_to_the_two():
    picks = "thief king merchant warlord architect"
    scene = Revised(picks, {D: {"city": "theater"}}).play("theater 5 warlord")
    knowing = [v for v in (None, A, B, D, E) if "got the" in scene.story(v)]
    assert knowing == [v for v in (A, B, D, E) if scene.view(v).traded] == [D, E]


def test_the_vault_is_in_no_score_before_the_end():
    scenes = [
        Revised("king bishop merchant warlord", {B: {"hand": card}})
        for card in ("secret-vault", "manor")
    ]
    check_alike(scenes, (None, A), "coins end", "coins end")


@pytest.mark.parametrize(
    ("key", "steps", "undoable"),
    [
        ("magistrate", ["warrants king bishop merchant"], False),
        ("blackmailer", ["threats king bishop"], False),
        ("spy", ["spy 2 red"], False),
        ("wizard", ["look 2"], False),
        ("wizard", ["look 2", "take palace"], False),
        ("seer", ["foresee", "give 2 palace"], False),
        ("emperor", ["crown 2 card"], False),
        ("emperor", ["crown 2 coin"], True),
        ("witch", ["coins"], True),
        ("cardinal", ["coins", "build palace from 2"], True),
    ],
)
def test_no_undo_once_marks_are_placed_or_a_hand_is_seen(key, steps, undoable):
    scene = Revised(f"{key} merchant architect warlord", {A: {"hand": "palace temple"}})
    assert scene.play(*steps).step.undoable is undoable


def test_no_undo_once_another_seat_is_asked():
    scene = Revised("blackmailer king merchant warlord").play("threats king merchant").idle()
    assert not scene.play("coins", "bribe refuse").step.undoable
    assert not scene.play("threat pass").step.undoable
