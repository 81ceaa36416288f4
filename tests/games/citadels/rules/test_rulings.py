"""The points on which editions differ or the rules are silent."""

import pytest

from bot.engine import FastChance, Move
from bot.games.citadels.rules import scoring
from bot.games.citadels.rules.components import CLASSIC_CAST, Character
from bot.games.citadels.rules.game import RULES
from tests.games.citadels.scene import A, B, C, D, Scene, cards

EARNERS = "king bishop merchant warlord"


def two_players(a, b, discards="magician architect", down="king", **options):
    (a1, a2), (b1, b2), (d1, d2) = a.split(), b.split(), discards.split()
    return Scene(2, down=down, **options).draft(f"{a1} {b1} {d1} {a2} {d2} {b2}")


def test_the_king_may_be_face_down_but_never_face_up():
    states = [RULES.start(4, {}, FastChance(seed))[0] for seed in range(80)]
    assert Character.KING in {state.face_down for state in states}
    face_up = {who for state in states for who in state.table.round.face_up}
    assert face_up == set(CLASSIC_CAST) - {Character.KING}


def test_income_is_taken_once_and_not_from_the_haunted_city():
    scene = Scene.holding(EARNERS).set(A, city="manor haunted-city", hand="manor").play("income")
    assert scene.coins(A) == 3
    assert scene.refusal("income") == "You have no income to collect."


def test_income_is_collected_when_it_is_needed_to_pay():
    scene = Scene.holding(EARNERS).set(A, city="manor").play("coins", "build palace")
    assert scene.coins(A) == 0


def test_the_school_of_magic_pays_only_the_earning_characters():
    scene = Scene.holding("magician bishop merchant warlord")
    scene.set(A, city="school-of-magic").set(B, city="school-of-magic").finish_round()
    assert (scene.coins(A), scene.coins(B)) == (4, 5)


def test_the_architects_cards_come_first_whatever_the_city():
    players = {A: {"city": "observatory library", "hand": ""}}
    scene = Scene.holding("architect thief magician king", players=players).until("architect")
    assert len(scene.hand(A)) == 2 and not scene.table.turn.acted


def test_any_later_rank_may_be_named_but_not_the_killed_one():
    scene = Scene.holding("assassin thief merchant warlord")
    assert scene.offered("kill") == [*(who.key for who in scene.table.cast[1:]), "nobody"]
    scene.play("kill king").idle()
    assert scene.offered("rob") == [
        *("magician", "bishop", "merchant", "architect", "warlord", "nobody")
    ]


def test_a_turn_does_not_end_with_the_target_forgotten():
    scene = Scene.holding("assassin thief merchant warlord").play("coins end")
    assert (scene.decision.seat, scene.decision.kind) == (A, "target")
    assert scene.play("kill thief").decision.seat == C


def test_killing_ones_own_character_costs_that_turn():
    scene = two_players("assassin merchant", "thief bishop").play("kill merchant")
    assert scene.finish_round() == [A, B, B]


def test_robbing_ones_own_character_moves_nothing():
    scene = two_players("thief bishop", "merchant warlord").play("rob bishop", "coins end")
    assert (scene.coins(A), scene.coins(B)) == (4, 2)


def test_a_theft_takes_the_whole_purse_even_from_the_assassins_holder():
    scene = two_players("assassin bishop", "thief warlord").idle().play("rob bishop", "coins end")
    assert (scene.coins(A), scene.coins(B)) == (0, 8)


def test_the_killed_holder_is_shown_when_the_round_ends():
    scene = Scene.holding("assassin bishop merchant warlord").play("kill bishop").until("warlord")
    assert "B was the killed Bishop." not in scene.story()
    assert "B was the killed Bishop." in scene.idle().story()


def test_a_bishop_protects_a_city_whose_other_character_was_killed():
    scene = two_players("assassin warlord", "bishop merchant").set(B, city="tavern")
    scene.play("kill merchant").until("warlord")
    assert scene.refusal("destroy 2 tavern") == "The Bishop protects B's city in this round."


