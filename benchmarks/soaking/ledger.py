"""What the players pressed and were shown, kept apart from anything that the bot stores."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from bot.chat.messages.move_controls import ASK_FIRST
from bot.sandbox import Message, User
from bot.tables import numbering
from bot.tables.waking_hours import DAY

STALE = "already settled"
YEAR = 365 * DAY


@dataclass(frozen=True, slots=True)
class Shown:
    """A message as it stood at one moment. `reader` is the one person who could see it."""

    text: str
    addresses: tuple[str, ...]
    reader: User | None

    @property
    def table_id(self) -> int | None:
        """A panel's first button may lead to another table, but its Refresh is its own."""
        own_first = sorted(self.addresses, key=lambda address: not address.startswith("panel:"))
        ids = (int(address.split(":")[1]) for address in own_first)
        return next(filter(None, ids), None)

    def has(self, prefix: str) -> bool:
        return any(address.startswith(prefix) for address in self.addresses)


@dataclass
class Attempt:
    """One move pressed on one panel, once or twice, and what that panel then showed."""

    table_id: int
    seat: int
    number: int
    move: str | None
    """`None` where the button holds it in a short form."""
    presses: int
    answers: list[Shown] = field(default_factory=list)
    pressed_on: tuple[str, ...] = ()
    """The panel's controls at the press."""

    def is_echo(self, shown: Shown) -> bool:
        """Whether an edit is an earlier one over again, which the bot sent twice because Discord's
        reply to it failed. The player saw the first, and has pressed since."""
        own = f"move:{self.table_id}:{self.seat}:"
        # A decision that is still offered cannot have been settled.
        if shown.has(f"{own}{self.number}:"):
            return shown.addresses == self.pressed_on or STALE in shown.text
        numbers = (int(each.split(":")[3]) for each in shown.addresses if each.startswith(own))
        return any(numbering.count(each) < numbering.count(self.number) for each in numbers)

    def _declines(self, shown: Shown) -> bool:
        asks_again = shown.has(f"move:{self.table_id}:{self.seat}:{self.number}:")
        return asks_again or STALE in shown.text

    @property
    def told(self) -> bool:
        """Whether the player saw it made. A result shows that only the game is over."""
        return any(
            each.addresses and not each.has("rematch:") and not self._declines(each)
            for each in self.answers
        )

    @property
    def declined(self) -> bool:
        """Whether the player was told that it was not made, and has no press unanswered."""
        return self.presses == len(self.answers) == 1 and self._declines(self.answers[0])


@dataclass
class Kept:
    """How far a backup had come, and when it was restored."""

    restored_at: float
    decisions: dict[tuple[int, int], int]
    """By table and seat, the count of the first decision that it holds no answer to."""
    running: set[int]
    last_notice: int
    unclaimed_notices: set[int]

    def has(self, attempt: Attempt) -> bool:
        return numbering.count(attempt.number) < self.decisions.get(
            (attempt.table_id, attempt.seat), 0
        )

    def lost(self, message: Message, key: int) -> bool:
        unknown = key > self.last_notice or key in self.unclaimed_notices
        return unknown and message.sent_at < self.restored_at


class Ledger:
    def __init__(self) -> None:
        self.shown: dict[int | None, set[Shown]] = defaultdict(set)
        self.attempts: dict[int, list[Attempt]] = defaultdict(list)
        self.counts: Counter[str] = Counter()
        self.overslept: set[tuple[int, int]] = set()
        """Tables, and the users who let their time run out there."""
        self.kept: Kept | None = None
        self.lost_decisions: set[tuple[int, int, int]] = set()
        """By table, seat and number, those answered between the backup and its restore."""

    def go_back(self, kept: Kept, shown: dict[int | None, set[Shown]]) -> None:
        """Forget the stretch since a backup, and no more. `shown` is from before it began."""
        self.kept, self.shown = kept, defaultdict(set, shown)
        self.counts["restores"] += 1
        for attempts in self.attempts.values():
            lost = [each for each in attempts if not kept.has(each)]
            self.counts["moves_in_the_restored_stretch"] += sum(each.told for each in lost)
            self.lost_decisions |= {(each.table_id, each.seat, each.number) for each in lost}
            attempts[:] = filter(kept.has, attempts)

    def see(self, message: Message) -> Shown:
        text = "\n".join([message.text, *(file.alt for file in message.files)])
        addresses = tuple(control.custom_id for control in message.controls if control.custom_id)
        shown = Shown(text, addresses, message.only_for or message.channel.recipient)
        self.shown[shown.table_id].add(shown)
        return shown

    def answered(self, attempt: Attempt, panel: Message) -> None:
        """A press has had its answer. The panel's other edits, such as redraws, are none."""
        shown, told_before = self.see(panel), attempt.told
        if attempt.is_echo(shown):
            self.counts["edits_that_came_twice"] += 1
            return
        attempt.answers.append(shown)
        self.counts["moves_told"] += attempt.told and not told_before

    def press(
        self, panel: Message, address: str, value: str | None, presses: int
    ) -> Attempt | None:
        """Note a press that is about to be made, if it is of a whole move."""
        kind, table_id, *rest = address.split(":", 4)
        token = (value or rest[2].removeprefix(ASK_FIRST)) if kind == "move" else ""
        if not token.startswith(("m", "M")):
            return None
        move = token[1:] if token.startswith("m") else None
        attempt = Attempt(int(table_id), int(rest[0]), int(rest[1]), move, presses)
        attempt.pressed_on = tuple(c.custom_id for c in panel.controls if c.custom_id)
        self.attempts[attempt.table_id].append(attempt)
        return attempt
