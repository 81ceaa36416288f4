"""What a player sees of the cards of 2016."""

import pytest

from bot.chat.help import search
from bot.engine import Buttons, Move
from bot.games.citadels import GAME
from bot.games.citadels.presenter import coach, names
from bot.games.citadels.rules import casts
from bot.games.citadels.rules.components import Character, District
from bot.testing.setups import LANGUAGES
from tests.games.citadels.revised import Revised
from tests.games.citadels.scene import VOICE, A, B, C, plain


def buttons(screen):
    rows = (control for control in screen.controls if isinstance(control, Buttons))
    return {choice.label: str(choice.move) for row in rows for choice in row.choices}


def test_warrants_take_three_taps_and_only_the_magistrate_sees_the_signed_one():
    scene, draft = Revised("magistrate king merchant warlord"), None
    for label in ("Warrants…", "Merchant", "Warlord", "King"):
        draft = Move.parse(buttons(scene.panel(A, draft))[label])
    assert str(draft) == "warrants merchant king warlord"
    scene.play(str(draft))
    own, other = (plain(GAME.presenter.board.lines(scene.view(seat), VOICE)) for seat in (A, B))
    assert "Warrants: King, Merchant (signed), and Warlord" in own
    assert "Warrants: King, Merchant, and Warlord" in other


@pytest.mark.parametrize(
    ("other", "move"), [("palace", "build temple end"), ("stables", "build temple")]
)
def test_a_build_ends_the_turn_in_one_press_unless_the_hand_has_more(other, move):
    scene = Revised("king bishop merchant warlord", {A: {"hand": f"temple {other}"}})
    scene.table.uniques += (District.STABLES,)
    assert buttons(scene.play("coins").panel(A))["Temple (1)"] == move


def test_a_city_full_of_workshops_still_has_few_controls():
    holdings = {A: {"coins": 9, "city": "smithy laboratory museum armory framework"}}
    screen = Revised("magician king merchant warlord", holdings).play("coins").panel(A)
    assert {"Laboratory…", "Museum…", "Armory…"} <= buttons(screen).keys()
    assert len(screen.controls) <= 5


def test_a_recap_tells_first_what_was_done_to_the_viewer():
    scene = Revised("wizard king merchant marshal", {C: {"city": "docks"}})
    scene.play("look 3", "take palace").until("marshal").play("coins", "seize 3 docks")
    assert scene.recap(C)[:3] == [
        "👀 A saw your hand.",
        "🎴 A took your Palace.",
        "🎖️ D seized your Docks for 3 coins.",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_found_by_its_name(language):
    voice = GAME.voice(language)
    named = {who.key: names.character(who, voice) for who in Character}
    named |= {card.key: names.district(card, voice) for card in casts.UNIQUES}
    assert len(set(named.values())) == len(named)
    found = {key: search.search(name, language)[0].key for key, name in named.items()}
    assert {key: page for key, page in found.items() if page != key} == {}


def test_a_table_of_2016_is_told_its_own_smithy():
    def smithy(options):
        return next(
            p.text for p in GAME.presenter.rulebook.pages(options, VOICE) if p.key == "smithy"
        )

    assert "pay 2 coins for 3 cards" in smithy({"edition": "2016"})
    assert "pay 3 coins for 2 cards" not in smithy({"edition": "2016"})
    assert "pay 3 coins for 2 cards" in smithy(None) and "2016 edition" in smithy(None)


@pytest.mark.parametrize("card", [*Character, *casts.UNIQUES], ids=lambda card: card.key)
def test_the_coach_explains_every_card(card):
    if isinstance(card, Character):
        others = [
            key
            for key, rank in (("thief", 2), ("king", 4), ("bishop", 5), ("merchant", 6))
            if rank != card.rank
        ]
        scene = Revised(" ".join((card.key, *others[:3]))).until(card.key)
        rule = names.power(card, VOICE, scene.table.cast)
    else:
        scene, rule = (
            Revised("thief king merchant warlord", {A: {"hand": card.key}}),
            names.effect(card, VOICE),
        )
    lessons = coach.lessons(scene.view(A), scene.decision, [], VOICE)
    assert rule and any(rule in lesson.text for lesson in lessons)


def test_the_recap_tells_warrants_from_threats():
    scene = Revised("magistrate blackmailer king warlord")
    scene.play("warrants king merchant architect", "coins end", "threats merchant king")
    told = " ".join(scene.recap(3))
    assert "A put warrants on the King, Merchant, and Architect" in told
    assert "B threatened the King and Merchant" in told


def test_an_emperor_who_would_end_is_asked_for_an_heir_and_not_a_character():
    scene = Revised("emperor bishop merchant warlord").play("coins", "end")
    assert scene.refusal("end") == "You are asked who gets the crown."


@pytest.mark.parametrize(
    ("second", "move"), [("thief", "rob merchant"), ("blackmailer", "threats merchant king")]
)
def test_a_bewitched_target_is_refused_as_such(second, move):
    scene = Revised(f"witch {second} merchant warlord").play("coins", "bewitch merchant")
    assert scene.refusal(move) == "You cannot name the Merchant, who was bewitched."


@pytest.mark.parametrize(
    ("character", "city", "hand", "move"),
    [
        ("king", "framework", "cathedral", "build cathedral framework"),
        ("king", "tavern", "necropolis", "build necropolis over tavern"),
        ("cardinal", "tavern", "fortress thieves-den park quarry", "build fortress from 2"),
    ],
)
def test_a_card_that_can_be_paid_another_way_is_not_called_too_dear(character, city, hand, move):
    holdings = {A: {"coins": 0, "city": city, "hand": hand}, B: {"coins": 9}}
    scene = Revised(f"{character} merchant architect warlord", holdings).play("coins")
    card = names.district(scene.table.card(move.split()[1]), VOICE)
    assert scene.decision.allows(Move.parse(move))
    assert card not in plain(GAME.presenter.panel.why_not(scene.view(A), scene.decision, VOICE))
    assert "and you have 2" in scene.refusal(f"build {move.split()[1]} end")


def test_a_free_build_before_the_action_is_told_to_wait():
    scene = Revised("king merchant architect warlord", {A: {"city": "framework"}})
    assert scene.refusal("build palace framework") == "Take coins or draw cards first."
