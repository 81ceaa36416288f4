"""The private panel: a turn on one screen.

A phone shows a message from its bottom, so it reads towards the buttons: what happened, the
picture, the question, the moves.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.chat.messages import buttons, coaching, pictures
from bot.chat.messages.move_controls import ASK_FIRST, Controls, token_of
from bot.chat.messages.plan_screen import plan_parts
from bot.chat.messages.recap import recap
from bot.chat.messages.trouble import trouble_line
from bot.chat.messages.words import TableVoice, table_title
from bot.chat.ui import ids, markdown
from bot.chat.ui.sheet import MOST_TEXT, Accent, Button, Figure, Part, Row, Sheet, Style
from bot.chat.ui.wrapping import text_lines
from bot.engine import Advice, Choice, Move, Picture, Screen, Seat
from bot.store.models import Mover, Note, NoteKind, Status, Table
from bot.store.settings_models import Person
from bot.tables import clocks
from bot.tables.play.coaching import goal_is_due
from bot.tables.play.views import TableView

USUAL_LINES = 10
"""Of a phone's lines above the first move. The recap gives way to keep to this."""
SCREEN_LINES = 16
"""What a phone shows beside the picture. A longer recap would lose its first line, the main one."""
RECAP_LINES = range(2, 6)


def link_home(table: Table, channel_id: int) -> str:
    """A link to the table's thread or channel, unless the reader is there already.

    A thread has the id of its lobby message, so it can be linked before it exists.
    """
    place = table.details.place
    coming = place.lobby_message_id if place.wants_thread and not table.moves else None
    home_id = place.thread_id or coming or place.channel_id
    return "" if home_id == channel_id or table.in_dm else markdown.channel(home_id)


