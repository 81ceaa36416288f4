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
        ("bishop", [], Stop.TARGET_GONE),
    ],
)
def test_a_turn_stops_before_it_begins(first, deeds, stop):
    scene = Scene.holding(f"{first} warlord merchant assassin", target_districts=3)
    scene.set(A, city="tavern market", hand="temple")
    plan = planned(scene, B, "turn warlord coins dearest", "power warlord 1 tavern")
    assert carry_out(scene.idle().play(*deeds).until("warlord"), B, plan) == ([], stop, None)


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
    assert (cards("tavern")[0] in scene.hand(A)) == (wish == "new")


def test_a_plan_is_read_back_and_can_be_forgotten():
    scene = Scene.holding("thief bishop merchant warlord").set(D, hand="harbor")
    orders = ("turn warlord coins harbor", "power warlord nothing", "rank king", "rank thief")
    assert plain(plan_panel.sentences(scene.view(D), planned(scene, D, *orders), VOICE)) == (
        "As the Warlord: Take 2 coins, build the Harbor (4). Destroy nothing.\n"
        "Round 2: your choice is King › Thief. If none is in the pack, you are asked."
    )
    assert planned(scene, D, *orders, "forget warlord", "forget ranking") is None


def test_the_usual_turn_and_ranking_take_three_taps_or_fewer_each():
    def suggested(view):
        plan = None
        while order := plans.suggest(plan, view, FastChance(0)):
            plan = plans.amend(plan, order, view)
            yield order.verb

    scene = Scene.holding("thief bishop merchant warlord").idle()
    assert list(suggested(scene.view(D))) == ["power", "turn"]
    assert list(suggested(scene.view(A))) == ["rank", "rank", "rank"]
