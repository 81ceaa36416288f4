"""The box of the 2016 edition, its draft, and worked examples of its rules."""

from collections import Counter

import pytest

from bot.engine import FastChance, Refusal, ScriptedChance
from bot.games.citadels.rules import casts, draft
from bot.games.citadels.rules.casts import Cast
from bot.games.citadels.rules.components import Character, District
from bot.games.citadels.rules.game import RULES
from bot.games.citadels.rules.powers import rank_8
from tests.games.citadels.revised import Revised
from tests.games.citadels.scene import A, B, C, D, E, Scene, cast

PRESETS = [each for each in Cast if each is not Cast.RANDOM]


def started(seats, chance=None, **options):
    state, _ = RULES.start(seats, RULES.settle(seats, options), chance or FastChance(0))
    return state


def test_the_box():
    assert Counter(who.rank for who in Character) == dict.fromkeys(range(1, 10), 3)
    assert (len(casts.UNIQUES), sum(card.cost for card in casts.UNIQUES)) == (30, 134)
    assert {card for each in PRESETS for card in casts.uniques(each)} == set(casts.UNIQUES)
    assert {who for each in PRESETS for who in casts.printed(each)} == set(Character)


@pytest.mark.parametrize("name", Cast)
def test_every_cast_has_one_of_each_rank_and_68_cards(name):
    table = started(8, cast=name.value).table
    assert [who.rank for who in table.cast] == list(range(1, 10))
    assert len(table.all_cards) == 68 and len(set(table.uniques)) == 14
    assert District.BARRACKS in table.all_cards and District.BATTLEFIELD not in table.all_cards


@pytest.mark.parametrize(("seats", "barred"), [(2, "emperor queen"), (4, "queen"), (5, "")])
def test_a_random_cast_draws_every_allowed_card_and_no_other(seats, barred):
    tables = [started(seats, FastChance(n), cast="random", rank_nine=True).table for n in range(60)]
    allowed = {who for who in Character if who not in cast(barred) and (seats > 2 or who.rank < 9)}
    assert {who for table in tables for who in table.cast} == allowed
    assert {card for table in tables for card in table.uniques} == set(casts.UNIQUES)


@pytest.mark.parametrize(
    ("seats", "nine", "packs", "up", "down"),
    [
        (2, True, "765432", 0, 4),
        (3, False, "876432", 0, 3),
        (4, False, "5432", 2, 2),
        (4, True, "5432", 3, 2),
        (5, False, "65432", 1, 2),
        (5, True, "65432", 2, 2),
        (6, False, "765432", 0, 2),
        (6, True, "765432", 1, 2),
        (7, False, "7654322", 0, 1),
        (7, True, "8765432", 0, 2),
        (8, False, "87654322", 0, 1),
    ],
)
def test_the_draft_at_each_count(seats, nine, packs, up, down):
    scene = Scene(seats, down=None, edition="2016", rank_nine=nine)
    for size in packs:
        assert len(scene.decision.moves) == int(size)
        scene.play(str(scene.decision.moves[0]))
    assert not scene.table.drafting
    assert (len(scene.table.round.face_up), draft.face_down_count(scene.table)) == (up, down)


def test_rank_4_is_never_face_up_and_so_is_more_often_face_down():
    states = [started(4, FastChance(seed), cast="cunning-agents") for seed in range(600)]
    assert not any(Character.EMPEROR in state.table.round.face_up for state in states)
    assert 80 < sum(state.face_down is Character.EMPEROR for state in states) < 125


@pytest.mark.parametrize(
    ("seats", "options", "target"),
    [
        (4, {}, 8),
        (4, {"edition": "2016"}, 7),
        (3, {"edition": "2016"}, 8),
        (8, {"cast": "random"}, 7),
        (4, {"edition": "2016", "target_districts": 8}, 8),
    ],
)
def test_the_usual_target_depends_on_the_edition_and_the_players(seats, options, target):
    assert started(seats, **options).table.settings.target_districts == target


@pytest.mark.parametrize(
    ("seats", "options", "reason"),
    [
        (8, {}, "too-many-players"),
        (4, {"edition": "classic", "cast": "random"}, "only-revised"),
        (4, {"edition": "classic", "rank_nine": True}, "only-revised"),
        (4, {"edition": "2016", "allow_duplicates": True}, "only-classic"),
        (4, {"edition": "2016", "kings_power": False}, "only-classic"),
    ],
)
def test_options_of_the_other_edition_are_refused(seats, options, reason):
    with pytest.raises(Refusal) as refused:
        RULES.settle(seats, options)
    assert refused.value.reason == reason


def test_1_three_players():
    chance = ScriptedChance({"face-down": cast("king thief")}, FastChance(0))
    scene = Scene(3, down=None, edition="2016")
    scene.state, scene.chance = started(3, chance, edition="2016"), chance
    scene.table = scene.state.table
    assert len(scene.deck) == 56
    scene.draft("assassin merchant warlord")
    assert scene.offered("pick") == ["magician", "bishop", "architect", "artist"]
    assert scene.draft("architect artist").offered("pick") == ["magician", "bishop"]
    assert scene.draft("magician").finish_round() == [A, C, B, A, C, B]


