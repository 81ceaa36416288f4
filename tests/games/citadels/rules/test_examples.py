"""The contents of the box, and worked examples of the rules."""

from collections import Counter

import pytest

from bot.engine import FastChance
from bot.games.citadels.rules import draft
from bot.games.citadels.rules.game import RULES
from tests.games.citadels.scene import DECK, A, B, C, D, G, Scene, cards

EIGHT = "manor castle temple church tavern market prison fortress"


def test_the_box():
    colours = Counter(card.colour for card in DECK)
    assert colours == {"yellow": 12, "blue": 11, "green": 20, "red": 11, "purple": 11}
    assert len(set(DECK)) == 27
    assert sum(card.cost for card in DECK) == 204
    assert sum(card.points for card in DECK) == 208


@pytest.mark.parametrize(("seats", "deck"), list(enumerate((57, 53, 49, 45, 41, 37), 2)))
def test_the_deal(seats, deck):
    state, _ = RULES.start(seats, RULES.settle(seats, {}), FastChance(0))
    assert len(state.deck) == deck
    assert {(player.coins, player.cards) for player in state.table.players} == {(2, 4)}


@pytest.mark.parametrize(
    ("seats", "order", "packs", "up", "down"),
    [
        (2, "ABBAAB", "765432", 0, 4),
        (3, "ABCABC", "765432", 0, 2),
        (4, "ABCD", "5432", 2, 2),
        (5, "ABCDE", "65432", 1, 2),
        (6, "ABCDEF", "765432", 0, 2),
        (7, "ABCDEFG", "7654322", 0, 1),
    ],
)
def test_the_draft_at_each_count(seats, order, packs, up, down):
    scene = Scene(seats)
    for name, size in zip(order, packs, strict=True):
        assert ("ABCDEFG"[scene.decision.seat], len(scene.decision.moves)) == (name, int(size))
        scene.play(str(scene.decision.moves[0]))
    assert not scene.table.drafting
    assert (len(scene.table.round.face_up), draft.face_down_count(scene.table)) == (up, down)


def test_a_draft_of_four():
    scene = Scene(crown=C, down="thief", up="bishop warlord")
    assert scene.decision.seat == C
    assert scene.offered("pick") == ["assassin", "magician", "king", "merchant", "architect"]
    assert scene.draft("merchant king assassin").offered("pick") == ["magician", "architect"]
    assert scene.draft("architect").finish_round() == [A, D, C, B]
    assert [step.seat for step in draft.steps(scene.table)] == [D, A, B, C]


def test_a_draft_of_two():
    scene = Scene(2, down="king").draft("assassin merchant warlord")
    assert scene.offered("pick") == ["thief", "magician", "bishop", "architect"]
    assert scene.draft("architect thief").offered("pick") == ["magician", "bishop"]
    assert scene.draft("bishop").finish_round() == [A, B, B, A]
    assert scene.table.crown == A


def test_the_seventh_player_is_offered_the_face_down_card():
    scene = Scene(7, down="warlord").draft("assassin thief magician king merchant architect")
    assert (scene.decision.seat, scene.offered("pick")) == (G, ["bishop", "warlord"])
    assert scene.draft("warlord").finish_round()[-1] == G


def test_a_theft_comes_before_the_merchants_coin():
    players = {A: {"coins": 1}, B: {"coins": 5, "city": "tavern market", "hand": "harbor"}}
    scene = Scene.holding("thief merchant architect warlord", players=players)
    scene.play("rob merchant", "coins end")
    assert (scene.coins(A), scene.coins(B)) == (8, 1)
    scene.play("coins", "income", "build harbor")
    assert (scene.coins(B), scene.decision.seat) == (1, C)


@pytest.mark.parametrize(("early", "left"), [((), 3), (("income",), 2)])
def test_income_after_building_counts_the_new_district(early, left):
    players = {A: {"city": "manor school-of-magic", "hand": "castle"}}
    scene = Scene.holding("king bishop merchant warlord", players=players)
    assert scene.play("coins", *early, "build castle").coins(A) == left


@pytest.mark.parametrize(
    ("third", "kings_power", "crown"), [("king", True, C), ("king", False, A), ("thief", True, A)]
)
def test_a_killed_king(third, kings_power, crown):
    scene = Scene.holding(f"assassin bishop {third} warlord", kings_power=kings_power)
    assert scene.play("kill king").until("warlord").table.crown == A
    assert scene.idle().table.crown == crown


