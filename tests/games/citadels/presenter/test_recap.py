"""The recap above a panel, and the telling of a finished game."""

from bot.games.citadels import GAME
from tests.games.citadels.scene import VOICE, A, B, C, D, Scene, plain


def test_what_touched_you_comes_first_and_then_a_line_for_each_turn():
    scene = Scene.holding("thief merchant magician king").set(D, hand="temple")
    scene.play("rob merchant", "coins end", "swap 2", "coins end", "coins", "build temple")
    assert scene.recap(B) == [
        "🔄 C took your 1 card and gave you 1.",
        "💰 A robbed you of 2 coins.",
        "🦝 A took 2 coins.",
        "🧙 C took 2 coins.",
        "🤴 D built the Temple.",
        "⚖️ You earned 1 coin.",
    ]
    assert scene.recap(A)[0] == "💰 You robbed B of 2 coins."


def test_only_the_victim_is_told_of_a_kill_as_theirs():
    scene = Scene.holding("assassin merchant magician king").play("kill king")
    assert scene.recap(D) == ["💀 A killed your King."]
    assert scene.recap(B) == ["🗡️ A killed the King."]
    scene.finish_round()
    assert scene.recap(D)[0] == "💀 A killed your King."
    assert "💀 D was the killed King." in scene.recap(B)


def test_a_lost_district_and_the_last_round_come_first():
    scene = Scene.holding("king bishop merchant warlord", target_districts=3)
    scene.set(A, city="manor castle", hand="temple").set(C, city="tavern")
    scene.play("coins", "build temple").until("warlord").play("destroy 3 tavern")
    assert scene.recap(C)[:2] == [
        "🏁 A's city is complete: **last round.**",
        "💥 D destroyed your Tavern.",
    ]


def test_your_own_last_move_is_told_until_another_turn_begins():
    scene = Scene.holding("king bishop merchant warlord").set(A, hand="temple")
    scene.events.clear()
    assert scene.play("coins").recap(A) == ["You took 2 coins."]
    assert scene.play("build temple", "coins").recap(A) == ["⛪ B took 2 coins."]


def test_a_draft_is_told_in_order():
    scene = Scene(up="thief magician").draft("bishop king merchant")
    assert scene.recap(A) == ["You kept the ⛪ Bishop.", "B and C chose in secret."]
    story = scene.story(B)
    assert story.index("A chose") < story.index("You kept the") < story.index("C chose")


def test_a_finished_game_is_told_openly_and_by_name():
    scene = Scene(2, down="king", deck="tavern market")
    scene.draft("assassin bishop magician warlord architect merchant").play("draw", "keep tavern")
    told = plain(GAME.presenter.recap.revealed(scene.events, VOICE))
    assert "**B** kept the ⛪ Bishop, out of Thief," in told
    assert "**B** discarded the 🧙 Magician." in told
    assert "(A saw 🍀 Tavern 1 · 🍀 Market 2.) (A got 🍀 Tavern 1.)" in told
    assert "You" not in told and "secret" not in told
    secrets = plain(GAME.presenter.narrator.secrets(scene.events, VOICE))
    assert "**A** 1 Assassin+Warlord" in secrets
