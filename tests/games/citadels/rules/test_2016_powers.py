"""The other powers and districts of the 2016 edition, and how they meet each other."""

import pytest

from bot.games.citadels.rules import scoring
from bot.games.citadels.rules.game import RULES
from tests.games.citadels.revised import Revised
from tests.games.citadels.scene import A, B, C, D

SIX = "manor castle temple church tavern market"
SEVEN = f"{SIX} prison"


def turn_of(key, holdings=(), **settings):
    """A is to move as this character. B, C and D follow, or for a late rank have had their turn."""
    others = [k for k in ("thief", "magician", "merchant", "architect") if k != key][:3]
    if key in ("spy", "wizard", "seer", "alchemist", "trader"):
        others = ["architect", "warlord", "bishop" if key in ("spy", "wizard", "seer") else "king"]
    scene = Revised(" ".join((key, *others)), **settings).until(key)
    for seat in A, B, C, D:
        scene.set(seat, **{"coins": 2, "hand": "palace", **dict(holdings).get(seat, {})})
    return scene if "deck" not in settings else scene.stack(settings["deck"])


def test_an_unpaid_build_is_taxed_and_tax_never_collects_income():
    holdings = {A: {"coins": 1, "city": "framework library"}}
    scene = turn_of("king", holdings, also="tax-collector").play("draw", "build palace framework")
    assert (scene.table.pot, scene.coins(A)) == (1, 1)
    scene = turn_of("king", {A: {"coins": 1, "hand": "manor"}}, also="tax-collector")
    assert (scene.play("coins", "build manor").table.pot, scene.coins(A)) == (0, 1)


def test_the_tax_collectors_other_character_is_taxed():
    scene = Revised(
        "king thief magician tax-collector bishop warlord", {A: {"hand": "temple tavern"}}, seats=3
    )
    scene.until("king").play("coins", "build temple")
    assert scene.table.pot == 1
    scene.until("tax-collector").play("coins", "build tavern")
    assert (scene.table.pot, scene.coins(A)) == (0, 4)


@pytest.mark.parametrize(
    ("key", "move"), [("marshal", "seize 2 temple"), ("diplomat", "trade tavern 2 temple")]
)
def test_a_trade_or_seizure_is_no_build(key, move):
    scene = Revised(
        f"magistrate thief king {key}",
        {B: {"city": "temple"}, D: {"city": "tavern"}},
        also="tax-collector",
    )
    scene.play(f"warrants {key} thief king").until(key).play(move)
    assert (scene.asked, scene.table.pot, scene.table.turn.builds_left) == ((D, "turn"), 0, 1)


def test_the_wizards_extra_build_may_use_the_framework_before_the_action():
    scene = turn_of("wizard", {A: {"city": "framework"}}).play("look 2", "build palace framework")
    assert (scene.city(A), scene.table.turn.acted, scene.table.turn.builds_left) == (
        "palace",
        False,
        1,
    )


@pytest.mark.parametrize(("key", "verb"), [("wizard", "look"), ("spy", "spy"), ("seer", "foresee")])
def test_empty_hands_cannot_be_chosen(key, verb):
    scene = turn_of(key, {B: {"hand": ""}, C: {"hand": ""}})
    assert {way[:1] for way in scene.offered(verb)} <= {"4", ""} and verb in scene.verbs()
    assert verb not in scene.set(D, hand="").verbs()


@pytest.mark.parametrize(
    ("key", "verb"), [("warlord", "destroy"), ("diplomat", "trade"), ("marshal", "seize")]
)
def test_rank_8_spares_the_bishop_complete_cities_and_keeps(key, verb):
    holdings = {
        A: {"coins": 9, "city": "watchtower"},
        B: {"city": "temple"},
        C: {"city": SEVEN},
        D: {"city": "keep tavern"},
    }
    scene = Revised(f"{key} bishop thief king", holdings).until(key)
    assert {way.split()[-1] for way in scene.offered(verb)} - {"watchtower"} == {"tavern"}


@pytest.mark.parametrize(("city", "offered"), [("temple keep", ["1 temple"]), (SEVEN, [])])
def test_the_warlord_may_hit_their_own_city_unless_it_is_complete(city, offered):
    assert turn_of("warlord", {A: {"city": city}}).offered("destroy") == offered


