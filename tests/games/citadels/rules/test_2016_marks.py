"""How the Witch, warrants, threats and a killed rank 4 meet the other cards."""

import pytest

from bot.games.citadels.rules.components import Character, District
from bot.games.citadels.rules.game import RULES
from tests.games.citadels.revised import Revised
from tests.games.citadels.scene import A, B, C, D, E


def bewitched(key, others, holdings=(), **settings):
    """A is the Witch, and has just taken over the turn of B's character. Both have 4 coins."""
    scene = Revised(f"witch {key} {others}", holdings, **settings).play("coins", f"bewitch {key}")
    return scene.until(key).play("coins")


def warranted(key, holdings=(), others="warlord artist", **settings):
    """A is the Magistrate with 4 coins, and has signed the warrant of B, who has taken coins."""
    scene = Revised(f"magistrate {key} {others}", holdings, **settings)
    decoys = [who.key for who in scene.table.cast[1:] if who.key != key][:2]
    return scene.play(f"warrants {key} {' '.join(decoys)}").until(key).play("coins")


def test_a_theft_and_a_warrant_may_share_a_target():
    scene = Revised("magistrate thief king warlord", {C: {"coins": 5, "hand": "temple"}})
    scene.play("warrants king bishop merchant").idle().play("rob king").idle()
    assert scene.purses(B, C) == [9, 0]
    assert scene.play("coins", "build temple", "warrant confiscate").city(A) == "temple"


def test_a_threat_and_a_warrant_may_share_a_target():
    scene = Revised("magistrate blackmailer king warlord", {C: {"hand": "temple"}})
    scene.play("warrants king bishop merchant").idle().play("threats king bishop").idle()
    assert scene.play("coins").asked == (C, "bribe")
    assert scene.play("bribe pay", "build temple").asked == (A, "warrant")


def test_the_witch_as_thief_names_the_target_and_gets_the_loot():
    scene = bewitched("thief", "king warlord")
    scene.play("rob king").idle()
    assert scene.purses(A, B, C) == [6, 4, 0]


def test_the_witch_as_blackmailer_gets_bribes_and_answers_refusals():
    scene = bewitched("blackmailer", "king warlord").play("threats warlord king")
    assert (scene.view(A).real_threat, scene.view(B).real_threat) == (Character.WARLORD, None)
    scene.idle().play("coins", "bribe pay").idle().play("coins", "bribe refuse")
    assert scene.asked == (A, "threat")
    assert scene.play("threat reveal").purses(A, B, C, D) == [10, 4, 2, 0]


@pytest.mark.parametrize("hunter", ["thief", "blackmailer"])
def test_the_bewitched_cannot_be_robbed_or_threatened(hunter):
    scene = Revised(f"witch {hunter} king warlord").play("coins", "bewitch king")
    assert not any("king" in move.args for move in scene.decision.moves)


def test_the_witch_as_wizard_has_the_hand_and_the_duplicates():
    scene = bewitched("wizard", "king warlord", {A: {"city": "temple", "hand": "temple"}})
    scene.play("look 2", "take palace", "build temple")
    assert (scene.city(A), scene.held(A), scene.held(B)) == ("temple temple", "palace", "")


def test_the_witch_as_architect_has_the_cards_and_the_limit():
    scene = bewitched(
        "architect", "king warlord", {A: {"hand": "temple"}}, deck="tavern watchtower"
    )
    scene.play("build temple", "build tavern", "build watchtower")
    assert (scene.city(A), scene.held(B)) == ("temple tavern watchtower", "palace")


def test_the_witch_as_alchemist_has_the_refund():
    scene = bewitched("alchemist", "king warlord", {A: {"hand": "castle"}}).play("build castle")
    assert scene.purses(A, B) == [4, 4]


def test_the_witch_as_navigator_cannot_build():
    scene = bewitched("navigator", "king warlord", {A: {"hand": "temple"}})
    assert scene.verbs() == {"navigate", "end"}
    assert scene.play("navigate coins").purses(A, B) == [8, 4]


def test_the_holder_of_a_bewitched_king_gets_the_crown_and_the_witch_the_income():
    scene = bewitched("king", "bishop warlord", {A: {"city": "manor"}, B: {"city": "manor castle"}})
    assert (scene.idle().table.crown, scene.purses(A, B)) == (B, [5, 4])


def test_the_witch_as_emperor_may_crown_the_holder_but_not_herself():
    scene = bewitched("emperor", "bishop warlord")
    scene.table.crown = D
    assert {way[0] for way in scene.offered("crown")} == {"2", "3"}
    assert scene.play("crown 2 coin").purses(A, B) == [5, 3]


def test_a_bewitched_bishop_protects_the_witch():
    holdings = {A: {"city": "temple"}, B: {"city": "tavern"}}
    scene = bewitched("bishop", "king warlord", holdings).until("warlord")
    assert scene.offered("destroy") == ["2 tavern"]


def test_the_witch_as_marshal_seizes_from_the_holder_into_her_own_city():
    scene = bewitched("marshal", "king artist", {A: {"city": "temple"}, B: {"city": "tavern"}})
    assert scene.offered("seize") == ["2 tavern"]
    assert scene.play("seize 2 tavern").city(A) == "temple tavern"


