"""What the panel says, and that what it foretells comes true."""

import math
import unicodedata

import pytest

from bot.engine import FastChance, fill, random_move
from bot.games.colt_express import GAME
from bot.games.colt_express.presenter import consequences, playback
from bot.games.colt_express.presenter.forecast import Forecast
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules import moves, robbery
from bot.games.colt_express.rules.components import Bandit, RoundCard
from bot.games.colt_express.rules.public import Phase, Queued
from bot.games.colt_express.rules.train import JEWEL
from bot.games.colt_express.rules.view import SeenCard
from bot.testing.screens import panel_screens
from tests.games.colt_express.random_games import SETUPS, random_game
from tests.games.colt_express.scene import PLAYERS, RULES, Scene, card, labels, plain


def test_the_panel_says_where_the_cards_lead_and_asks_last():
    scene = Scene("doc belle tuco", "tunnel").put(doc="2i", belle="3i", tuco="3i")
    scene.hold(0, "move", "climb")
    scene.play("play move", "draw", "draw")
    assert scene.panel(0).lines == [
        "Known cards leave you inside car 1 or inside car 3.",
        "**Play face down or draw** to end your turn.",
    ]
    assert labels(scene.panel(0)) == ["Floor Change", "Draw 3"]
    assert "Known cards leave you inside car 3." in scene.panel(1).lines


def test_with_pictures_off_the_panel_has_the_same_facts():
    scene = Scene("doc belle tuco", "braking").put(doc="2i", belle="3r", tuco="3i")
    scene.train.loot = [(), (), (JEWEL,), (), (), (JEWEL,), (), ()]
    scene.hold(0, "move", "rob", "rob")
    scene.play("play move")
    assert [fill(line, PLAYERS) for line in plain(scene.panel(0).picture_text)] == [
        "📘 **Ana (Doc)** · inside car 2 · $250 🔫6",
        "🌵 Cho (Tuco) · inside car 3 · $250 🔫6",
        "🌹 Ben (Belle) · on roof 3 · $250 🔫6",
        "In locomotive ⭐ · Inside car 1 💎 · Roof 2 💎",
        "🛑 End: roofs slide 1 car forward",
        "Turns: [☀️] ☀️ ☀️ ☀️",
        "Queue: **Doc**↔️",
        "-# 💵×2 take loot",
    ]


def test_each_place_says_roof_or_inside():
    scene = Scene("doc belle tuco ghost", "tunnel")
    scene.train.marshal = 1
    scene.put(doc="4r").hold(0, "move", "climb")
    scene.play("play move", *["draw"] * 3, "play climb", *["draw"] * 3)
    told = "Known cards leave you on roof 1, inside car 2, or inside car 3."
    assert told in scene.panel(0).lines


def test_what_a_card_does_is_in_the_text_when_the_picture_has_no_room():
    scene = Scene(" ".join(Bandit))
    scene.hold(0, "fire", "fire", "punch", "bullet")
    assert "-# 🔫×2 shoot a rival · 👊 knock loot loose · 🩹 useless" in plain(scene.panel(0).lines)


def test_a_team_is_told_whose_power_is_whose():
    scene = Scene("tuco+doc django+belle")
    scene.state.phase, scene.state.waiting = Phase.PICKING, [0, 1]
    assert plain(scene.panel(0).lines)[:2] == [
        "-# 🌵 Tuco · Can shoot through the roof of his car, up or down.",
        "-# 📘 Doc · Is dealt 7 cards instead of 6.",
    ]


def test_a_choice_that_hits_your_own_bandit_says_so():
    scene = Scene("tuco+doc django+ghost").put(tuco="2i", doc="1i", django="3i", ghost="0r")
    assert labels(scene.resolve("tuco", "fire").panel(0)) == ["Doc (yours)", "Django $250"]
    scene.train.marshal = 2
    scene.put(tuco="2r").resolve("tuco", "move").state.queue = [Queued(0, card("marshal"), 0)]
    assert labels(scene.panel(0)) == ["Car 1 · hits you", "Car 3 🧨"]


def test_a_card_that_would_be_wasted_says_so():
    scene = Scene("doc belle tuco", "tunnel").put(doc="0r", belle="3i", tuco="3i")
    scene.hold(0, "climb", "fire", "rob", "punch")
    scene.hold(2, "move")
    warned = ["Floor Change · get shot", "Fire · no target", "Rob · no loot", "Punch · no target"]
    assert labels(scene.panel(0))[:4] == warned
    scene.play(*["draw"] * 5, "play move")
    assert "Rob · no loot?" in labels(scene.panel(0))