def test_2_casts():
    state = started(4, cast="ambitious-aristocrats", rank_nine=True)
    assert state.table.cast[-1] is Character.ARTIST
    assert (len(state.table.round.face_up), len(draft.pack(state, 0))) == (3, 5)
    table = started(2, cast="cunning-agents").table
    assert table.cast[3] is Character.KING and Character.TAX_COLLECTOR not in table.cast
    assert table.settings.target_districts == 8


def test_3_witch():
    holdings = {A: {"city": "tavern market", "hand": "harbor"}, B: {"coins": 1}}
    scene = Revised("witch merchant architect warlord", holdings)
    scene.play("coins", "bewitch merchant", "coins")
    assert (scene.asked, scene.purses(A, B)) == ((A, "turn"), [5, 3])
    assert scene.play("build harbor").coins(A) == 4


def test_4_warrants():
    scene = Revised("magistrate king trader architect", {C: {"coins": 3, "hand": "docks temple"}})
    scene.set(B, hand="temple").set(D, hand="temple")
    scene.play("warrants trader king architect").idle().play("coins", "build temple")
    assert (scene.asked, scene.offered("warrant")) == ((A, "warrant"), ["pass"])
    scene.play("warrant pass", "coins", "build docks", "warrant confiscate")
    assert (scene.coins(C), scene.city(A), scene.table.turn.builds_left) == (5, "docks", 1)
    assert scene.play("end", "coins", "build temple").city(D) == "temple"


def test_5_taxed_confiscation():
    holdings = {A: {"coins": 0}, B: {"coins": 3, "hand": "castle temple"}}
    scene = Revised("magistrate architect warlord tax-collector", holdings)
    scene.play("warrants architect thief king").idle().play(
        "coins", "build castle", "warrant confiscate"
    )
    assert (scene.purses(B, A), scene.table.pot, scene.table.turn.builds_left) == ([5, 1], 1, 2)


def test_6_framework():
    holdings = {D: {"coins": 1, "hand": "palace manor", "city": "framework"}}
    scene = Revised("magistrate thief king architect", holdings)
    scene.play("warrants architect thief king").until("architect")
    scene.play("coins", "build palace framework")
    assert (scene.asked, scene.city(D), scene.coins(D)) == ((D, "turn"), "palace", 3)
    assert scene.play("build manor").asked == (A, "warrant")


@pytest.mark.parametrize(
    ("answers", "then", "last"), [(["bribe pay"], 5, 6), (["bribe refuse", "threat reveal"], 1, 2)]
)
def test_7_threat(answers, then, last):
    scene = Revised("blackmailer merchant architect warlord", {B: {"coins": 5, "city": "tavern"}})
    scene.play("threats merchant king").idle()
    assert scene.play("coins").coins(B) == 7
    assert scene.play(*answers).coins(B) == then
    assert scene.play("end").coins(B) == last


def test_8_spy():
    scene = Revised("spy king merchant warlord", {B: {"hand": "manor castle palace temple"}})
    scene.play("spy 2 yellow")
    assert (scene.purses(A, B), len(scene.hand(A)), len(scene.hand(B))) == ([4, 0], 4, 4)


def test_9_wizard():
    holdings = {A: {"coins": 4, "city": "manor", "hand": "manor"}, B: {"hand": "manor"}}
    scene = Revised("wizard king merchant warlord", holdings)
    scene.play("coins", "look 2", "build manor", "build manor")
    assert (scene.city(A), scene.coins(A)) == ("manor manor manor", 0)


def test_10_seer():
    hands = ("temple church", "manor manor manor", "", "tavern")
    scene = Revised("seer king merchant warlord", {s: {"hand": h} for s, h in enumerate(hands)})
    assert [player.cards for player in scene.play("foresee").table.players] == [4, 2, 0, 0]
    scene.play("give 2 temple", "give 4 manor")
    assert [player.cards for player in scene.table.players] == [2, 3, 0, 1]
    assert (scene.held(A), scene.held(D)) == ("church tavern", "manor")


def test_11_killed_emperor():
    scene = Revised("assassin thief emperor queen warlord", {D: {"coins": 0, "hand": "temple"}})
    scene.play("kill emperor").until("queen").play("coins", "build temple")
    assert (scene.asked, scene.coins(D)) == ((C, "heir"), 1)
    assert sorted(scene.offered("crown")) == ["2", "4", "5"]
    assert (scene.play("crown 5").table.crown, scene.coins(D)) == (E, 4)


def test_12_abbot():
    holdings = {
        A: {"coins": 1, "city": "temple church school-of-magic"},
        B: {"coins": 4},
        C: {"coins": 4},
    }
    scene = Revised("abbot merchant architect warlord", holdings).play(
        "alms 3", "income 1", "coins"
    )
    assert (scene.purses(A, C), len(scene.hand(A))) == ([6, 3], 2)