@pytest.mark.parametrize(
    ("others", "coins"), [("king bishop warlord", 4), ("bishop warlord king", 7)]
)
def test_the_witch_as_queen_counts_her_own_seat(others, coins):
    assert bewitched("queen", others).purses(A, B) == [coins, 4]


def test_the_witch_as_artist_beautifies_her_own_city():
    scene = bewitched("artist", "king warlord", {A: {"city": "temple"}, B: {"city": "tavern"}})
    assert scene.offered("beautify") == ["temple"]


def test_the_witch_as_tax_collector_takes_the_pot_and_builds_untaxed():
    scene = Revised("witch tax-collector king warlord", {A: {"hand": "temple"}})
    scene.table.pot = 3
    scene.play("coins", "bewitch tax-collector").until("tax-collector").play(
        "coins", "build temple"
    )
    assert (scene.purses(A, B), scene.table.pot) == ([6, 4], 0)


@pytest.mark.parametrize(("named", "cards"), [("king", 2), ("bishop", 0)])
def test_the_witchs_districts_work_only_if_she_resumes(named, cards):
    holdings = {A: {"city": "park gold-mine smithy", "hand": ""}}
    scene = Revised("witch king merchant warlord", holdings, also="thief bishop")
    assert scene.verbs() == {"coins", "draw"} and Character.BISHOP in scene.table.round.face_up
    scene.play("coins", f"bewitch {named}").until("merchant")
    assert (scene.coins(A), len(scene.hand(A))) == (5, cards)


def test_the_witch_may_name_her_second_character_which_acts_and_is_resumed():
    scene = Revised("witch thief king merchant bishop warlord", seats=3)
    scene.play("coins", "bewitch merchant").until("merchant").play("coins")
    assert (scene.asked, scene.table.turn.resumed, scene.coins(A)) == ((A, "turn"), True, 7)


def test_a_restricted_action_with_no_deck_is_taken_unasked():
    scene = Revised("witch king merchant warlord", deck="")
    assert scene.asked == (A, "bewitch")
    assert (scene.play("bewitch king").asked, scene.purses(A, B)) == ((A, "turn"), [4, 4])


def test_a_killed_patrician_takes_the_crown_before_the_statue_is_scored():
    holdings = {
        B: {"city": "statue"},
        D: {"city": "manor castle temple church market prison", "hand": "tavern"},
    }
    scene = Revised("assassin patrician merchant architect", holdings).play("kill patrician")
    scene.until("architect").play("coins", "build tavern")
    assert scene.table.crown == A
    scene.finish_round()
    assert (scene.table.crown, RULES.result(scene.state)[B].total) == (B, 8)


def test_a_killed_emperor_gives_the_crown_in_the_last_round_too_and_takes_nothing():
    holdings = {
        C: {"city": "statue"},
        D: {"city": "manor castle temple church market prison", "hand": "tavern"},
    }
    scene = Revised("assassin emperor merchant architect", holdings).play("kill emperor")
    scene.until("architect").play("coins", "build tavern").finish_round()
    scene.play("crown 3")
    assert (scene.coins(B), scene.table.phase, scene.score(C)) == (2, "over", 8)


def test_a_killed_emperor_with_one_possible_heir_is_not_asked():
    scene = Revised("assassin emperor bishop merchant architect warlord", seats=3)
    scene.play("kill emperor").finish_round()
    assert scene.asked == (C, "pick")


@pytest.mark.parametrize(
    ("picks", "queen", "coins"),
    [("emperor queen bishop warlord", C, 5), ("emperor bishop warlord queen", E, 2)],
)
def test_for_the_queen_a_bewitched_rank_4_sits_at_its_holders_seat(picks, queen, coins):
    scene = Revised(f"witch {picks}").play("coins", "bewitch emperor", "coins", "crown 4 coin")
    assert scene.until("queen").coins(queen) == coins


@pytest.mark.parametrize(("key", "card"), [("king", "stables"), ("trader", "tavern")])
def test_a_build_outside_the_limit_can_be_confiscated_and_uses_no_limit(key, card):
    scene = warranted(key, {B: {"hand": f"{card} temple"}}).play(
        f"build {card}", "warrant confiscate"
    )
    assert (scene.city(A), scene.play("build temple").city(B)) == (card, "temple")


def test_the_wizards_extra_build_can_be_confiscated_and_uses_no_limit():
    scene = warranted("wizard", {B: {"hand": "temple"}, C: {"hand": "church"}})
    scene.play("look 3", "build church", "warrant confiscate", "build temple")
    assert (scene.city(A), scene.city(B)) == ("church", "temple")


@pytest.mark.parametrize(
    ("city", "answers"), [("", ["warrant pass"]), ("temple quarry", [])], ids=["passed", "barred"]
)
def test_only_the_first_paid_build_is_at_risk(city, answers):
    scene = warranted("architect", {A: {"city": city}, B: {"hand": "temple tavern"}})
    scene.play("build temple", *answers, "build tavern")
    assert scene.city(B) == "temple tavern"


