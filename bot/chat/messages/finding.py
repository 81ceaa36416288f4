"""Finding a game: `/find`, the server's board, the introduction, and the call for players."""

from collections.abc import Iterator, Sequence

from bot import games
from bot.chat.messages import buttons
from bot.chat.messages.words import (
    TableVoice,
    changed_options,
    game_title,
    learn_line,
    named_value,
    new_commands,
    pace_name,
    table_title,
)
from bot.chat.ui import ids, markdown
from bot.chat.ui.ids import FindAction
from bot.chat.ui.sheet import ROW_WIDTH, Accent, Button, Item, Part, Row, Select, Sheet, Style
from bot.engine import Game, Voice
from bot.store.models import Pace, Status, Table
from bot.store.settings_models import Server
from bot.tables.manage import vacancies

PER_PAGE = 6
LONGEST_OPTIONS = 120
GAMES_PER_MENU = 6
"""With four paces each, they fill a menu."""


def entry(table: Table, voice: Voice, *, nameless: bool = False) -> str:
    """What someone needs to know before they sit down."""
    details, game = table.details, games.get(table.game)
    table_voice = TableVoice(table, game, voice.language, nameless=nameless)
    facts = [
        pace_name(details.pace, voice),
        markdown.clip(changed_options(game, details.options, voice), LONGEST_OPTIONS),
        "" if details.rated else voice.say("not rated"),
        voice.say("Host: {player}", player=table_voice.guest(details.host)),
        markdown.channel(details.place.home_id),
    ]
    about = markdown.small(" · ".join(filter(None, facts)))
    return f"**{table_voice.title()}** · {_seats(table, voice)}\n{about}"


def _seats(table: Table, voice: Voice) -> str:
    size = len(table.chairs)
    if table.status is not Status.LOBBY:
        seated = size - len(table.free_seats())
        return voice.say("{seated} of {size}, under way", seated=seated, size=size)
    seats = voice.say("{seated} of {size}", seated=size, size=vacancies.size(table))
    computers = size - len(table.players())
    among = voice.say_count("{count} computer", "{count} computers", computers)
    return f"{seats} ({among})" if computers else seats


def join_button(
    table: Table, voice: Voice, user_id: int | None = None, *, titled: bool = False
) -> Button:
    seat = vacancies.free_seat_for(table, user_id)
    label = voice.say("Join") if seat is None else voice.say("Take this seat")
    if titled:
        label = named_value(label, table_title(table, voice), voice)
    if seat is None:
        return Button(label, ids.Join(table.id), "🙋", Style.GOOD)
    return Button(label, ids.Take(table.id, seat), "🪑", Style.GOOD)


def _entries(
    tables: Sequence[Table], voice: Voice, user_id: int | None, *, nameless: bool = False
) -> Iterator[Part]:
    for table in tables:
        yield entry(table, voice, nameless=nameless)
        yield Row([join_button(table, voice, user_id)])
    if not tables:
        yield voice.say("No table is looking for players just now.")


def seat_button(game: Game, pace: Pace | None, voice: Voice) -> Button:
    to = ids.Find(0, FindAction.SEAT, pace or ids.NO_PACE, 0, game.key)
    return Button(game_title(game, voice), to, "🎲", Style.PRIMARY)


def _one_press(offered: Sequence[Game], pace: Pace | None, voice: Voice) -> Part:
    if len(offered) <= ROW_WIDTH:
        return Row([seat_button(game, pace, voice) for game in offered])
    items = [Item(game_title(game, voice), game.key) for game in offered]
    to = ids.Find(0, FindAction.SEAT, pace or ids.NO_PACE)
    return Select(voice.say("Which game"), to, items)


def _offer(pace: Pace, voice: Voice) -> str:
    offer = voice.say("**Press a game**, and I seat you at its fullest lobby or open one for you.")
    return f"{offer}\n{markdown.small(f'⏱️ {pace_name(pace, voice)}')}"


def find_button(voice: Voice) -> Button:
    return Button(voice.say("Find a game"), ids.Find(0, FindAction.LIST), "🔎")


def _tell_me(voice: Voice) -> Button:
    return Button(voice.say("Tell me when…"), ids.Alerts(0), "🔔")