def test_a_trade_brings_no_name_into_a_city_that_has_it_and_no_keep_leaves():
    holdings = {A: {"coins": 9, "city": "quarry keep temple"}, B: {"city": "temple tavern"}}
    assert turn_of("diplomat", holdings).offered("trade") == ["quarry 2 tavern"]


def test_the_marshal_takes_no_name_twice_and_may_act_from_a_complete_city():
    holdings = {A: {"city": f"{SIX} quarry"}, B: {"city": "temple watchtower"}}
    assert turn_of("marshal", holdings).offered("seize") == ["2 watchtower"]


def test_a_seizure_may_complete_a_city():
    scene = turn_of("marshal", {A: {"city": SIX}, B: {"city": "prison"}}).play("seize 2 prison")
    assert (scene.table.first_complete, scene.coins(B)) == (A, 4)


@pytest.mark.parametrize(
    ("key", "move", "purses"),
    [
        ("warlord", "destroy 2 temple", [4, 2]),
        ("diplomat", "trade palace 2 temple", [4, 3]),
        ("marshal", "seize 2 manor", [1, 6]),
    ],
)
def test_the_great_wall_adds_to_any_payment(key, move, purses):
    holdings = {A: {"coins": 5, "city": "palace"}, B: {"city": "great-wall temple manor"}}
    assert turn_of(key, holdings).play(move).purses(A, B) == purses


def test_the_artist_beautifies_two_districts_once_each():
    scene = turn_of("artist", {A: {"coins": 5, "city": "temple church basilica"}})
    assert scene.score(A) == 8
    assert scene.play("beautify church").offered("beautify") == ["temple", "basilica"]
    assert (
        scene.play("beautify basilica").offered("beautify"),
        scene.coins(A),
        scene.score(A),
    ) == ([], 3, 12)


def test_beauty_moves_with_a_district_and_is_lost_with_it():
    scene = turn_of("marshal", {A: {"coins": 5}, B: {"city": "church-art manor-art"}})
    assert scene.offered("seize") == ["2 church-art"]
    assert (scene.play("seize 2 church-art").city(A), scene.coins(B)) == ("church-art", 5)
    scene = turn_of("warlord", {B: {"city": "temple-art temple"}}, deck="").play(
        "destroy 2 temple-art"
    )
    assert (scene.city(B), scene.coins(A), scene.pile()) == ("temple", 1, "temple")


def test_the_museums_cards_move_with_it_and_only_who_put_them_knows_them():
    scene = Revised("king thief merchant diplomat", {A: {"city": "museum"}, D: {"city": "harbor"}})
    scene.until("king").play("museum palace").until("diplomat").play("trade harbor 1 museum")
    assert (scene.score(A), scene.score(D)) == (4, 5)
    assert (scene.view(A).exhibits, scene.view(D).exhibits) == (scene.cards("palace"), ())


def test_the_armory_reaches_any_incomplete_city_but_not_from_a_complete_one():
    holdings = {A: {"city": "armory temple"}, B: {"city": "keep great-wall"}, C: {"city": SEVEN}}
    scene = turn_of("king", holdings)
    assert scene.offered("armory") == ["1 temple", "2 keep", "2 great-wall"]
    assert scene.set(A, city=f"armory {SIX}").offered("armory") == []


def test_the_necropolis_may_replace_a_keep_and_uses_the_limit():
    scene = turn_of("king", {A: {"city": "keep", "hand": "necropolis temple"}}, deck="")
    scene.play("coins", "build necropolis over keep")
    assert (scene.city(A), scene.coins(A), scene.pile()) == ("necropolis", 4, "keep")
    assert scene.table.turn.seat != A


def test_duplicates_outlive_a_lost_quarry():
    scene = turn_of(
        "architect", {A: {"coins": 9, "city": "quarry temple", "hand": "temple temple necropolis"}}
    )
    scene.play("coins", "build temple", "build necropolis over quarry")
    assert (scene.city(A), scene.offered("build")) == ("temple temple necropolis", [])


def test_a_traded_monument_may_complete_a_city_of_any_size():
    scene = turn_of("diplomat", {A: {"city": SIX}, B: {"city": "monument"}})
    assert scene.play("trade castle 2 monument").table.first_complete == A
    scene = turn_of("diplomat", {A: {"city": "monument"}, B: {"city": SIX}})
    assert scene.play("trade monument 2 castle").table.first_complete == B


