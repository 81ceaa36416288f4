"""Each way in which a game by chat could give a secret away."""

from collections import Counter

import pytest

from bot.engine import FastChance, visible
from bot.games.citadels import GAME
from bot.games.citadels.policy import computer
from bot.games.citadels.rules import draft
from bot.games.citadels.rules.game import RULES
from tests.games.citadels.scene import VOICE, A, B, C, D, G, Scene, plain


def shown_to(scene, viewer):
    """Everything that reaches a viewer."""
    presenter, view, seen = GAME.presenter, scene.view(viewer), visible(scene.events, viewer)
    shown = [view, seen, scene.story(viewer), presenter.board.lines(view, VOICE)]
    shown += [presenter.artist.draw(view, seen, VOICE), scene.decision.seat, scene.decision.turn]
    if viewer is not None:
        shown += [scene.panel(viewer), presenter.plan_panel.screen(view, None, None, VOICE)]
    return shown


@pytest.mark.parametrize("victim", ["thief", "king", "bishop"])
def test_a_killed_character_reads_exactly_like_an_unheld_one(victim):
    """D holds the killed character in one game, and the Warlord in the other."""
    held, unheld = scenes = [
        Scene(5, down="magician", up="architect").draft(f"assassin merchant {others}")
        for others in (f"{a} {d} {b}" for a, b, d in _endings(victim))
    ]
    for scene in scenes:
        scene.play(f"kill {victim}")
    while True:
        for viewer in (None, A, B, C):
            assert shown_to(held, viewer) == shown_to(unheld, viewer)
        if held.table.turn.character.key == "merchant":
            break
        for scene in scenes:
            scene.idle()
    assert victim.capitalize() in held.story().partition("Nobody answered")[2]


def _endings(victim):
    one, other = (key for key in ("thief", "king", "bishop") if key != victim)
    return (one, other, victim), (one, other, "warlord")


def test_only_the_acting_player_is_called_and_players_stay_in_seat_order():
    scene = Scene.holding("warlord merchant bishop thief")
    board = GAME.presenter.board
    assert plain([board.prompt(scene.view(), [D], VOICE)]) == "D your turn as the Thief"
    rows = [row for row in plain(board.lines(scene.view(), VOICE)).splitlines() if "**" in row]
    assert [row.split("**")[1] for row in rows] == ["A", "B", "C", "D"]
    assert ["hidden character" in row for row in rows] == [True, True, True, False]


def test_coins_and_crown_stay_until_the_reveal():
    scene = Scene.holding("thief magician king warlord").play("rob king", "coins end")
    assert (scene.coins(A), scene.coins(C), scene.table.crown) == (4, 2, A)
    scene.idle()
    assert (scene.coins(A), scene.coins(C), scene.table.crown) == (6, 0, C)


def test_no_shield_shows_before_the_bishop_is_called():
    scene = Scene.holding("thief bishop merchant warlord")
    assert "🛡" not in plain(GAME.presenter.board.lines(scene.view(), VOICE))
    assert "🛡" in plain(GAME.presenter.board.lines(scene.idle().view(), VOICE))


def test_the_seventh_player_cannot_tell_which_card_was_face_down():
    six = "assassin thief magician king merchant architect"
    one, other = (Scene(7, down=down).draft(six) for down in ("bishop", "warlord"))
    assert shown_to(one, G) == shown_to(other, G)


def test_two_identical_cards_are_still_asked_about():
    scene = Scene.holding("king bishop merchant warlord", deck="temple temple").play("draw")
    assert scene.offered("keep") == ["temple"]


def test_the_graveyard_is_asked_even_about_a_useless_card():
    scene = Scene.holding("king bishop merchant warlord").set(C, city="tavern")
    scene.set(A, city="graveyard tavern", hand="tavern").until("warlord")
    assert scene.play("destroy 3 tavern").decision.seat == A


def test_the_public_story_counts_cards_and_the_private_one_names_them():
    scene = Scene.holding("magician bishop merchant warlord", deck="temple church")
    scene.set(A, city="laboratory", hand="manor castle").set(B, hand="prison")
    scene.play("laboratory manor", "draw", "keep church", "swap 2")
    hidden = ["Manor", "Castle", "Temple", "Church", "Prison"]
    named = {viewer: [c for c in hidden if c in scene.story(viewer)] for viewer in (None, A, B, C)}
    assert named == {None: [], A: hidden, B: ["Castle", "Church", "Prison"], C: []}
    assert "Swapped hands with B, giving 2 cards for 1 card." in scene.story()


def test_a_pick_for_an_absent_player_is_random():
    scene = Scene().set(A, city="manor castle palace")
    view, chance = scene.view(A), FastChance(0)
    picks = Counter(computer.caretaker(view, scene.decision, chance) for _ in range(500))
    assert len(picks) == 5 and min(picks.values()) > 70


@pytest.mark.parametrize(
    ("first", "move", "undoable"),
    [
        ("king", "coins", True),
        ("king", "coins end", False),
        ("king", "draw", False),
        ("assassin", "kill king", False),
        ("thief", "rob king", False),
        ("magician", "swap 2", False),
        ("magician", "exchange palace", False),
    ],
)
def test_no_undo_once_something_is_learnt_or_told(first, move, undoable):
    assert Scene.holding(f"{first} bishop merchant warlord").play(move).step.undoable is undoable


def test_no_undo_once_the_pack_is_passed():
    scene = Scene(2)
    assert [scene.draft(key).step.undoable for key in ("king", "thief", "bishop")] == [
        *(False, True, False)
    ]
    assert RULES.decision(scene.state, A) is not None


@pytest.mark.parametrize("seats", range(2, 8))
def test_a_character_known_to_be_unused_is_held_by_nobody(seats):
    for seed in range(20):
        chance = FastChance(seed)
        state, _ = RULES.start(seats, RULES.settle(seats, {}), chance)
        while state.table.drafting:
            (decision,) = RULES.decisions(state)
            RULES.play(state, decision.seat, chance.take("pick", list(decision.moves)), chance)
        unused = set().union(*(RULES.view(state, seat).unused for seat in range(seats)))
        assert unused == {who for who in state.table.cast if draft.holder(state, who) is None}