def find_sheet(
    tables: Sequence[Table],
    server: Server,
    game: Game | None,
    pace: Pace | None,
    page: int,
    user_id: int,
    voice: Voice,
) -> Sheet:
    pages = max(1, -(-len(tables) // PER_PAGE))
    page, key = page % pages, game.key if game else None
    paces = [Item(voice.say("Any pace"), ids.NO_PACE, chosen=pace is None)]
    paces += [Item(pace_name(each, voice), each.value, chosen=each is pace) for each in Pace]

    def to_page(number: int) -> ids.Find:
        return ids.Find(0, FindAction.LIST, pace or ids.NO_PACE, number, key)

    row = [_tell_me(voice), Button(voice.say("Refresh"), to_page(page), "🔄")]
    if pages > 1:
        row.append(Button(voice.say("More tables"), to_page(page + 1), "⏭️"))
    parts: list[Part] = [
        f"### 🔎 {voice.say('Find a game')}",
        *_entries(tables[page * PER_PAGE :][:PER_PAGE], voice, user_id),
        _offer(pace or server.pace, voice),
        _one_press([game] if game else games.offered(server.games_off), pace, voice),
        Select(voice.say("Pace"), ids.Find(0, FindAction.PACE, ids.NO_PACE, 0, key), paces),
        Row(row),
    ]
    return Sheet(parts, Accent.OPEN)


def board(tables: Sequence[Table], server: Server, voice: Voice, *, nameless: bool) -> Sheet:
    more = len(tables) - PER_PAGE
    everything = Button(voice.say("All tables and paces"), ids.Find(0, FindAction.LIST), "🔎")
    parts: list[Part] = [
        f"## 🔎 {voice.say('Find a game')}",
        *_entries(tables[:PER_PAGE], voice, None, nameless=nameless),
        markdown.small(voice.say("{count} more", count=more)) if more > 0 else "",
        _offer(server.pace, voice),
        _one_press(games.offered(server.games_off), None, voice),
        Row([everything, _tell_me(voice), _translate()]),
    ]
    return Sheet(parts, Accent.OPEN)


def _translate() -> Button:
    return Button("", ids.Find(0, FindAction.LIST, ids.NO_PACE), "🌐")


def introduction(server: Server, voice: Voice) -> Sheet:
    about = voice.say(
        "Board games, a turn whenever you have a minute. Open a table with {commands}.",
        commands=new_commands(voice),
    )
    managing = voice.say(
        "Whoever manages the server can choose channels and post a board of open seats "
        "with `/setup`."
    )
    parts: list[Part] = [
        f"## 🎲 {voice.say('Playing with Turnwise')}\n{about}\n{learn_line(voice)}",
        _offer(server.pace, voice),
        _one_press(games.offered(server.games_off), None, voice),
        Row([find_button(voice), _tell_me(voice), buttons.rules(0, voice)]),
        markdown.small(managing),
    ]
    return Sheet(parts, Accent.OPEN)


def _stop(voice: Voice) -> Button:
    return Button(voice.say("Stop these pings"), ids.Alerts(0, "stop"), "🔕")


def call_for_players(table_voice: TableVoice, user_ids: Sequence[int]) -> Sheet:
    """The mentions go below the sentence, or they would push it off a lock screen."""
    table, voice = table_voice.table, table_voice.voice
    line = table_voice.push(f"🔔 {voice.say('Players wanted')} · {_seats(table, voice)}")
    row = Row([join_button(table, voice), _stop(voice), buttons.translate(table.id, "lobby")])
    push = f"{line}\n{' '.join(map(markdown.mention, user_ids))}"
    about = entry(table, voice, nameless=table_voice.nameless).partition("\n")[2]
    return Sheet([about, row], Accent.OPEN, pings=user_ids, push=push, classic=True)


def menus_of(server: Server) -> list[Sequence[Game]]:
    offered = games.offered(server.games_off)
    return [offered[at : at + GAMES_PER_MENU] for at in range(0, len(offered), GAMES_PER_MENU)]


def alerts_sheet(server: Server, wishes: Sequence[tuple[str, Pace]], voice: Voice) -> Sheet:
    about = voice.say(
        "Choose games and paces, and I ping you in this server when such a lobby needs players: "
        "at most once a day, and never in your quiet hours or days away."
    )
    parts: list[Part] = [f"### 🔔 {voice.say('Tell me when…')}\n{about}"]
    chosen = []
    for number, some in enumerate(menus_of(server)):
        items = [
            Item(
                f"{game_title(game, voice)} · {pace_name(pace, voice)}",
                f"{pace}:{game.key}",
                chosen=(game.key, pace) in wishes,
            )
            for game in some
            for pace in Pace
        ]
        chosen += [f"✅ {item.label}" for item in items if item.chosen]
        to = ids.Alerts(0, "choose", number)
        parts.append(Select(voice.say("Games and paces"), to, items, 0, len(items)))
    parts.insert(1, "\n".join(chosen))
    row = [find_button(voice), buttons.settings(voice)]
    return Sheet([*parts, Row([_stop(voice), *row] if wishes else row)])


def stopped(voice: Voice) -> Sheet:
    done = voice.say("Stopped. I will not call you to this server's lobbies.")
    return Sheet([done, Row([_tell_me(voice)])])


def no_seat_left(why: str, table: Table, voice: Voice) -> Sheet:
    again = seat_button(games.get(table.game), table.details.pace, voice)
    again.label = voice.say("Seat me at another")
    watch = [buttons.play(table.id, voice)] if table.status is Status.PLAYING else []
    return Sheet([f"{voice.say('There is no seat left.')} {why}", Row([again, *watch])])


def instead(other: Table, own_id: int, voice: Voice) -> list[Part]:
    """The offer of a lobby like the one that has just been opened."""
    offer = voice.say("This lobby is waiting for players too. You can leave yours and join it:")
    join = Button(voice.say("Join it instead"), ids.Join(other.id, own_id), "🙋", Style.GOOD)
    return [f"{offer}\n{entry(other, voice)}", Row([join])]
