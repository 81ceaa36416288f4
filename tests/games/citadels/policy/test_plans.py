"""Plans do what they say, and stop when what they relied on has changed."""

import pytest

from bot.engine import FastChance, Move
from bot.games.citadels.policy import plans
from bot.games.citadels.policy.plans import Stop
from bot.games.citadels.presenter import plan_panel
from tests.games.citadels.scene import VOICE, A, B, C, D, Scene, cards, plain


def planned(scene, seat, *texts):
    plan = None
    for text in texts:
        plan = plans.amend(plan, Move.parse(text), scene.view(seat))
    return plan


def carry_out(scene, seat, plan):
    """Returns the moves that the plan made, why it stopped, and what is left of it."""
    made, stopped = [], ""
    while plan and scene.decision.seat == seat:
        answer = plans.follow(plan, scene.view(seat), scene.decision)
        plan, stopped = answer.plan, answer.stopped
        if answer.move is None:
            break
        made.append(str(answer.move))
        scene.play(made[-1])
    return made, stopped, plan


@pytest.mark.parametrize(
    ("gone", "outcome"),
    [
        ("thief magician", (["pick king"], "", None)),
        ("thief king", (["pick merchant"], "", None)),
        ("merchant king", ([], Stop.RANKING_GONE, None)),
    ],
)
def test_a_ranking(gone, outcome):
    scene = Scene(up="bishop warlord")
    plan = planned(scene, C, "rank king", "rank merchant")
    assert carry_out(scene.draft(gone), C, plan) == outcome


def test_a_ranking_waits_for_the_next_round():
    scene = Scene.holding("king bishop merchant warlord")
    plan = planned(scene, A, "rank rest")
    assert carry_out(scene, A, plan) == ([], "", plan)
    scene.finish_round()
    best = next(who.key for who in plan.ranking if who.key in scene.offered("pick"))
    assert carry_out(scene, A, plan) == ([f"pick {best}"], "", None)


def test_the_rest_is_sorted_for_the_city_and_purse_that_the_planned_turn_will_leave():
    def place_of_merchant(build):
        scene = Scene.holding("king bishop merchant warlord").set(D, hand="harbor tavern")
        plan = planned(
            scene, D, f"turn warlord coins {build}", "power warlord nothing", "rank rest"
        )
        return [who.key for who in plan.ranking].index("merchant")

    assert place_of_merchant("harbor") < place_of_merchant("nothing")


def test_this_rounds_face_up_characters_do_not_count_in_the_next():
    rankings = {
        planned(Scene(down=down, up=up).draft("assassin"), A, "rank rest").ranking
        for down, up in (("king", "merchant architect"), ("king", "thief bishop"))
    }
    assert len(rankings) == 1


def test_with_two_players_only_a_whole_ranking_discards():
    short, whole = Scene(2), Scene(2)
    plan = planned(short, B, "rank king")
    assert carry_out(short.draft("thief"), B, plan)[0] == ["pick king"]
    plan = planned(whole, B, "rank king", "rank rest")
    last = [who.key for who in plan.ranking if who.key not in ("thief", "architect")][-1]
    assert carry_out(whole.draft("thief"), B, plan)[0] == ["pick king", f"discard {last}"]


@pytest.mark.parametrize(
    ("character", "orders", "made"),
    [
        ("king", ["turn coins harbor"], "coins, build harbor"),
        ("king", ["turn coins nothing"], "coins, end"),
        ("king", ["turn draw dearest"], "draw, keep church, build church"),
        ("thief", ["turn coins tavern", "power king"], "rob king, coins, build tavern"),
        ("magician", ["turn coins harbor", "power 3"], "coins, build harbor, swap 3"),
        ("magician", ["turn coins dearest", "power 3"], "swap 3, coins, end"),
        ("magician", ["turn coins harbor"], "coins, build harbor"),
        ("architect", ["turn coins tavern", "power nothing"], "coins, build tavern, end"),
        (
            "architect",
            ["turn coins tavern", "power cheapest"],
            "coins, build tavern, build church, end",
        ),
        ("warlord", ["turn coins harbor", "power free"], "coins, build harbor, destroy 3 temple"),
    ],
)
def test_a_turn(character, orders, made):
    scene = Scene.holding(f"assassin {character} merchant bishop", deck="church harbor")
    scene.set(B, hand="harbor tavern").set(C, city="temple")
    plan = planned(scene, B, *(order.replace(" ", f" {character} ", 1) for order in orders))
    moves, stopped, _ = carry_out(scene.until(character), B, plan)
    assert (", ".join(moves), stopped) == (made, "")


