"""Setting up, dealing and filling the queue: in turn, in teams, sealed and for experts."""

import pytest

from bot.engine import FastChance, Refusal
from bot.games.colt_express.rules import cards
from bot.games.colt_express.rules.components import (
    BULLET,
    CARS,
    PURSES,
    STATIONS,
    RoundCard,
    turns_of,
)
from bot.games.colt_express.rules.public import Phase
from tests.games.colt_express.scene import RULES, Scene, card

FIVE = "doc belle tuco django cheyenne"


def test_the_box():
    assert (len(PURSES), sum(PURSES)) == (18, 6000)
    assert [sum(kind) for kind in zip(*CARS, strict=True)] == [12, 6]
    patterns = {(which, turns_of(which, seats)) for which in RoundCard for seats in (4, 5)}
    assert len(patterns) == 17


def test_players_start_in_the_last_two_cars_by_turns_from_the_first():
    scene = Scene(FIVE, first=1)
    assert list(map(scene.where, FIVE.split())) == ["5i", "5i", "4i", "5i", "4i"]


def test_the_order_of_slots_and_the_next_first_player():
    scene, order = Scene(FIVE, "take-it-all", first=2), ""
    while len(scene.state.rounds) == 1:
        order += "ABCDE"[scene.asked.seat]
        scene.play("draw")
    assert order == "CDEAB" + "CCDDEEAABB" + "CBAED"
    assert scene.asked.seat == 3


def test_five_different_round_cards_end_at_a_station():
    scene = Scene()
    while scene.state.waiting:
        scene.play(str(scene.asked.moves[-1]))
    assert len(set(scene.state.rounds)) == 5
    assert [which in STATIONS for which in scene.state.rounds] == [False] * 4 + [True]


def test_drawing_takes_what_is_left():
    scene = Scene()
    doc = scene.state.players[0]
    cards.gather(doc, wounds=2)
    drawn = [len(cards.draw(doc, 2, count, scene.chance)) for count in (7, 3, 3, 3)]
    assert drawn == [7, 3, 2, 0] and len(doc.hand) == 12


def test_only_doc_is_dealt_seven():
    assert [len(player.hand) for player in Scene().state.players] == [7, 6, 6, 6]


def test_a_speed_up_turn_is_one_turn_and_can_play_what_it_drew():
    scene = Scene()
    scene.play(*["draw"] * 4)
    scene.hold(0, "move", "move", "climb", "climb", "fire", "fire", "rob")
    turn = scene.asked.turn
    scene.play("draw")
    assert scene.asked.turn == turn and "play marshal" in scene.offered


def test_ghost_hides_only_the_card_of_his_first_slot():
    scene = Scene("ghost doc tuco", "braking")
    scene.hold(0, "move", "rob")
    scene.play("play move", "draw", "draw", "play rob")
    assert [seen.card for seen in scene.view(1).queue] == [None, card("rob")]


def test_a_hand_of_bullets_is_still_asked():
    scene = Scene()
    scene.hold(1, *["bullet"] * 6)
    scene.play("draw")
    assert (scene.asked.seat, scene.offered) == (1, {"draw"})
    with pytest.raises(Refusal, match="bullet"):
        scene.play("play bullet")


def test_chosen_bandits_go_round_from_the_first_player():
    state, _ = RULES.start(6, RULES.settle(6, {"bandits": "chosen"}), chance := FastChance(3))
    asked = []
    while state.phase is Phase.CHOOSING:
        (decision,) = RULES.decisions(state)
        asked.append((decision.seat - state.first) % 6)
        RULES.play(state, decision.seat, decision.moves[0], chance)
    assert asked == [0, 1, 2, 3, 4]
    assert len({player.bandits for player in state.players}) == 6


def test_a_team_has_eleven_cards_and_picks_one():
    scene = Scene("tuco+doc django+belle")
    assert [(len(p.hand), len(p.deck)) for p in scene.state.players] == [(8, 3), (7, 4)]
    assert card("move doc") in scene.state.players[0].hand and scene.train.last_car == 3
    assert sorted(map(scene.where, ("tuco", "doc"))) == ["2i", "3i"]


def test_fire_earns_one_cover_card_of_the_other_bandit():
    scene = Scene("tuco+doc django+belle")
    scene.hold(0, "fire tuco", "rob tuco", "fire doc", "marshal")
    scene.play("play fire tuco")
    assert scene.offered == {"cover fire doc", "pass"}
    scene.play("cover fire doc")
    assert (scene.asked.seat, len(scene.state.queue)) == (1, 2)


