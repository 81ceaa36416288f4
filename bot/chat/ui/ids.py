"""Every kind of `custom_id`.

Messages keep their buttons for ever, so a released kind keeps its text and its meaning. It may
gain fields at its end that default to `None`.
"""

from enum import StrEnum
from typing import ClassVar

from bot.chat.ui.custom_id import CustomId
from bot.engine import Level


class Play(CustomId, kind="play"):
    """Open the panel."""


class Panel(CustomId, kind="panel"):
    """Redraw the panel, or come back to it."""


class Move(CustomId, kind="move"):
    """Make a move or pick a part of one, in a seat's decision `number`."""

    seat: int
    number: int
    token: str


class Back(CustomId, kind="back"):
    """Take back the last part of a half-made move."""

    seat: int
    number: int
    token: str


class Page(CustomId, kind="page"):
    """Show another page of a long menu of moves."""

    seat: int
    number: int
    page: int
    token: str


class Undo(CustomId, kind="undo"):
    """Take back the last step."""

    seat: int
    number: int


class Plans(CustomId, kind="plans"):
    """Open the plan screen, perhaps at a half-made order or the one before it."""

    page: int | None = None
    token: str | None = None
    back: str | None = None


class Plan(CustomId, kind="plan"):
    """Give an order, pick a part of one, or drop the plan."""

    seat: int
    number: int
    token: str


class Board(CustomId, kind="board"):
    """Show the whole board."""

    form: str | None = None


class Log(CustomId, kind="log"):
    """Show the log. `slot` keeps two buttons to one page distinct."""

    page: int | None = None
    slot: int | None = None


class More(CustomId, kind="more"):
    """Show the panel's other tools."""


class WhyNot(CustomId, kind="whynot"):
    """Say why some things cannot be played now."""


class Hint(CustomId, kind="hint"):
    """Show what the computer would do."""


class Memo(CustomId, kind="memo"):
    """Open one's private note, or save it."""


class Dms(CustomId, kind="dms"):
    """Switch DMs `on` or `off`."""

    switch: str


class Join(CustomId, kind="join"):
    """Sit down in a lobby, and perhaps leave one's own for it."""

    instead_of: int | None = None


class Leave(CustomId, kind="leave"):
    """Leave a lobby."""


class Start(CustomId, kind="start"):
    """Start a lobby's game."""


class Cancel(CustomId, kind="cancel"):
    """Close a lobby."""


class Computer(CustomId, kind="computer"):
    """Seat a computer player."""

    level: Level


class Remove(CustomId, kind="remove"):
    """Ask whom to remove from a lobby; with `menu`, the answer."""

    menu: int | None = None


class Invite(CustomId, kind="invite"):
    """Ask whom to invite; with `menu`, the answer."""

    menu: int | None = None


class Option(CustomId, kind="option"):
    """Change a lobby's option. `menu` tells the other menus from the first."""

    menu: str | None = None


class Vote(CustomId, kind="vote"):
    """Answer a proposal with `yes` or `no`."""

    number: int
    answer: str


class Take(CustomId, kind="take"):
    """Take a free seat, or one's own back."""

    seat: int


class Ready(CustomId, kind="ready"):
    """Answer a ready check, on the terms with this mark."""

    terms: str


class Release(CustomId, kind="release"):
    """Stop holding a rematch's seats."""


class Claim(CustomId, kind="claim"):
    """Ask to claim the win."""


class Deed(StrEnum):
    """What is for good, and so is asked about first."""

    NOTHING = "nothing"
    CANCEL = "cancel"
    LEAVE = "leave"
    END = "end"
    RESIGN = "resign"
    REPLACE = "replace"
    CLAIM = "claim"
    MOVE = "move"


class Confirm(CustomId, kind="confirm"):
    """Do it after all. `user_id` is who is to be replaced."""

    deed: Deed
    user_id: int | None = None


class Read(CustomId, kind="read"):
    """Read a public message in one's own language."""

    key: str