def test_a_punch_is_asked_part_by_part():
    scene = Scene.standing(marshal=1, doc="2i", tuco="2i", ghost="2i")
    scene["tuco"].loot += (JEWEL,)
    scene.resolve("doc", "punch")
    assert labels(scene.panel(0)) == ["Tuco $750…", "Ghost $250…"]
    assert labels(scene.panel(0, "punch tuco")) == ["Jewel…", "$250 purse…"]
    assert labels(scene.panel(0, "punch ghost")) == ["Inside car 1 ⭐🩹", "Inside car 3"]


def test_why_not_explains_belle():
    scene = Scene.standing(doc="2i", belle="1i", tuco="3i", ghost="3i", django="4i")
    scene.resolve("doc", "fire")
    assert GAME.presenter.panel.why_not(scene.view(0), scene.asked, GAME.voice()) == [
        "Belle is spared while there is another target.",
        "Django is not in your line of fire.",
    ]


@pytest.mark.parametrize(("seats", "options"), SETUPS)
def test_a_label_says_so_exactly_when_a_move_ends_the_turn(seats, options):
    voice = GAME.voice()
    for state, decision, move, _ in random_game(seats, options, seed=seats):
        label = GAME.presenter.wording.move(RULES.view(state, decision.seat), move, voice)
        after = RULES.copy(state)
        RULES.play(after, decision.seat, move, FastChance(0))
        following = RULES.decision(after, decision.seat)
        ended = following is None or following.turn != decision.turn
        assert label.endswith(("ends turn", "seals round", "ends game")) == ended, label
        assert not label.endswith("ends game") or after.phase is Phase.OVER


@pytest.mark.parametrize(("seats", "options"), SETUPS)
def test_the_forecast_holds_wherever_a_bandit_really_ends_up(seats, options):
    checked = 0
    for seed in range(8):
        for state, *_ in random_game(seats, options, seed):
            if state.phase is not Phase.ROBBERY:
                continue
            pending = [SeenCard(q.seat, q.card, q.slot) for q in state.queue[state.resolved :]]
            possible = Forecast(state.train, pending).spots
            after, chance = RULES.copy(state), FastChance(checked)
            while after.waiting:
                decision = RULES.decisions(after)[0]
                robbery.answer(after, decision.seat, random_move(decision, chance), chance, [])
            assert all(f.spot in possible[f.bandit] for f in after.train.figures)
            checked += 1
    assert checked > 50


def test_the_last_choice_says_that_it_ends_the_game():
    scene = Scene("doc belle tuco").put(doc="2i")
    scene.state.rounds = [*list(RoundCard)[:4], RoundCard.HOSTAGE]
    scene.resolve("doc", "move")
    assert [label.endswith(" · ends game") for label in labels(scene.panel(0))] == [True, True]


@pytest.mark.parametrize(("seats", "options"), SETUPS[:3])
def test_a_warning_with_no_question_mark_comes_true(seats, options):
    checked = 0
    for seed in range(6):
        warned, start = [], None
        for state, decision, move, events in random_game(seats, options, seed):
            start, seen = start or RULES.view(state, None), events
            if move.verb in ("play", "cover"):
                view, played = RULES.view(state, decision.seat), moves.CARD_NAMED[move.args]
                forecast = Forecast(view.train, view.pending)
                warning = consequences.warning(view, played, forecast, GAME.voice())
                if warning and not warning.endswith("?"):
                    warned.append((len(state.rounds) - 1, len(state.queue) + 1))
        robberies = playback.stretches(start, seen)
        for robbery_number, position in warned:
            effect = robberies[robbery_number][position].events[0]
            assert isinstance(effect, ev.Fizzled) or (
                isinstance(effect, ev.Climbed) and effect.caught
            )
        checked += len(warned)
    assert checked > 20


@pytest.mark.parametrize(("seats", "options"), SETUPS)
def test_no_two_choices_read_the_same_and_the_text_stays_short(seats, options):
    for number, (state, decision, _, _) in enumerate(random_game(seats, options, seed=7)):
        view, voice = (
            RULES.view(state, decision.seat),
            GAME.voice(("en", "ja", "zh-TW")[number % 3]),
        )
        described = [GAME.presenter.wording.move(view, move, voice) for move in decision.moves]
        assert len(set(described)) == len(described)
        for screen in panel_screens(GAME, view, decision, voice).values():
            assert len(set(labels(screen))) == len(labels(screen))
            assert sum(map(phone_lines, screen.lines)) <= 10


def phone_lines(text):
    columns = sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)
    return math.ceil(columns / 40)