def test_a_complete_city_cannot_give_up_the_monument_that_completes_it():
    holdings = {
        A: {"city": "monument manor castle temple church tavern", "hand": "necropolis"},
        B: {"city": "prison"},
    }
    scene = turn_of("diplomat", holdings).play("coins")
    assert scene.offered("trade") and scene.offered("build")
    assert not any("monument" in move.args for move in scene.decision.moves)


def test_the_vault_is_an_ordinary_purple_card_that_cannot_be_built():
    scene = turn_of("spy", {A: {"coins": 9, "city": "framework", "hand": "secret-vault"}})
    assert "cannot be built" in scene.play("coins").refusal("build secret-vault")
    scene = turn_of("spy", {B: {"hand": "secret-vault", "city": "map-room"}}).play("spy 2 purple")
    assert (scene.purses(A, B), scene.score(B), RULES.result(scene.state)[B].total) == (
        [3, 1],
        6,
        9,
    )
    scene = turn_of("king", {A: {"hand": "secret-vault", "city": "museum"}}).play(
        "museum secret-vault"
    )
    assert RULES.result(scene.state)[A].total == 5


def test_the_cardinal_buys_once_and_the_shortfall_ignores_tax():
    holdings = {A: {"coins": 0, "hand": "manor stables temple tavern church"}}
    scene = turn_of("cardinal", holdings, also="tax-collector").play("coins", "build manor from 2")
    assert (scene.decision.subset.least, scene.decision.subset.most) == (1, 1)
    scene.table.uniques += scene.cards("stables")
    scene.play("pay temple")
    assert (scene.table.pot, scene.coins(A), scene.table.turn.seat) == (0, 0, D)


def test_the_cardinal_may_buy_for_the_stables_and_the_den_takes_one_way_only():
    holdings = {
        A: {"coins": 0, "city": "library", "hand": "stables thieves-den manor manor castle temple"},
        B: {"coins": 9},
    }
    scene = turn_of("cardinal", holdings).play("draw")
    assert {"stables from 2", "thieves-den from 2", "thieves-den cards"} <= set(
        scene.offered("build")
    )
    subset = scene.play("build thieves-den from 2").decision.subset
    assert (subset.least, subset.most) == (6, 6)


def test_the_theater_is_asked_after_the_draft_and_swaps_blind():
    scene = Revised("thief king merchant warlord", {D: {"city": "theater"}})
    assert (scene.asked, scene.offered("theater")) == (
        (D, "theater"),
        ["1 warlord", "2 warlord", "3 warlord", "nobody"],
    )
    assert scene.play("theater 1 warlord").finish_round() == [D, B, C, A]


def test_with_two_characters_the_theater_gives_a_chosen_one_for_a_random_one():
    got = set()
    for draws in range(8):
        scene = Revised(
            "thief king merchant warlord bishop architect", {A: {"city": "theater"}}, seats=3
        )
        scene.chance.shuffled("noise", range(draws))
        scene.play("theater 2 warlord")
        assert "warlord" in [who.key for who in scene.view(B).characters]
        got.add(" ".join(who.key for who in scene.view(A).characters))
    assert got == {"thief king", "thief bishop"}


def test_a_short_deck_gives_what_there_is_and_the_income_is_spent():
    scene = turn_of("patrician", {A: {"city": "manor castle"}}, deck="temple").play("income")
    assert (scene.held(A), scene.table.income_due(), scene.coins(A)) == ("palace temple", 0, 2)
    assert turn_of("abbot", {A: {"city": "temple church"}}, deck="tavern").offered("income") == [
        "0",
        "1",
    ]


def test_with_no_deck_there_are_no_cards_to_gain_and_the_spy_still_takes_coins():
    assert "study" not in turn_of("scholar", deck="").verbs()
    assert turn_of("navigator", deck="").offered("navigate") == ["coins"]
    assert turn_of("spy", deck="").play("spy 2 yellow").purses(A, B) == [3, 1]


def test_the_library_and_observatory_keep_three_and_change_only_the_action():
    scene = turn_of("scholar", {A: {"city": "library observatory", "hand": ""}})
    assert len(scene.play("draw").hand(A)) == 3
    assert len(scene.play("study").state.drawn) == 7
    assert len(scene.play(str(scene.decision.moves[0])).hand(A)) == 4