def test_a_team_with_no_cover_card_is_still_asked():
    scene = Scene("tuco+doc django+belle")
    scene.hold(0, "fire tuco")
    scene.play("play fire tuco")
    assert (scene.asked.seat, scene.offered) == (0, {"pass"})


@pytest.mark.parametrize("round_card", ["bridge", "tunnel"])
def test_only_a_standard_turn_earns_cover(round_card):
    scene = Scene("tuco+doc django+belle", round_card)
    scene.play("draw", "draw")
    scene.hold(0, "fire tuco", "rob doc")
    scene.play("play fire tuco")
    assert scene.asked.kind == "slot"


@pytest.mark.parametrize(("verb", "then"), [("play", "slot"), ("show", "cover")])
def test_ghosts_team_gives_up_its_secret_for_cover(verb, then):
    scene = Scene("tuco+ghost django+belle")
    scene.hold(0, "fire tuco", "rob ghost")
    scene.play(f"{verb} fire tuco")
    assert scene.asked.kind == then
    assert (scene.view(1).queue[0].card is None) == (verb == "play")


def test_a_sealed_round_is_queued_in_the_usual_order():
    scene = Scene("doc belle tuco", "angry-marshal", first=1, sealed_rounds=True)
    for seat in (2, 0, 1):
        scene.hold(seat, "move", "rob", "fire", "climb")
        scene.play("play move", "play rob", "play fire", "play climb", seat=seat)
    assert [queued.seat for queued in scene.state.queue] == [1, 2, 0] * 3 + [1, 0, 2]
    assert [seen.card for seen in scene.view(None).queue[6:9]] == [None] * 3


def test_a_sealed_move_changes_nothing_for_the_others():
    scene = Scene(FIVE, sealed_rounds=True)
    before = scene.view(1), scene.panel(1), scene.story(1)
    assert scene.play(str(scene.asked.moves[0]), seat=0).undoable
    scene.play("draw", seat=0)
    assert (scene.view(1), scene.panel(1), scene.story(1)) == before


@pytest.mark.parametrize("bandits", ["dealt", "chosen"])
def test_ghost_sits_out_sealed_rounds_below_six_players(bandits):
    options = RULES.settle(5, {"sealed_rounds": True, "bandits": bandits})
    for seed in range(10):
        state, _ = RULES.start(5, options, FastChance(seed))
        assert ("ghost",) not in [*state.on_offer, *(player.bandits for player in state.players)]


def test_ghost_is_dealt_seven_in_a_sealed_game_of_six():
    assert len(Scene(FIVE + " ghost", sealed_rounds=True).state.players[5].hand) == 7


@pytest.mark.parametrize("option", ["sealed_rounds", "expert"])
def test_two_players_have_no_variants(option):
    with pytest.raises(Refusal, match="needs-three"):
        RULES.settle(2, {option: True})


def test_an_expert_keeps_cards_and_draws_a_new_bullet_first():
    scene = Scene("belle tuco django", expert=True)
    scene.play(*["draw"] * 12)
    assert scene.state.waiting == [0, 1, 2]
    scene["belle"].wounds = 1
    scene.play("keep rob rob fire fire punch", "keep move move climb climb rob rob fire", "keep")
    belle, tuco, django = scene.state.players
    assert belle.hand == [*map(card, ("fire", "fire", "rob", "rob", "punch")), BULLET]
    assert len(belle.discards) == 5 and len(tuco.hand) == 7
    assert (len(django.hand), len(django.deck), django.discards) == (6, 4, [])


@pytest.mark.parametrize("sealed", [False, True])
def test_experts_keep_nothing_in_the_last_round(sealed):
    scene, keeping = Scene("belle tuco django", expert=True, sealed_rounds=sealed), set()
    while scene.state.waiting:
        if scene.asked.subset:
            keeping.add(len(scene.state.rounds))
        scene.play(str(scene.asked.moves[-1]) if scene.asked.moves else "keep")
    assert keeping == {1, 2, 3, 4}


def test_an_expert_with_nothing_to_keep_is_still_asked():
    scene = Scene("belle tuco django", expert=True)
    scene.play(*["draw"] * 11)
    scene.hold(0)
    scene.play("draw")
    assert (scene.asked.seat, scene.asked.kind) == (0, "keep")