@pytest.mark.parametrize(
    ("first", "deeds", "stop"),
    [
        ("thief", ["rob warlord"], Stop.ROBBED),
        ("magician", ["swap 2"], Stop.SWAPPED),
        ("king", ["coins", "build temple"], Stop.FINAL_ROUND),
        ("bishop", [], "protected 1 tavern"),
    ],
)
def test_a_turn_stops_before_it_begins(first, deeds, stop):
    scene = Scene.holding(f"{first} warlord merchant assassin", target_districts=3)
    scene.set(A, city="tavern market", hand="temple")
    plan = planned(scene, B, "turn warlord coins dearest", "power warlord 1 tavern")
    assert carry_out(scene.idle().play(*deeds).until("warlord"), B, plan) == ([], stop, None)


def offered(scene, seat, plan, draft=None):
    screen = plan_panel.screen(scene.view(seat), plan, draft and Move.parse(draft), VOICE)
    return [str(choice.move) for control in screen.controls for choice in control.choices]


def king_and_merchant():
    """A holds both, with 2 coins and two districts that pay the King."""
    scene = Scene(3).draft("king assassin thief merchant bishop warlord")
    return scene.set(A, city="manor castle", hand="palace church")


@pytest.mark.parametrize(
    ("first", "coins"), [([], 5), (["turn king coins nothing"], 7), (["turn king draw church"], 3)]
)
def test_the_second_of_two_characters_counts_the_first_ones_turn(first, coins):
    scene = king_and_merchant()
    draft = Move.parse("turn merchant")
    screen = plan_panel.screen(scene.view(A), planned(scene, A, *first), draft, VOICE)
    assert f"start it with {coins} coins" in plain(screen.lines)


def test_the_first_of_two_characters_leaves_what_the_second_is_to_build():
    scene = king_and_merchant()
    plan = planned(scene, A, "turn merchant coins palace")
    assert "turn king coins palace" not in offered(scene, A, plan, "turn king")
    plan = plans.amend(plan, Move.parse("turn king coins dearest"), scene.view(A))
    made, _, plan = carry_out(scene.until("king"), A, plan)
    assert made == ["coins", "build church"]
    assert carry_out(scene.until("merchant"), A, plan)[0] == ["coins", "build palace"]


def test_the_costliest_district_leaves_the_coins_for_a_named_target():
    scene = Scene.holding("king warlord merchant assassin").set(A, city="market")
    scene.set(B, hand="harbor tavern")
    plan = planned(scene, B, "turn warlord coins dearest", "power warlord 1 market")
    assert "set aside" in plain(plan_panel.sentences(scene.view(B), plan, VOICE))
    made, _, _ = carry_out(scene.until("warlord"), B, plan)
    assert made == ["coins", "build tavern", "destroy 1 market"]


def test_orders_that_cannot_both_be_paid_are_not_offered_and_stop_before_the_turn():
    scene = Scene.holding("king warlord merchant assassin").set(A, city="market tavern")
    plan = planned(scene.set(B, hand="harbor"), B, "turn warlord coins harbor")
    targets = [order for order in offered(scene, B, plan) if order.startswith("power warlord 1")]
    assert targets == ["power warlord 1 tavern"]
    plan = plans.amend(plan, Move.parse("power warlord 1 market"), scene.view(B))
    made, stopped, _ = carry_out(scene.until("warlord"), B, plan)
    assert made == []
    assert plain([plan_panel.stopped(stopped, VOICE)]).endswith("Market: you would lack the coins.")


def test_a_turn_that_stops_names_its_order_and_keeps_the_ranking():
    scene = Scene.holding("assassin thief merchant warlord")
    plan = planned(scene, B, "power thief king", "rank bishop")
    _, stopped, left = carry_out(scene.play("kill king").until("thief"), B, plan)
    assert plan_panel.stopped(stopped, VOICE) == "You cannot rob the King, who was killed."
    assert left == planned(scene, B, "rank bishop")