def test_the_scholar_shuffles_the_whole_deck_and_is_not_asked_about_one_card():
    scene = turn_of("scholar", deck=f"{SEVEN} docks harbor").play("study", "keep manor")
    assert [len(layer) for layer in scene.state.deck.layers] == [8]
    assert turn_of("scholar", deck="temple").play("study").held(A) == "palace temple"


def test_the_smithy_and_laboratory_of_2016_work_in_each_turn():
    holdings = {A: {"city": "smithy laboratory", "hand": "temple church"}}
    scene = Revised("thief king bishop magician merchant warlord", holdings, seats=3)
    scene.play("laboratory temple", "smithy")
    assert (scene.coins(A), len(scene.hand(A))) == (2, 4)
    assert {"smithy", "laboratory"} <= scene.until("magician").verbs()


def test_income_waits_for_the_end_of_the_turn():
    scene = turn_of("warlord", {A: {"hand": "prison"}, B: {"city": "temple"}}).play(
        "coins", "build prison"
    )
    assert (scene.coins(A), scene.table.income_due()) == (2, 1)
    assert scene.play("end").coins(A) == 3


def test_unclaimed_alms_and_navigators_coins_come_at_the_end_before_income():
    scene = turn_of("abbot", {A: {"city": "temple church"}, C: {"coins": 5}, D: {"coins": 5}})
    assert scene.play("coins end").purses(A, C) == [7, 4]
    assert turn_of("navigator").play("coins end").coins(A) == 8


def test_the_abbot_takes_nothing_while_as_rich_as_anyone():
    assert "alms" not in turn_of("abbot").verbs()


def test_the_emperor_is_offered_only_what_the_heir_has():
    holdings = {B: {"coins": 0}, C: {"hand": ""}, D: {"coins": 0, "hand": ""}}
    assert turn_of("emperor", holdings).offered("crown") == ["2 card", "3 coin", "4"]


def test_the_trader_builds_any_number_of_greens_beside_one_other():
    scene = turn_of("trader", {A: {"coins": 9, "hand": "tavern market temple church docks"}})
    scene.play("coins", "build tavern", "build temple", "build market")
    assert {way.split()[0] for way in scene.offered("build")} == {"docks"}


def test_the_navigator_cannot_build_the_stables_or_use_the_framework():
    scene = turn_of("navigator", {A: {"city": "framework", "hand": "stables"}})
    assert "build" not in scene.play("coins").verbs()


def test_card_income_keeps_a_turn_with_no_hand_open():
    scene = turn_of("patrician", {A: {"city": "manor", "hand": ""}}).play("coins")
    assert scene.verbs() == {"income", "end"} and scene.table.turn.seat == A


@pytest.mark.parametrize(
    ("city", "bonus"),
    [
        ("basilica manor temple castle", 2),
        ("capitol manor castle palace temple church monastery", 3),
        ("capitol keep park", 3),
        ("capitol manor castle haunted-quarter", 3),
        ("capitol manor castle", 0),
        ("imperial-treasury", 2),
        ("ivory-tower manor", 5),
        ("ivory-tower keep", 0),
        ("map-room", 1),
        ("statue", 5),
        ("wishing-well keep haunted-quarter", 3),
        ("wishing-well manor temple tavern haunted-quarter", 1),
    ],
)
def test_the_districts_that_score(city, bonus):
    scene = Revised("thief bishop merchant warlord", {A: {"city": city}})
    assert scoring.parts(scene.table, A)["uniques"] == bonus


@pytest.mark.parametrize(
    ("picks", "opening", "order"),
    [
        ("assassin king magician merchant", ["kill king"], [4, 2, 3, 1]),
        ("witch king magician merchant", ["coins", "bewitch merchant"], [4, 2, 3, 1]),
    ],
    ids=["a killed rank 4 counts", "the Witch is 1 and her victim keeps their rank"],
)
def test_no_place_is_shared(picks, opening, order):
    scene = Revised(picks, deck="temple")
    scene.play(*opening).stack("").table.idle_rounds = 2
    scene.finish_round()
    assert [score.place for score in RULES.result(scene.state)] == order
