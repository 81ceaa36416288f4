"""Plans for the characters of 2016, and the standing answers."""

import pytest

from bot.engine import FastChance, Level, Move
from bot.games.citadels import GAME
from bot.games.citadels.policy import plans
from bot.games.citadels.rules.casts import Cast
from bot.games.citadels.rules.components import Character
from bot.games.citadels.rules.game import RULES
from tests.games.citadels.revised import Revised
from tests.games.citadels.scene import VOICE, A, B, C, D, plain


class Planner:
    """A seat that gives its orders in the draft's last moment, or later."""

    def __init__(self, scene, seat, *orders):
        self.scene, self.seat, self.plan, self.stopped = scene, seat, None, ""
        self.give(*orders)

    def give(self, *orders):
        for order in orders:
            self.plan = plans.amend(self.plan, Move.parse(order), self.scene.view(self.seat))
        return self

    def follow(self):
        """The moves that the plan makes, for as long as its seat is asked."""
        made = []
        while self.plan and self.scene.decision.seat == self.seat:
            answer = plans.follow(self.plan, self.scene.view(self.seat), self.scene.decision)
            self.plan = answer.plan
            if answer.stopped:
                self.stopped = plain([GAME.presenter.plan_panel.stopped(answer.stopped, VOICE)])
            if answer.move is None:
                break
            made.append(str(answer.move))
            self.scene.play(made[-1])
        return made


def before_the_turns(picks, holdings=(), **settings):
    """D's Theater holds the round up, so that even rank 1 can still plan."""
    return Revised(picks, {D: {"city": "theater"}, **dict(holdings)}, **settings)


@pytest.mark.parametrize("who", Character, ids=lambda who: who.key)
def test_a_suggested_plan_plays_every_characters_turn(who):
    others = [
        key
        for key, rank in (("thief", 2), ("king", 4), ("bishop", 5), ("merchant", 6))
        if rank != who.rank
    ]
    holdings = {
        A: {"coins": 4, "hand": "temple castle", "city": "church manor"},
        B: {"city": "docks"},
    }
    scene = before_the_turns(" ".join((who.key, *others[:3])), holdings)
    planner, chance = Planner(scene, A), FastChance(0)
    while order := plans.suggest(planner.plan, scene.view(A), chance):
        planner.give(str(order))
    turn = scene.play("theater nobody").until(who.key).table.turn
    assert planner.follow() and not planner.stopped
    assert scene.table.turn is not turn


def test_the_witch_plans_both_her_turns_at_once():
    scene = before_the_turns("witch merchant architect warlord", {A: {"hand": "harbor"}})
    planner = Planner(
        scene, A, "power witch merchant", "turn witch coins nothing", "turn merchant resume harbor"
    )
    scene.play("theater nobody")
    assert planner.follow() == ["coins", "bewitch merchant"]
    scene.play("coins")
    assert planner.follow() == ["build harbor"]


def test_a_bewitched_plan_takes_only_its_action():
    scene = Revised("witch merchant architect warlord", {B: {"hand": "harbor"}})
    planner = Planner(scene, B, "turn merchant coins harbor")
    scene.play("coins", "bewitch merchant")
    assert "The Witch has the rest" in plain(
        GAME.presenter.plan_panel.sentences(scene.view(B), planner.plan, VOICE)
    )
    assert (planner.follow(), planner.plan, planner.stopped) == (["coins"], None, "")


@pytest.mark.parametrize(
    ("orders", "made"),
    [
        ([], ["coins"]),
        (["bribe 2"], ["coins", "bribe pay", "build temple"]),
        (["bribe 1"], ["coins", "bribe refuse"]),
    ],
)
def test_a_threatened_plan_pays_up_to_its_limit_or_stops_after_the_action(orders, made):
    scene = Revised("blackmailer king merchant warlord", {B: {"hand": "temple"}})
    planner = Planner(scene, B, "turn king coins temple", *orders)
    scene.play("threats king merchant").idle()
    assert planner.follow() == made


def test_a_plan_stops_when_a_bribe_leaves_too_little():
    scene = Revised("blackmailer king merchant warlord", {B: {"hand": "castle"}})
    planner = Planner(scene, B, "turn king coins castle", "bribe always")
    scene.play("threats king merchant").idle()
    assert planner.follow() == ["coins", "bribe pay"]
    assert planner.stopped == "You cannot build the Castle: you have too few coins."


def test_an_answer_on_bribes_leaves_a_turn_played_by_hand_alone():
    scene = Revised("blackmailer king merchant warlord")
    planner = Planner(scene, B, "bribe always")
    scene.play("threats king merchant").idle().play("coins")
    assert planner.follow() == []


@pytest.mark.parametrize(("order", "answer"), [("warrant 2", "confiscate"), ("warrant 3", "pass")])
def test_a_warrant_is_answered_by_the_cost(order, answer):
    scene = Revised("magistrate king merchant warlord", {B: {"hand": "church"}})
    planner = Planner(scene.play("warrants king merchant warlord"), A, order)
    scene.idle().play("coins", "build church")
    assert planner.follow() == [f"warrant {answer}"]


def test_a_killed_emperor_crowns_the_first_heir_who_can_have_it():
    scene = Revised("assassin emperor merchant warlord")
    planner = Planner(scene, B, "heir 1", "heir 4")
    scene.play("kill emperor").finish_round()
    assert planner.follow() == ["crown 4"]


def test_a_theater_swap_is_for_one_draft_and_drops_the_plans_of_both_characters():
    scene = before_the_turns("thief king merchant warlord")
    owner = Planner(scene, D, "theater 3 lower", "turn warlord coins nothing")
    other = Planner(scene, C, "turn merchant coins nothing")
    assert owner.follow() == ["theater 3 warlord"] and not owner.plan.theater
    scene.until("merchant")
    assert (owner.follow(), owner.plan, owner.stopped) == ([], None, "")
    scene.until("warlord")
    assert (other.follow(), other.plan, other.stopped) == ([], None, "")


def test_the_plan_screen_asks_about_warrants_as_soon_as_they_are_placed():
    scene = (
        Revised("magistrate king merchant warlord").play("warrants king merchant warlord").idle()
    )
    screen = GAME.presenter.plan_panel.screen(scene.view(A), None, None, VOICE)
    assert "Do you confiscate" in screen.lines[0]
    assert str(screen.controls[0].choices[0].move) == "warrant 1"


@pytest.mark.slow
@pytest.mark.parametrize("cast", [cast.value for cast in Cast])
def test_normal_beats_three_random_players_in_every_cast(cast):
    wins = 0
    for seed in range(40):
        chance, normal = FastChance(seed), seed % 4
        state, _ = RULES.start(4, RULES.settle(4, {"cast": cast}), chance)
        while decisions := RULES.decisions(state):
            seat = decisions[0].seat
            level = Level.NORMAL if seat == normal else Level.RANDOM
            RULES.play(
                state,
                seat,
                GAME.choose(level, RULES.view(state, seat), decisions[0], chance),
                chance,
            )
        wins += RULES.result(state)[normal].place == 1
    assert wins >= 0.7 * 40
