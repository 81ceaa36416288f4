"""Stepping through the past: a finished game's replay, and a robbery card by card."""

from collections.abc import Callable

from bot.chat.messages import buttons, pictures
from bot.chat.messages.words import TableVoice
from bot.chat.ui import ids, markdown
from bot.chat.ui.custom_id import CustomId
from bot.chat.ui.sheet import MOST_TEXT, Button, Part, Row, Sheet
from bot.chat.ui.wrapping import in_fewest_lines
from bot.engine import Seat
from bot.tables.play import replay
from bot.tables.play.history import History


def replay_sheet(table_voice: TableVoice, past: History, wanted: int) -> Sheet:
    steps, voice, table_id = replay.steps(past), table_voice.voice, past.table.id
    at = min(wanted, len(steps) - 1)
    step, last = steps[at], len(steps) - 1
    starts = [n for n, each in enumerate(steps) if n == 0 or each.round != steps[n - 1].round]
    jumps = {
        "⏪": max((n for n in starts if n < at), default=0),
        "⬅️": max(at - 1, 0),
        "➡️": min(at + 1, last),
        "⏩": min((n for n in starts if n > at), default=last),
        "⏭️": last,
    }
    title = voice.say(
        "Replay, step {step} of {steps}. ⏪ and ⏩ go by rounds.", step=at + 1, steps=len(steps)
    )
    heading = table_voice.heading(step.view if step.frame is None else None)
    body = _turns(table_voice, step) if step.frame is None else _frame(table_voice, step.frame)
    row = _jump_row(jumps, at, lambda to, slot: ids.Replay(table_id, to, slot))
    rows = in_fewest_lines(Row([*row.buttons, buttons.back_to_panel(table_id, voice)]))
    return Sheet([heading, *body, markdown.small(title), *rows])


def watch_sheet(
    table_voice: TableVoice, past: History, viewer: Seat | None, wanted: ids.Watch
) -> Sheet | None:
    stretches = [each for each in past.stretches(viewer) if each]
    if not stretches:
        return None
    latest, table_id, voice = len(stretches) - 1, past.table.id, table_voice.voice
    which = latest if wanted.stretch is None else min(wanted.stretch, latest)
    frames = stretches[which]
    last = len(frames) - 1
    at = min(wanted.step or 0, last)
    jumps = {"⬅️": max(at - 1, 0), "➡️": min(at + 1, last), "⏭️": last}
    row = _jump_row(jumps, at, lambda to, slot: ids.Watch(table_id, which, to, slot))
    title = markdown.small(voice.say("Step {step} of {steps}", step=at + 1, steps=len(frames)))
    row = Row([*row.buttons, buttons.back_to_panel(table_id, voice)])
    return Sheet([table_voice.heading(), *_frame(table_voice, frames[at]), title, row])


def _jump_row(jumps: dict[str, int], at: int, id_for: Callable[[int, int], CustomId]) -> Row:
    numbered = enumerate(jumps.items())
    return Row(
        [Button("", id_for(to, slot), sign, disabled=to == at) for slot, (sign, to) in numbered]
    )


def _turns(table_voice: TableVoice, step: replay.Step) -> list[Part]:
    presenter, voice = table_voice.game.presenter, table_voice.game_voice
    tell = presenter.recap.revealed if presenter.recap else presenter.narrator.story
    board = pictures.board(table_voice, step.view, step.events, whole=False)
    lines = table_voice.text("\n".join(tell(step.events, voice))).splitlines()
    room = MOST_TEXT - 400 - markdown.size(board.text)
    return ["\n".join(markdown.last_lines(lines, room, "…")), board]


def _frame(table_voice: TableVoice, frame: object) -> list[Part]:
    """The text goes above, so that its length does not shift the picture from step to step."""
    playback, voice = table_voice.game.presenter.playback, table_voice.game_voice
    assert playback
    shown = playback.picture_text(frame, voice)
    figure = pictures.figure(table_voice, lambda: [playback.draw(frame, voice)], shown)
    return [table_voice.text("\n".join(playback.tell(frame, voice))), figure]