@pytest.mark.parametrize(("allowed", "offered"), [(False, []), (True, ["keep"])])
def test_duplicates(allowed, offered):
    scene = Scene.holding(EARNERS, allow_duplicates=allowed).set(A, city="keep", hand="keep")
    assert scene.play("coins").offered("build") == offered


@pytest.mark.parametrize(("allowed", "offered"), [(False, []), (True, ["4 tavern"])])
def test_the_warlords_own_city(allowed, offered):
    scene = Scene.holding(EARNERS, warlord_own_city=allowed).set(D, city="tavern keep")
    assert scene.until("warlord").offered("destroy") == offered


def test_the_warlord_destroys_once_at_any_point_and_plays_on():
    scene = Scene.holding(EARNERS).set(A, city="university tavern").set(D, coins=5)
    scene.until("warlord").play("destroy 1 university")
    assert (scene.coins(D), scene.decision.seat) == (0, D)
    assert scene.refusal("destroy 1 tavern") == "You have already used your character's power."


def test_a_smithy_works_at_once_and_even_for_one_card():
    scene = Scene.holding(EARNERS, deck="temple").set(A, coins=6, hand="smithy")
    scene.play("coins", "build smithy", "smithy")
    assert (scene.hand(A), scene.coins(A)) == (cards("temple"), 0)


def test_the_laboratory_works_once_a_round_and_the_smithy_once_a_turn():
    scene = two_players("bishop merchant", "assassin thief").until("bishop")
    scene.set(A, coins=9, city="smithy laboratory").play("laboratory palace", "smithy")
    assert (scene.coins(A), scene.offered("smithy")) == (7, [])
    scene.idle()
    assert (scene.offered("smithy"), scene.offered("laboratory")) == ([""], [])


@pytest.mark.parametrize(
    ("owner", "target", "asked"),
    [(B, "3 tavern", B), (D, "3 tavern", D), (B, "2 graveyard", D)],
    ids=["a killed owner is asked", "not the Warlord", "not for itself"],
)
def test_who_is_asked_for_the_graveyard(owner, target, asked):
    scene = Scene.holding("assassin bishop merchant warlord").play("kill bishop")
    scene.set(owner, city="graveyard").set(C, city="tavern").set(D, coins=4).until("warlord")
    decision = scene.play(f"destroy {target}").decision
    assert (decision.seat, decision.kind) == (asked, "graveyard" if asked == B else "turn")


@pytest.mark.parametrize(
    ("city", "colours"),
    [("manor temple tavern prison haunted-city", 5), ("manor temple tavern haunted-city", 4)],
)
def test_the_haunted_city_is_one_colour(city, colours):
    assert scoring.colours(Scene().set(A, city=city).table, A) == colours


def test_an_empty_hand_can_be_swapped():
    scene = Scene.holding("magician bishop merchant warlord").set(A, hand="").play("swap 2")
    assert (scene.hand(A), scene.hand(B)) == (cards("palace"), ())


def test_a_last_card_is_kept_unasked_and_an_empty_deck_is_not_offered():
    scene = Scene.holding(EARNERS, deck="temple").play("draw")
    assert scene.hand(A) == cards("palace temple")
    assert scene.idle().refusal("draw") == "The deck is empty."


def test_three_idle_rounds_with_an_empty_deck_end_the_game():
    scene = Scene(deck="")
    while RULES.decisions(scene.state):
        while scene.table.drafting:
            scene.play(str(scene.decision.moves[0]))
        scene.finish_round()
    assert scene.table.round.number == 3
    assert scene.story().endswith("The deck is empty and nobody builds, so the game is over.")


@pytest.mark.parametrize(("before", "ends"), [([], False), (["coins"], True)])
def test_the_graveyards_question_does_not_decide_whether_the_warlords_turn_ends(before, ends):
    players = {A: {"hand": ""}, B: {"city": "graveyard tavern"}}
    scene = Scene.holding("warlord king merchant architect", players=players).until("warlord")
    move = Move.parse("destroy 2 tavern")
    assert RULES.ends_turn(scene.play(*before).view(A), A, move) is ends
    assert scene.play(str(move)).decision.kind == "graveyard"