@dataclass
class Panel:
    seen: TableView
    person: Person
    table_voice: TableVoice
    remark: str = ""
    """One calm line about the press that led here."""
    ask_first: bool = False
    """Whether it takes the place of plan controls, for which a finger may be on its way."""
    link: str = ""
    """The way to the table's own channel, for a panel that is shown elsewhere."""

    @property
    def waiting(self) -> bool:
        seen = self.seen
        return seen.seat is not None and seen.table.status is Status.PLAYING and not seen.decision

    @property
    def offers_plan(self) -> bool:
        """Not where all rivals are computers, who move before a plan could be given."""
        table = self.seen.table
        among_people = len(table.people()) > 1 or not table.moving
        return among_people and self.seen.game.presenter.plan_panel is not None

    @property
    def _plan_under_more(self) -> bool:
        """Whether Plan moves under More…, since a phone's row holds only four tools."""
        seen = self.seen
        crowded = bool(seen.decision and seen.undo and seen.table.details.hints)
        return crowded and seen.game.presenter.plan_panel is not None

    def sheet(self, draft: Move | None = None, page: int = 0) -> Sheet:
        seen = self.seen
        if self.waiting:
            return self._waiting()
        if seen.decision is None:
            return self._watching()
        screen = self.screen(draft)
        token = token_of(draft, seen.decision.subset, part=True) if draft else ""
        controls = self._move_controls(draft, page, token).of(screen)
        if draft:
            back = buttons.back(ids.Back(*self._decision, token), self.table_voice.voice)
            return self._framed(screen, screen.lines, [*controls, Row([back])], with_recap=False)
        below = [*controls, self.tools(), self._small_print()]
        lesson = coaching.lesson(seen, self.person, self.table_voice)
        return self._framed(screen, screen.lines, below, lesson=lesson)

    def screen(self, draft: Move | None) -> Screen:
        seen = self.seen
        panel = seen.game.presenter.panel
        return panel.screen(seen.view, seen.decision, draft, self.table_voice.game_voice)

    def board(self, *, as_text: bool) -> Sheet:
        """The whole board, with the moves below it, so that nobody has to go back to make one."""
        seen, table_voice, voice = self.seen, self.table_voice, self.table_voice.voice
        board = pictures.board(table_voice, seen.view, seen.recent, whole=True)
        row, moves = [buttons.back_to_panel(seen.table.id, voice)], list[Part]()
        if board.paint and not as_text:
            row.append(Button(voice.say("As text"), ids.Board(seen.table.id, "text")))
        if seen.decision:
            screen = self.screen(None)
            lines = table_voice.text("\n".join(screen.lines)).splitlines()
            room = max(MOST_TEXT - 300 - markdown.size(board.text), 300)
            question = "\n".join(markdown.last_lines(lines, room, "…"))
            moves = [question, *self._move_controls(None, 0, "").of(screen)]
        shown = board.text if as_text else board
        return Sheet([table_voice.heading(seen.view), shown, *moves, Row(row)], self._accent)

    def more(self) -> Sheet:
        """The tools that the panel itself has no room for."""
        seen, table_voice, table = self.seen, self.table_voice, self.seen.table
        voice, deciding, own, memo = table_voice.voice, [], [], ""
        if seen.decision:
            deciding.append(Button(voice.say("Why not?"), ids.WhyNot(table.id), "❓"))
        if seen.seat is not None and table.open:
            deciding += coaching.button(table_voice)
        if self._plan_under_more:
            deciding.append(Button(voice.say("Plan"), ids.Plans(table.id), "📝"))
        if seen.seat is not None and (guest := table.holder(seen.seat)):
            own.append(Button(voice.say("My note"), ids.Memo(table.id), "🗒️"))
            memo = f"🗒️ {markdown.escape(guest.memo)}" if guest.memo else ""
        own += [buttons.dms(table.id, self.person, voice), buttons.settings(voice, table.id)]
        rows = [
            Row([*deciding, buttons.log(table.id, voice), buttons.rules(table.id, voice)]),
            Row([*own, buttons.back_to_panel(table.id, voice)]),
        ]
        tip = voice.say("`/table` can nudge, pause, change the pace, resign or end.")
        return Sheet([table_voice.heading(seen.view), memo, *rows, markdown.small(tip)])

    def typeable_tools(self) -> list[Button]:
        """The tools here and under More…, and the absent ones that can explain their absence."""
        seen, voice, table_id = self.seen, self.table_voice.voice, self.seen.table.id
        rows = [self.tools(), *(part for part in self.more().parts if isinstance(part, Row))]
        others = [
            buttons.play(table_id, voice),
            Button(voice.say("Refresh"), ids.Panel(table_id)),
            Button(voice.say("Plan"), ids.Plans(table_id)),
        ]
        if seen.decision:
            others.append(Button(voice.say("Undo"), ids.Undo(*self._decision)))
            others.append(Button(voice.say("Hint"), ids.Hint(table_id)))
        return [*(button for row in rows for button in row.buttons), *others]

    def hinting(self, advice: Advice) -> Sheet:
        seen, table_voice = self.seen, self.table_voice
        question = table_voice.voice.say(
            "💡 Knowing only what you know, the computer would choose:"
        )
        reasons, reason = seen.game.presenter.reasons, ""
        if reasons and advice.reason:
            reason = table_voice.text(reasons.reason(seen.view, advice, table_voice.game_voice))
        return self.offering(question, [advice.move], reason)

    def offering(self, question: str, moves: list[Move], reason: str = "") -> Sheet:
        """Ask about some moves, each with a button that makes it."""
        controls, voice = self._move_controls(None, 0, ""), self.table_voice.voice
        if len(moves) == 1:
            question += f"\n**{markdown.escape(self.label(moves[0]))}**\n{reason}".rstrip()
            choices = [Choice(voice.say("Confirm"), moves[0], sign="✅", primary=True)]
        else:
            choices = [Choice(self.label(move), move) for move in moves]
        row = [*map(controls.button, choices), buttons.back_to_panel(self.seen.table.id, voice)]
        screen = self.screen(None)
        return self._framed(screen, screen.lines[:-1], [question, Row(row)], with_recap=False)

    def label(self, move: Move, view: object = None) -> str:
        wording, table_voice = self.seen.game.presenter.wording, self.table_voice
        return table_voice.label(wording.move(view or self.seen.view, move, table_voice.game_voice))

    def planning(self, draft: Move | None = None, page: int = 0) -> Sheet:
        seen, voice = self.seen, self.table_voice.voice
        parts = plan_parts(seen, self.table_voice, draft, page)
        parts = parts or [voice.say("There is nothing to plan just now.")]
        back = buttons.back_to_panel(seen.table.id, voice)
        if draft:
            back = buttons.back(ids.Plans(seen.table.id, 0, f"p{draft}", "back"), voice)
        holding = seen.game.presenter.panel.screen(
            seen.view, None, None, self.table_voice.game_voice
        )
        return self._framed(holding, holding.lines, [*parts, Row([back])], with_recap=False)

    @property
    def _accent(self) -> Accent:
        return Accent.CALL if self.seen.decision else Accent.CALM

    @property
    def _decision(self) -> tuple[int, Seat, int]:
        """The table, seat and number by which a control names the decision that it answers."""
        assert self.seen.seat is not None
        return self.seen.table.id, self.seen.seat, self.seen.chair.number

    def _move_controls(self, draft: Move | None, page: int, token: str) -> Controls:
        subset = self.seen.decision.subset if self.seen.decision else None
        prefix = ASK_FIRST if self.ask_first else ""
        return Controls(
            self.table_voice,
            lambda chosen: ids.Move(*self._decision, prefix + chosen),
            lambda page: ids.Page(*self._decision, page, token),
            page,
            subset,
            draft,
        )

    def _band(self, screen: Screen) -> Figure:
        seen, voice = self.seen, self.table_voice.game_voice
        bands = seen.game.presenter.bands

        def paint() -> Sequence[Picture]:
            return [bands.panel(seen.view, seen.recent, voice)] if bands else []

        return pictures.figure(self.table_voice, paint if bands else None, screen.picture_text)

    def _framed(
        self,
        shown: Screen | Figure,
        lines: Sequence[str],
        below: list[Part],
        *,
        with_recap: bool = True,
        lesson: str = "",
    ) -> Sheet:
        seen, table_voice = self.seen, self.table_voice
        top = table_voice.heading(seen.view)
        remark = f"*{self.remark}*" if self.remark else ""
        asked = table_voice.text("\n".join(lines))
        goal = ""
        if with_recap and goal_is_due(seen, self.person):
            # Below the picture, since a phone may cut off what is above it.
            goal, top = coaching.goal(table_voice), f"{top}\n{coaching.pointer(table_voice.voice)}"
        text = "\n".join(filter(None, [remark, *self._notes(), goal, lesson, asked]))
        told = ""
        if with_recap:
            top = "\n".join(filter(None, [top, self._unasked_moves()]))
            left = min(
                USUAL_LINES - text_lines([top, text]), SCREEN_LINES - text_lines([text, *below])
            )
            told = recap(seen, table_voice, min(max(left, RECAP_LINES[0]), RECAP_LINES[-1]))
        figure = shown if isinstance(shown, Figure) else self._band(shown)
        return Sheet(["\n".join(filter(None, [top, told])), figure, text, *below], self._accent)

    def _unasked_moves(self) -> str:
        if not any(run.mover is Mover.PLAN for run in self.seen.recap):
            return ""
        return markdown.small(self.table_voice.voice.say("📝 Your plan has moved for you."))

    def _notes(self) -> Iterator[str]:
        table, voice = self.seen.table, self.table_voice.voice
        if table.status is Status.ABANDONED:
            yield voice.say("This game was ended before its finish.")
        elif until := table.details.paused_until:
            yield voice.say(
                "⏸️ The game is paused until {until}, or until all agree to `/table resume`.",
                until=markdown.when(until, "f"),
            )
        elif table.details.paused:
            yield voice.say("⏸️ This game is paused. `/table resume` asks the players to go on.")
        elif table.open and table.details.deserted_at is not None:
            yield voice.say("⏸️ Nobody is left at this table. It goes on when a seat is taken.")
        if table.open and table.details.place.trouble:
            yield trouble_line(table, voice)
        if self.seen.seat is not None:
            yield from map(self._note, list(dict.fromkeys(self.seen.chair.notes))[-3:])

    def _note(self, note: Note) -> str:
        voice, plan_panel = self.table_voice.voice, self.seen.game.presenter.plan_panel
        if note.kind is NoteKind.PLAN_STOPPED and plan_panel:
            reason = self.table_voice.text(
                plan_panel.stopped(note.detail, self.table_voice.game_voice)
            )
            return voice.say("📝 **Your plan stopped.** {reason}", reason=reason)
        if note.kind is NoteKind.TIMED_OUT:
            return voice.say("⏰ Your time ran out, so the computer made that turn for you.")
        if note.kind is NoteKind.DMS_CLOSED:
            return voice.say("🔕 I could not DM you, so your DMs are off and I ping you here.")
        return voice.say("📝 Your plan could not be followed, so it was dropped.")

    def _small_print(self) -> str:
        seen, voice = self.seen, self.table_voice.voice
        lines = []
        if seen.undo:
            step = markdown.escape(self.label(seen.undo[1], seen.undo[0]))
            lines.append(voice.say("Undo takes back: {step}", step=step))
        last = [self.link] if self.link else []
        if seen.decision and (
            deadline := clocks.deadline(seen.table, seen.decision.seat, seen.now)
        ):
            last.insert(0, voice.say("Time runs out {when}.", when=markdown.when(deadline)))
        return "\n".join(map(markdown.small, filter(None, [*lines, " ".join(last)])))

    def tools(self) -> Row:
        """The row below the moves. It has no emoji, so that it fits one row of a phone."""
        seen, voice, table_id = self.seen, self.table_voice.voice, self.seen.table.id
        tools = [Button(voice.say("Undo"), ids.Undo(*self._decision))] if seen.undo else []
        if self.waiting:
            tools.append(Button(voice.say("Refresh"), ids.Panel(table_id)))
        elif seen.game.presenter.plan_panel and not self._plan_under_more:
            tools.append(Button(voice.say("Plan"), ids.Plans(table_id)))
        if seen.decision and seen.table.details.hints:
            tools.append(Button(voice.say("Hint"), ids.Hint(table_id)))
        tools.append(Button(voice.say("Board"), ids.Board(table_id)))
        tools.append(Button(voice.say("More…"), ids.More(table_id)))
        return Row([*tools, *buttons.watch(self.table_voice, seen.view)])

    def _waited_for(self) -> str:
        table, voice = self.seen.table, self.table_voice.voice
        if not table.moving:
            return ""
        players = voice.all_of(map(voice.who, table.waited_for()))
        return voice.say("⏳ Waiting for {players}.", players=players)

    def _waiting(self) -> Sheet:
        seen, voice, screen = self.seen, self.table_voice.voice, self.screen(None)
        offers = []
        if seen.elsewhere:
            label = voice.say("Your turn: {table}", table=table_title(seen.elsewhere, voice))
            offers.append(Button(label, ids.Play(seen.elsewhere.id), "▶️", Style.GOOD))
        if len(seen.table.people()) > 1 and not self.person.habits.dms:
            offers.append(buttons.dms(seen.table.id, self.person, voice))
        plan = plan_parts(seen, self.table_voice) if self.offers_plan else []
        below = [*plan, Row(offers), self.tools(), self._small_print()]
        return self._framed(screen, [*screen.lines, self._waited_for()], below)

    def _watching(self) -> Sheet:
        seen, table_voice, voice = self.seen, self.table_voice, self.table_voice.voice
        table_id, offers, role = seen.table.id, buttons.free_seats(table_voice), ""
        own = seen.table.owned_seat(seen.user_id) if seen.table.open else None
        if seen.table.open and seen.table.details.claimed_by is not None:
            role = voice.say("The win has been claimed, and computers are playing the game out.")
        elif own is not None:
            offers = [buttons.take_seat(table_voice, own, alone=True)]
            role = voice.say("The computer is playing your seat. You can take it back.")
        elif seen.table.open:
            role = markdown.small(voice.say("You are watching, and see only what is public."))
        tools = [
            Button(voice.say("Refresh"), ids.Panel(table_id), "🔄"),
            buttons.board(table_id, voice),
            buttons.log(table_id, voice),
            buttons.rules(table_id, voice),
            *buttons.watch(table_voice, seen.view),
        ]
        board = pictures.board(table_voice, seen.view, seen.recent, whole=False)
        lines = list(filter(None, [self._waited_for(), role]))
        return self._framed(board, lines, [Row(offers), Row(tools), self._small_print()])