@pytest.mark.parametrize(("kill", "more"), [("nobody", []), ("bishop", ["2 temple"])])
def test_the_warlords_targets(kill, more):
    players = {
        A: {"coins": 4},
        B: {"city": "temple"},
        C: {"city": "keep tavern palace university"},
        D: {"city": EIGHT},
    }
    scene = Scene.holding("warlord bishop assassin merchant", players=players)
    scene.play(f"kill {kill}").until("warlord")
    assert scene.offered("destroy") == [*more, "3 tavern", "3 palace"]


def graveyard_scene(coins):
    players = {A: {"coins": 3}, B: {"city": "graveyard"}, C: {"city": "castle"}}
    scene = Scene.holding("warlord thief magician merchant", players=players, deck="temple")
    return scene.until("warlord").set(B, coins=coins).play("destroy 3 castle")


def test_the_graveyard_takes_a_district():
    scene = graveyard_scene(1)
    assert scene.decision.seat == B
    scene.play("graveyard recover")
    assert (scene.coins(A), scene.coins(B), scene.hand(B)) == (0, 0, cards("castle palace"))
    assert (scene.deck, scene.decision.seat) == (cards("temple"), A)


def test_a_district_that_the_graveyard_does_not_take_goes_under_the_deck():
    for scene in graveyard_scene(1).play("graveyard decline"), graveyard_scene(0):
        assert (scene.deck, scene.decision.seat) == (cards("temple castle"), A)


@pytest.mark.parametrize(
    ("city", "keep", "hand", "deck"),
    [
        ("", ["keep castle"], "castle", "prison harbor temple"),
        ("observatory", ["keep castle"], "castle", "harbor temple prison"),
        ("library", [], "castle temple", "prison harbor"),
        ("observatory library", ["keep castle prison"], "castle prison", "harbor temple"),
    ],
)
def test_drawing(city, keep, hand, deck):
    scene = Scene.holding("king bishop merchant warlord", deck="temple castle prison harbor")
    scene.set(A, city=city, hand="").play("draw", *keep)
    assert (scene.hand(A), scene.deck) == (cards(hand), cards(deck))


def test_the_magician_returns_cards_before_drawing():
    scene = Scene.holding("magician bishop merchant warlord", deck="church")
    scene.set(A, hand="tavern tavern palace").play("exchange tavern tavern")
    assert (scene.hand(A), scene.deck) == (cards("palace church tavern"), cards("tavern"))


def test_a_city_grows_past_the_target():
    seven = "castle palace tavern market docks harbor keep"
    players = {
        A: {"coins": 4, "city": seven, "hand": "temple church manor"},
        B: {"city": seven, "hand": "temple"},
    }
    scene = Scene.holding("architect warlord thief magician", players=players).until("architect")
    scene.play("coins", "build temple", "build church", "build manor")
    assert (len(scene.table.players[A].city), scene.coins(A)) == (10, 0)
    assert scene.offered("destroy") == []
    scene.play("coins", "build temple")
    assert RULES.decisions(scene.state) == ()
    assert [score.parts["complete"] for score in RULES.result(scene.state)] == [4, 2, 0, 0]


@pytest.mark.parametrize(("wild", "total"), [(True, 32), (False, 29)])
def test_a_haunted_city_built_last(wild, total):
    scene = Scene.holding("king bishop merchant warlord", haunted_city_last_round=wild)
    scene.set(A, city="manor castle temple tavern market harbor university", hand="haunted-city")
    assert scene.play("coins", "build haunted-city").score(A) == total


def test_a_tie_goes_to_district_points_and_then_to_coins():
    scene = Scene()
    scene.set(A, coins=9, city="manor castle palace temple tavern market docks town-hall")
    scene.set(B, coins=0, city="palace cathedral harbor battlefield university")
    scene.set(C, coins=1, city="manor").set(D, coins=2, city="docks")
    scene.table.first_complete = A
    result = [(score.total, score.place) for score in RULES.result(scene.state)]
    assert result == [(28, 2), (28, 1), (3, 4), (3, 3)]
    assert [score.place for score in RULES.result(scene.set(C, coins=2).state)] == [2, 1, 3, 3]


@pytest.mark.parametrize(("hand", "asked", "coins"), [("palace", A, 2), ("", B, 3)])
def test_a_turn_ends_by_itself_only_on_open_facts(hand, asked, coins):
    scene = Scene.holding("bishop merchant architect warlord")
    scene.set(A, coins=0, city="temple", hand=hand).play("coins")
    assert (scene.decision.seat, scene.coins(A)) == (asked, coins)