def test_a_necropolis_built_over_a_district_is_safe_and_the_next_paid_build_is_not():
    scene = warranted("architect", {B: {"city": "temple", "hand": "necropolis tavern"}})
    assert scene.play("build necropolis over temple").city(B) == "necropolis"
    assert scene.play("build tavern").asked == (A, "warrant")


@pytest.mark.parametrize(("cards", "coins"), [(2, 4), (6, 0)])
def test_a_confiscated_den_returns_only_the_coins_that_were_paid(cards, coins):
    paid = " ".join(["manor", "manor", "castle", "temple", "church", "tavern"][:cards])
    scene = warranted("king", {B: {"hand": f"thieves-den {paid}"}})
    assert scene.play("build thieves-den cards", f"pay {paid}").coins(B) == 4 - coins
    scene.play("warrant confiscate")
    assert (scene.coins(B), scene.held(B), scene.city(A)) == (4, "", "thieves-den")


def test_a_cardinal_keeps_the_bought_coins_of_a_confiscated_build():
    scene = warranted("cardinal", {B: {"hand": "palace temple"}})
    scene.play("build palace from 3", "pay temple", "warrant confiscate")
    assert (scene.purses(B, C), scene.held(C)) == ([5, 1], "palace temple")


def test_an_alchemist_is_not_refunded_twice():
    scene = warranted("alchemist", {B: {"hand": "castle"}}).play(
        "build castle", "warrant confiscate"
    )
    assert (scene.table.turn.seat, scene.coins(B)) == (C, 4)


def test_a_confiscation_may_complete_the_magistrates_city():
    holdings = {A: {"city": "manor castle church tavern market prison"}, B: {"hand": "temple"}}
    scene = warranted("king", holdings).play("build temple", "warrant confiscate")
    assert scene.table.first_complete == A


def test_the_monument_cannot_be_confiscated_into_a_city_of_five():
    holdings = {A: {"city": "manor castle church tavern market"}, B: {"hand": "monument"}}
    assert warranted("king", holdings).play("build monument").city(B) == "monument"


def test_the_end_of_a_build_waits_for_the_magistrate():
    scene = warranted("architect", {B: {"hand": "temple tavern"}}).play("build temple end")
    assert scene.asked == (A, "warrant")
    assert (scene.play("warrant confiscate").table.turn.seat, scene.coins(B)) == (C, 4)


@pytest.mark.parametrize("marks", ["warrants merchant king bishop", "threats merchant king"])
def test_a_mark_on_ones_own_character_does_nothing_and_stays(marks):
    placer = "magistrate" if "warrants" in marks else "blackmailer"
    scene = Revised(
        f"{placer} magician architect merchant warlord artist", {A: {"hand": "temple"}}, seats=3
    )
    scene.play(marks).until("merchant").play("coins", "build temple")
    this = scene.table.round
    assert scene.city(A) == "temple"
    assert Character.MERCHANT in (this.warrants or this.threats).standing


@pytest.mark.parametrize(("marks", "then"), [("king merchant", "turn"), ("merchant king", "bribe")])
def test_only_the_real_threat_being_shown_removes_the_other(marks, then):
    scene = Revised("blackmailer king merchant warlord").play(f"threats {marks}").idle()
    scene.play("coins", "bribe refuse", "threat reveal").until("merchant")
    assert scene.play("coins").asked == (C, then)


def test_a_threat_is_settled_before_the_architects_cards_and_any_free_step():
    scene = Revised("blackmailer architect warlord artist", {B: {"city": "smithy"}})
    scene.play("threats architect king").idle()
    assert (scene.verbs(), len(scene.hand(B))) == ({"coins", "draw"}, 1)
    assert len(scene.play("coins", "bribe refuse", "threat pass").hand(B)) == 3


def test_a_bribe_of_nothing_cannot_be_refused():
    holdings = {B: {"coins": 1, "city": "library"}}
    scene = (
        Revised("blackmailer king merchant warlord", holdings).play("threats king merchant").idle()
    )
    assert (scene.play("draw").asked, scene.coins(B)) == ((B, "turn"), 1)
    assert not scene.table.round.is_threatened(Character.KING)


@pytest.mark.parametrize(
    ("key", "verb"), [("magistrate", "warrants"), ("blackmailer", "threats"), ("emperor", "crown")]
)
def test_ending_without_a_target_asks_once(key, verb):
    scene = Revised(f"{key} bishop merchant warlord").play("coins", "end")
    assert (scene.asked, scene.verbs()) == ((A, "target"), {verb})
    assert scene.play(str(scene.decision.moves[0])).table.turn.seat == B


def test_marks_are_cleared_with_the_round_and_the_pot_stays():
    scene = warranted(
        "king", {B: {"hand": "temple"}}, also="tax-collector", others="bishop warlord"
    )
    scene.play("build temple", "warrant pass").finish_round()
    assert (scene.table.round.warrants, scene.state.signed, scene.table.pot) == (None, None, 1)
    assert District.TEMPLE in scene.table.players[B].city