@pytest.mark.parametrize("reason", ["cannot-build", "target-gone", "smaller-hand", "robbed"])
def test_a_note_of_the_first_release_is_still_worded(reason):
    assert "{" not in plan_panel.stopped(reason, VOICE)


def test_a_plan_made_after_the_thief_spoke_goes_on():
    scene = Scene.holding("thief king merchant warlord").set(B, hand="church").play("rob king")
    plan = planned(scene, B, "turn king coins church")
    assert carry_out(scene.idle(), B, plan) == (["coins", "build church"], "", None)


def test_a_killed_character_can_be_planned_for_and_the_plan_lapses():
    scene = Scene.holding("assassin king merchant warlord").play("kill king")
    plan = planned(scene, B, "turn king coins nothing")
    scene.finish_round()
    assert scene.decision.seat == B
    assert carry_out(scene, B, plan) == ([], "", None)


@pytest.mark.parametrize(
    ("wish", "hand", "answer"),
    [("new", "", "recover"), ("new", "tavern", "decline"), ("nothing", "", "decline")],
)
def test_the_graveyards_answer_stands(wish, hand, answer):
    scene = Scene.holding("king bishop merchant warlord")
    scene.set(A, city="graveyard", hand=hand).set(C, city="tavern").until("warlord")
    plan = planned(scene, A, f"graveyard {wish}")
    assert carry_out(scene.play("destroy 3 tavern"), A, plan) == ([f"graveyard {answer}"], "", plan)
    told = plain(plan_panel.sentences(scene.view(A), plan, VOICE))
    assert ("pay 1 coin" in told) == (wish == "new")
    assert (cards("tavern")[0] in scene.hand(A)) == (wish == "new")


def test_a_plan_is_read_back_and_can_be_forgotten():
    scene = Scene.holding("thief bishop merchant warlord").set(D, hand="harbor")
    orders = ("turn warlord coins harbor", "power warlord nothing", "rank king", "rank thief")
    assert plain(plan_panel.sentences(scene.view(D), planned(scene, D, *orders), VOICE)) == (
        "As the Warlord: Take 2 coins, build the Harbor for 4 coins. Destroy nothing.\n"
        "Round 2: take the first left of King › Thief."
    )
    assert planned(scene, D, *orders, "forget warlord", "forget ranking") is None


def test_a_list_of_one_character_is_read_back_without_a_first():
    scene = Scene.holding("thief bishop merchant warlord")
    told = plan_panel.sentences(scene.view(D), planned(scene, D, "rank king"), VOICE)
    assert plain(told) == "Round 2: take the King, if it is left."


def test_the_usual_turn_and_ranking_take_three_taps_or_fewer_each():
    def suggested(view):
        plan = None
        while order := plans.suggest(plan, view, FastChance(0)):
            plan = plans.amend(plan, order, view)
            yield order.verb

    scene = Scene.holding("thief bishop merchant warlord").idle()
    assert list(suggested(scene.view(D))) == ["power", "turn", "rank", "rank", "rank"]
    assert list(suggested(scene.view(A))) == ["rank", "rank", "rank"]


def one_from_the_end(rival):
    """A has 2 points, and would have 9 with the Manor and the bonus for finishing first."""
    players = {A: {"city": "temple tavern", "hand": "manor"}, B: {"city": rival}}
    return Scene.holding("bishop king merchant warlord", players=players, target_districts=3)


@pytest.mark.parametrize("build", ["dearest", "manor"])
def test_a_plan_stops_before_it_ends_the_game_with_its_player_behind(build):
    scene = one_from_the_end("palace cathedral")
    plan = planned(scene, A, f"turn bishop coins {build}")
    made, stopped, _ = carry_out(scene.until("bishop"), A, plan)
    assert made == ["coins"]
    told = "You did not build the Manor: it would end the game with you behind."
    assert plain([plan_panel.stopped(stopped, VOICE)]) == told
    assert scene.play("build manor").table.final_round


def test_a_plan_finishes_a_city_that_leads_or_that_ends_nothing():
    ahead, late = one_from_the_end("palace"), one_from_the_end("palace cathedral")
    late.table.first_complete = C
    for scene in (ahead, late):
        plan = planned(scene, A, "turn bishop coins dearest")
        assert carry_out(scene.until("bishop"), A, plan)[:2] == (["coins", "build manor"], "")