def test_13_cardinal():
    holdings = {A: {"coins": 0, "hand": "palace temple tavern prison"}, B: {"coins": 3, "hand": ""}}
    scene = Revised("cardinal architect warlord artist", holdings).play("coins")
    assert [way for way in scene.offered("build") if "palace" in way] == ["palace from 2"]
    scene.play("build palace from 2", "pay temple tavern prison")
    assert (scene.purses(A, B), scene.city(A)) == ([0, 0], "palace")
    assert Counter(scene.cards("temple tavern prison")) <= Counter(scene.hand(B))


def test_14_alchemist():
    holdings = {A: {"coins": 3, "city": "poor-house", "hand": "castle"}}
    scene = Revised("alchemist architect warlord tax-collector", holdings).play(
        "coins", "build castle"
    )
    assert (scene.coins(A), scene.table.pot) == (5, 1)
    told = [type(event).__name__ for event in scene.events]
    assert told[told.index("Built") :][:4] == ["Built", "Taxed", "DistrictPaid", "Gained"]


@pytest.mark.parametrize(
    ("who", "verb", "prices"),
    [
        ("warlord", "destroy", {"2 docks": 3, "2 manor-art": 4, "2 great-wall": 5}),
        (
            "diplomat",
            "trade",
            {"prison 2 docks": 2, "prison 2 manor-art": 3, "prison 2 great-wall": 4},
        ),
        ("marshal", "seize", {"2 docks": 4}),
    ],
)
def test_15_great_wall(who, verb, prices):
    holdings = {B: {"city": "great-wall keep docks manor-art"}, D: {"coins": 9, "city": "prison"}}
    scene = Revised(f"thief king merchant {who}", holdings).until(who)
    offered = [move for move in scene.decision.moves if move.verb == verb and "2" in move.args]
    assert {" ".join(move.args): rank_8.price(scene.table, move) for move in offered} == prices


def test_16_thieves_den():
    holdings = {
        A: {"coins": 0, "city": "factory", "hand": "thieves-den temple church tavern prison"}
    }
    scene = Revised("thief king merchant warlord", holdings)
    subset = scene.play("rob nobody", "coins", "build thieves-den cards").decision.subset
    assert (subset.least, subset.most) == (3, 4)
    assert scene.play("pay temple church tavern prison").coins(A) == 1
    assert scene.pile().endswith("temple church tavern prison")


def test_17_armory():
    holdings = {
        A: {"city": "museum", "hand": "temple church"},
        D: {"city": "armory manor castle tavern prison"},
    }
    scene = Revised("bishop thief king merchant", holdings, deck="")
    scene.state.exhibits, scene.table.exhibits = scene.cards("docks"), (A,)
    scene.until("bishop").play("museum church").until("merchant").play("armory 1 museum")
    assert (len(scene.table.players[D].city), scene.coins(D), scene.city(A)) == (4, 3, "")
    assert scene.pile() == "armory museum docks church"


def test_18_monument():
    four = "manor castle temple church"
    scene = Revised(
        "architect warlord thief king", {A: {"coins": 9, "city": four, "hand": "monument tavern"}}
    )
    scene.until("architect").play("coins", "build monument")
    assert (scene.table.players[A].size, scene.table.final_round) == (6, False)
    assert scene.play("build tavern").table.first_complete == A
    holdings = {A: {"coins": 9, "city": f"{four} framework", "hand": "monument"}}
    scene = Revised("thief king merchant warlord", holdings).play("coins")
    assert scene.offered("build") == []
    assert "city of 5 or more" in scene.refusal("build monument framework")


def test_19_score():
    city = "manor castle temple tavern prison ivory-tower"
    holdings = {D: {"city": city, "hand": "haunted-quarter secret-vault"}}
    scene = Revised("thief king merchant architect", holdings, deck="").until("architect")
    scene.play("coins", "build haunted-quarter")
    assert scene.score(D) == 30
    score = RULES.result(scene.play("end").state)[D]
    assert score.parts == {"districts": 18, "complete": 4, "colours": 3, "uniques": 8}
    assert score.total == scene.score(D) == 33


@pytest.mark.parametrize(("killed", "places"), [("nobody", [1, 2]), ("merchant", [2, 1])])
def test_20_tie(killed, places):
    city = "palace cathedral town-hall fortress castle harbor"
    holdings = {
        A: {"city": city},
        B: {"city": city},
        D: {"city": "temple church tavern market watchtower prison", "hand": "manor"},
    }
    scene = Revised("merchant magician assassin warlord", holdings)
    scene.play(f"kill {killed}").until("warlord").play("coins", "build manor").finish_round()
    scores = RULES.result(scene.state)
    assert [(score.total, score.place) for score in scores[:2]] == [(28, place) for place in places]


@pytest.mark.parametrize(
    ("in_game", "built", "stays_open"),
    [(True, "", True), (True, "stables", False), (False, "", False)],
)
def test_21_ending_by_itself(in_game, built, stays_open):
    scene = Revised(
        "king bishop merchant warlord", {A: {"hand": "church palace"}, C: {"city": built}}
    )
    scene.table.uniques += (District.STABLES,) * in_game
    scene.play("coins", "build church")
    assert (scene.coins(A), scene.decision.seat == A) == (2, stays_open)
