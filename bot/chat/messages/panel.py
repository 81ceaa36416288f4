"""The private panel: what happened, what you hold, and what you can do."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from bot.chat.messages import buttons
from bot.chat.messages.move_controls import Controls, token_of
from bot.chat.messages.news import trouble_line
from bot.chat.messages.words import TableVoice, table_title
from bot.chat.ui import ids, markdown
from bot.chat.ui.custom_id import CustomId
from bot.chat.ui.sheet import MOST_TEXT, Accent, Button, Part, Row, Sheet, Style
from bot.engine import Choice, Move, Screen, Seat
from bot.store.models import Mover, Note, NoteKind, Person, Status
from bot.tables import clocks
from bot.tables.manage import seats
from bot.tables.play.views import TableView

LONGEST_RECAP = 1500


@dataclass
class Panel:
    seen: TableView
    person: Person
    table_voice: TableVoice
    remark: str = ""
    """One calm line about the press that led here."""

    def sheet(self, draft: Move | None = None, page: int = 0) -> Sheet:
        seen = self.seen
        if seen.seat is None or seen.table.status is not Status.PLAYING:
            return self._watching()
        screen = self.screen(draft)
        if seen.decision is None:
            return self._waiting(screen)
        token = token_of(draft, seen.decision.subset, part=True) if draft else ""
        controls = self._move_controls(draft, page, token).of(screen)
        if draft:
            back = buttons.back(ids.Back(*self._decision, token), self.table_voice.voice)
            return self._framed([self._lines(screen), *controls, Row([back])], recap=False)
        return self._framed([self._lines(screen), self._clock(), *controls, self._tools()])

    def screen(self, draft: Move | None) -> Screen:
        seen = self.seen
        panel = seen.game.presenter.panel
        return panel.screen(seen.view, seen.decision, draft, self.table_voice.game_voice)

    def offering(self, question: str, moves: list[Move]) -> Sheet:
        """Ask about some moves, each with a button that makes it."""
        controls, voice = self._move_controls(None, 0, ""), self.table_voice.voice
        if len(moves) == 1:
            question += f"\n**{markdown.escape(self.label(moves[0]))}**"
            choices = [Choice(voice.say("Confirm"), moves[0], sign="✅", primary=True)]
        else:
            choices = [Choice(self.label(move), move) for move in moves]
        row = [*map(controls.button, choices), buttons.back_to_panel(self.seen.table.id, voice)]
        return self._framed([self._lines(self.screen(None)), question, Row(row)], recap=False)

    def label(self, move: Move, view: object = None) -> str:
        wording = self.seen.game.presenter.wording
        return self.table_voice.label(
            wording.move(view or self.seen.view, move, self.table_voice.game_voice)
        )

    def planning(self, draft: Move | None = None, page: int = 0) -> Sheet:
        table_id, voice = self.seen.table.id, self.table_voice.voice
        parts = self._plan(draft, page) or [voice.say("There is nothing to plan just now.")]
        back = buttons.back_to_panel(table_id, voice)
        if draft:
            back = buttons.back(ids.Plans(table_id, 0, f"p{draft}", "back"), voice)
        holding = self.seen.game.presenter.panel.screen(
            self.seen.view, None, None, self.table_voice.game_voice
        )
        return self._framed([self._lines(holding), *parts, Row([back])], recap=False)

    def plan_screen(self, draft: Move | None) -> Screen | None:
        seen = self.seen
        plan_panel = seen.game.presenter.plan_panel
        if plan_panel is None:
            return None
        return plan_panel.screen(seen.view, seen.plan, draft, self.table_voice.game_voice)

    @property
    def _decision(self) -> tuple[int, Seat, int]:
        """The table, seat and number by which a control names the decision that it answers."""
        assert self.seen.seat is not None
        return self.seen.table.id, self.seen.seat, self.seen.chair.number

    def _move_controls(self, draft: Move | None, page: int, token: str) -> Controls:
        subset = self.seen.decision.subset if self.seen.decision else None

        def turn_to(page: int) -> CustomId:
            return ids.Page(*self._decision, page, token)

        return Controls(
            self.table_voice, partial(ids.Move, *self._decision), turn_to, page, subset, draft
        )

    def _lines(self, screen: Screen) -> str:
        return self.table_voice.text("\n".join(screen.lines))

    def _framed(self, body: list[Part], *, recap: bool = True) -> Sheet:
        seen, table_voice = self.seen, self.table_voice
        remark = f"*{self.remark}*" if self.remark else ""
        top = "\n".join(filter(None, [table_voice.heading(seen.view), remark, *self._notes()]))
        told = ""
        if recap:
            used = sum(markdown.size(part) for part in (top, *body) if isinstance(part, str))
            told = self._recap(min(MOST_TEXT - used, LONGEST_RECAP))
        return Sheet([top, told, *body], Accent.CALL if seen.decision else Accent.CALM)

    def _recap(self, room: int) -> str:
        seen, voice = self.seen, self.table_voice.voice
        lines: list[str] = []
        for run in seen.recap:
            story = seen.game.presenter.narrator.story(run.events, self.table_voice.game_voice)
            if story and run.mover is Mover.PLAN:
                lines.append(markdown.small(voice.say("📝 Your plan moved here:")))
            elif story and run.mover is Mover.CARETAKER:
                lines.append(markdown.small(voice.say("⏰ The computer moved for you here:")))
            lines += self.table_voice.text("\n".join(story)).splitlines()
        if not lines or room < 100:
            return ""
        has_moved = seen.seat is not None and seen.chair.recap_from > 0
        title = voice.say("Since your last move") if has_moved else voice.say("Lately")
        quoted = [f"> {line}" for line in lines if line.strip()]
        cut = f"> {voice.say('… the Log has what came before.')}"
        title = markdown.small(title)
        return "\n".join(
            [title, *markdown.last_lines(quoted, room - markdown.size(title) - 1, cut)]
        )

    def _notes(self) -> Iterator[str]:
        table, voice = self.seen.table, self.table_voice.voice
        if table.status is Status.ABANDONED:
            yield voice.say("This game was ended before its finish.")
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

    def _clock(self) -> str:
        seen, voice = self.seen, self.table_voice.voice
        assert seen.seat is not None
        lines = []
        if deadline := clocks.deadline(seen.table, seen.seat, seen.now):
            lines.append(voice.say("Time runs out {when}.", when=markdown.when(deadline)))
        if seen.undo:
            step = markdown.escape(self.label(seen.undo[1], seen.undo[0]))
            lines.append(voice.say("Undo takes back: {step}", step=step))
        return "\n".join(map(markdown.small, lines))

    def _tools(self) -> Row:
        seen, voice, table_id = self.seen, self.table_voice.voice, self.seen.table.id
        tools = [Button(voice.say("Undo"), ids.Undo(*self._decision), "↩️")] if seen.undo else []
        if seen.game.presenter.plan_panel:
            tools.append(Button(voice.say("Plan ahead"), ids.Plans(table_id), "📝"))
        more = Button(voice.say("More…"), ids.More(table_id))
        return Row([*tools, buttons.board(table_id, voice), more])

    def _waited_for(self) -> str:
        table, table_voice = self.seen.table, self.table_voice
        if not table.moving:
            return ""
        players = table_voice.voice.all_of(map(table_voice.voice.who, table.waited_for()))
        return table_voice.text(table_voice.voice.say("⏳ Waiting for {players}.", players=players))

    def _waiting(self, screen: Screen) -> Sheet:
        seen, voice, table_id = self.seen, self.table_voice.voice, self.seen.table.id
        offers = []
        if seen.elsewhere:
            label = voice.say("Your turn: {table}", table=table_title(seen.elsewhere, voice))
            offers.append(Button(label, ids.Play(seen.elsewhere.id), "▶️", Style.GOOD))
        tools = [
            Button(voice.say("Refresh"), ids.Panel(table_id), "🔄"),
            buttons.board(table_id, voice),
            Button(voice.say("More…"), ids.More(table_id)),
        ]
        if not self.person.habits.dms:
            tools.append(buttons.dms(table_id, self.person, voice))
        body: list[Part] = [self._lines(screen), self._waited_for()]
        if len(seen.table.people()) > 1 or not seen.table.moving:
            body += self._plan(None, 0)
        else:  # computers are done before a plan could be tapped in
            body.append(markdown.small(voice.say("I will ping you in a moment.")))
        return self._framed([*body, Row([*offers, *tools])])

    def _plan(self, draft: Move | None, page: int) -> list[Part]:
        seen, table_voice = self.seen, self.table_voice
        plan_panel, screen = seen.game.presenter.plan_panel, self.plan_screen(draft)
        assert seen.seat is not None
        order = partial(ids.Plan, seen.table.id, seen.seat, seen.chair.plan_number)
        lines, parts = [], []
        if plan_panel and seen.plan is not None:
            read_back = plan_panel.sentences(seen.view, seen.plan, table_voice.game_voice)
            lines += [table_voice.voice.say("📝 **Your plan**"), *read_back]
        elif screen:
            lines.append(table_voice.voice.say("📝 **Plan ahead**, and nobody has to wait for you"))
        if screen:

            def turn_to(page: int) -> CustomId:
                return ids.Plans(seen.table.id, page, f"p{draft}" if draft else "")

            lines += screen.lines
            parts = Controls(table_voice, order, turn_to, page).of(screen)
        if seen.plan is not None and draft is None:
            parts.append(Row([Button(table_voice.voice.say("Drop the plan"), order("drop"), "🗑️")]))
        return [table_voice.text("\n".join(lines)), *parts] if lines else []

    def _watching(self) -> Sheet:
        seen, table_voice, voice = self.seen, self.table_voice, self.table_voice.voice
        table_id = seen.table.id
        lines = seen.game.presenter.board.lines(seen.view, table_voice.game_voice)
        offers = buttons.free_seats(table_voice)
        own = seats.owned_seat(seen.table, seen.user_id) if seen.table.open else None
        if own is not None:
            offers = [buttons.take_seat(table_voice, own, alone=True)]
        tools = [
            Button(voice.say("Refresh"), ids.Panel(table_id), "🔄"),
            buttons.board(table_id, voice),
            buttons.log(table_id, voice),
            buttons.rules(table_id, voice),
        ]
        role = ""
        if own is not None:
            role = voice.say("The computer is playing your seat. You can take it back.")
        elif seen.table.open:
            role = markdown.small(voice.say("You are watching, and see only what is public."))
        board = table_voice.text("\n".join(lines))
        return self._framed([board, self._waited_for(), role, Row(offers), Row(tools)])
