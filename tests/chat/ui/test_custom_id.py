"""Every `custom_id` that was ever sent keeps its text and finds its handler."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat import router
from bot.chat.messages import move_controls
from bot.chat.request.routes import handles
from bot.chat.ui import ids
from bot.chat.ui.custom_id import KINDS, BadPress, CustomId, parse
from bot.engine import Level, Move, Subset

HAND = Subset("swap", ("temple", "tavern", "tavern", "town-hall") * 8, 1, 32)
OF_A_TABLE_ALONE = "play panel more whynot hint memo join leave start cancel export rematch"
RELEASED = {
    **{f"{kind}:7": KINDS[kind](7) for kind in OF_A_TABLE_ALONE.split()},
    "move:7:2:31:mbuild town-hall": ids.Move(7, seat=2, number=31, token="mbuild town-hall"),
    "back:7:2:31:pdestroy 1": ids.Back(7, seat=2, number=31, token="pdestroy 1"),
    "page:7:2:31:1:": ids.Page(7, seat=2, number=31, page=1, token=""),
    "undo:7:2:31": ids.Undo(7, seat=2, number=31),
    "plans:7": ids.Plans(7),
    "plans:7:0:prank:back": ids.Plans(7, page=0, token="prank", back="back"),
    "plan:7:2:40:drop": ids.Plan(7, seat=2, number=40, token="drop"),
    "board:7:text": ids.Board(7, form="text"),
    "log:7:3:1": ids.Log(7, page=3, slot=1),
    "dms:7:on": ids.Dms(7, switch="on"),
    "computer:7:hard": ids.Computer(7, level=Level.HARD),
    "remove:7:1": ids.Remove(7, menu=1),
    "invite:7:1": ids.Invite(7, menu=1),
    "option:7:value": ids.Option(7, menu="value"),
    "vote:7:4:no": ids.Vote(7, number=4, answer="no"),
    "take:7:2": ids.Take(7, seat=2),
    "read:7:lobby": ids.Read(7, key="lobby"),
    "replay:7:12:3": ids.Replay(7, step=12, slot=3),
    "games:0:1": ids.Games(0, page=1),
    "data:0:page:2": ids.Data(0, action="page", page=2),
    "rules:7:open:colt/a:b": ids.Rules(7, action="open", link="colt/a:b"),
    "settings:0:pick:zone:clocks:beside": ids.Settings(0, "pick", "zone", "clocks", "beside"),
    "setup:0:game:colt:set:rounds": ids.Setup(0, "game", "colt", "set", "rounds"),
    "stats:0:99:colt": ids.Stats(0, user_id=99, game="colt"),
}


@pytest.mark.parametrize(("text", "meaning"), RELEASED.items(), ids=RELEASED)
def test_a_released_custom_id_is_read_and_written_as_it_was(text, meaning):
    assert (parse(text), str(meaning)) == (meaning, text)


def test_every_kind_has_a_handler_and_a_line_in_the_docs():
    assert set(router.HANDLERS) == set(KINDS.values())
    docs = (Path(__file__).parents[3] / "docs/architecture.md").read_text("utf-8")
    assert (
        KINDS.keys() - set(re.findall(r"`(\w+)[:`]", docs.partition("custom_id`s\n")[2])) == set()
    )


def test_a_kind_cannot_be_registered_twice():
    with pytest.raises(TypeError, match="belongs to Play"):

        class Again(CustomId, kind="play"):
            pass

    with pytest.raises(TypeError, match="has a handler"):
        handles(ids.Play)(router.route)


@pytest.mark.parametrize(
    "text", ["", "play", "nonsense:7", "play:x", "take:7", "take:7:-1", "computer:7:easiest"]
)
def test_what_no_control_sends_is_refused(text):
    with pytest.raises(BadPress):
        parse(text)


@given(st.sampled_from(sorted(KINDS)), st.from_regex(r"(:[0-9a-fmpMP-]{0,3}){0,6}", fullmatch=True))
def test_any_custom_id_is_read_or_refused(kind, rest):
    try:
        pressed = parse(kind + rest)
    except BadPress:
        return
    assert parse(str(pressed)) == pressed


@given(st.lists(st.sampled_from(range(32)), min_size=1, unique=True), st.booleans())
def test_any_part_of_a_big_hand_fits_a_custom_id_and_comes_back(positions, part):
    move = Move("swap", tuple(HAND.items[at] for at in positions))
    token = move_controls.token_of(move, HAND, part=part)
    assert len(str(ids.Page(10**9, 6, 10**5, 10, token))) <= 100
    assert move_controls.is_part(token) == part
    assert sorted(move_controls.move_of(token, HAND).args) == sorted(move.args)
