"""The classic edition plays as in release 0.1.0, whose own engine wrote the file beside this."""

import hashlib
import json
from pathlib import Path

import msgspec

from bot.engine import FastChance, Move, random_move
from bot.games.citadels.policy import plans
from bot.games.citadels.rules import kit
from bot.games.citadels.rules.components import Character
from bot.games.citadels.rules.game import RULES

RELEASE = json.loads(Path(__file__).with_name("release-0.1.0.json").read_text())


def test_the_same_seeds_give_the_same_offers_events_and_results():
    digest = hashlib.sha256()
    for seed in range(24):
        seats, chance = 2 + seed % 6, FastChance(seed)
        options = {
            "warlord_own_city": seed % 2 == 0,
            "allow_duplicates": seed % 5 == 0,
            "kings_power": seed % 7 > 0,
        }
        state, events = RULES.start(seats, RULES.settle(seats, options), chance)
        digest.update(RULES.save_events(events))
        while decisions := RULES.decisions(state):
            (asked,) = decisions
            step = RULES.play(state, asked.seat, random_move(asked, chance), chance)
            offer = f"{asked.seat} {asked.turn} {[*map(str, asked.moves)]} {step.undoable}"
            digest.update(offer.encode() + RULES.save_events(step.events))
        digest.update(str([(score.place, score.parts) for score in RULES.result(state)]).encode())
    assert digest.hexdigest() == RELEASE["digest"]


def test_a_snapshot_and_a_plan_from_the_last_question_of_a_turn_carry_on():
    state = RULES.load(json.dumps(RELEASE["snapshot"]).encode(), 1)
    kit.check_conserved(state)
    (asked,), turn = RULES.decisions(state), state.table.turn
    stored = {
        "ranking": [4, 8],
        "draft": state.table.round.number + 1,
        "turns": [
            {
                "character": turn.character.value,
                "round": state.table.round.number,
                "action": "coins",
                "build": "nothing",
                "power": ["warlord"],
            }
        ],
        "graveyard": "",
    }
    plan = msgspec.convert(stored, plans.PLAN_TYPE)
    answer = plans.follow(plan, RULES.view(state, asked.seat), asked)
    assert answer.move == Move(asked.moves[0].verb, ("warlord",))
    assert answer.plan.ranking == (Character.KING, Character.WARLORD)
    RULES.play(state, asked.seat, answer.move, FastChance(0))
    assert state.table.turn is not turn