class Replay(CustomId, kind="replay"):
    """Show a step of a finished game."""

    step: int | None = None
    slot: int | None = None


class Review(CustomId, kind="review"):
    """Show one of the presser's own turning points."""

    point: int | None = None


class Export(CustomId, kind="export"):
    """Download a finished game."""


class Rematch(CustomId, kind="rematch"):
    """Open or join the next game of the same players."""


class Games(CustomId, kind="games"):
    """Show a page of `/games`."""

    page: int


class Data(CustomId, kind="data"):
    """See or delete all that is kept about oneself."""

    action: str | None = None
    page: int | None = None


class Rules(CustomId, kind="rules"):
    """Open a page of the help, or show it to the channel."""

    action: str | None = None
    link: str | None = None


class Settings(CustomId, kind="settings"):
    """Open or change one's settings."""

    action: str | None = None
    subject: str | None = None
    value: str | None = None
    beside: str | None = None


class Setup(CustomId, kind="setup"):
    """Open or change the server's settings."""

    action: str | None = None
    subject: str | None = None
    step: str | None = None
    option: str | None = None


class Stats(CustomId, kind="stats"):
    """Show someone's results, or one game's leaderboard."""

    user_id: int
    game: str | None = None


class Career(CustomId, kind="career"):
    """Show someone's past games, head-to-head or record by role, in one game or in all."""

    user_id: int
    topic: str
    page: int
    game: str | None = None


class Watch(CustomId, kind="watch"):
    """Step through a stretch that ran by itself, such as a robbery; by default the latest."""

    stretch: int | None = None
    step: int | None = None
    slot: int | None = None


class Scores(CustomId, kind="scores"):
    """Show a finished game's scores by their parts, and what was secret."""


class Coach(CustomId, kind="coach"):
    """Show the rules behind this moment, after switching the coaching or starting it over."""

    action: str | None = None


class NightAction(StrEnum):
    SIGN_UP = "in"
    LEAVE = "out"
    HERE = "here"
    AGAIN = "again"
    DAILY = "daily"
    READ = "read"
    MANAGE = "manage"
    POST = "post"
    ASK_SKIP = "skip?"
    SKIP = "skip"
    ASK_CANCEL = "cancel?"
    CANCEL = "cancel"


class Night(CustomId, kind="night"):
    """A control of a game night, whose id stands in the place of a table's."""

    counted_in: ClassVar[str] = "activities"
    action: NightAction
    week: int | None = None
    """With `AGAIN`, the table that has ended."""


class NightTime(CustomId, kind="nighttime"):
    """Choose a night's time. Night 0 is a new one, which repeats if `week` is 1."""

    counted_in: ClassVar[str] = "activities"
    week: int
    game: str | None = None
    at: int | None = None
    zone: str | None = None


class LeagueAction(StrEnum):
    SIGN_UP = "in"
    LEAVE = "out"
    START = "start"
    MINE = "mine"
    BACK = "back"
    READ = "read"
    DOWNLOAD = "csv"
    MANAGE = "manage"
    POST = "post"
    DATE = "date"
    ASK_WITHDRAW = "withdraw?"
    WITHDRAW = "withdraw"
    ASK_REMOVE = "remove?"
    REMOVE = "remove"
    ASK_EXTEND = "extend?"
    EXTEND = "extend"
    ASK_END = "end?"
    END = "end"


class League(CustomId, kind="league"):
    """A control of a league, whose id stands in the place of a table's."""

    counted_in: ClassVar[str] = "activities"
    action: LeagueAction
    value: int | None = None


NO_PACE = "any"


class FindAction(StrEnum):
    LIST = "list"
    PACE = "pace"
    SEAT = "seat"


class Find(CustomId, kind="find"):
    """List open seats, list them at the pace of a menu, or sit down at the best."""

    action: FindAction
    pace: str | None = None
    page: int | None = None
    game: str | None = None


class Alerts(CustomId, kind="alerts"):
    """Open Tell me when, `choose` in one of its menus, or `stop` it all."""

    action: str | None = None
    menu: int | None = None
