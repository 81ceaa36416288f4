"""`/league`, and the buttons of a league."""

from dataclasses import dataclass

from bot import games
from bot.chat.handlers import activities, typed_options, typed_times
from bot.chat.handlers.place import place_here, server_language
from bot.chat.messages import buttons, league_files
from bot.chat.messages import league as sheets
from bot.chat.messages.activity_words import ActivityVoice, full_time
from bot.chat.messages.names import LONGEST_TITLE, tidied
from bot.chat.request.request import BadInput, Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids
from bot.chat.ui.custom_id import BadPress, whole_number
from bot.chat.ui.ids import LeagueAction
from bot.chat.ui.sheet import Part, Row, Sheet, Style
from bot.community import leagues, organising
from bot.store.activity_models import League
from bot.store.models import Pace


@dataclass
class Typed:
    """The options of `/league new`."""

    game: str
    name: str
    table_size: int | None
    games_each: int
    at_once: int
    pace: Pace
    options: str
    has_final: bool
    start: str


async def new_league(request: Request, typed: Typed) -> None:
    await request.load_person()
    request.check_length(typed.options)
    voice, name = request.voice, tidied(typed.name)[:LONGEST_TITLE]
    game = request.game_meant = games.get(typed.game)
    if not name:
        raise BadInput(voice.say("Give the league a name that can be read."))
    place, remarks = await place_here(request)
    start = (
        await typed_times.read_time(request, typed.start, day_alone=True) if typed.start else None
    )
    new = leagues.NewLeague(
        game.key,
        name,
        typed.table_size,
        typed.games_each,
        typed.at_once,
        typed.pace,
        typed_options.read_options(game, typed.options, voice),
        typed.has_final,
        start.times[0] if start and not start.doubt else None,
        place,
        request.parent_id,
        server_language(request),
    )
    done = await request.activities.create(
        request.caller, leagues.create, new, request.service.limits
    )
    made = voice.say(
        "Your league is open for sign-up, on its message here. You can sign up too, but then, "
        "once it has begun, it takes a moderator who does not play to remove someone, extend it "
        "or end it."
    )
    asked = _ask_date(request, done.id, start).parts if start and start.doubt else ()
    await request.show(Sheet([made, *remarks, *asked]))


async def complete_options(request: Request, game: str, typed: str) -> list[tuple[str, str]]:
    await request.load_person()
    if game not in games.installed():
        return []
    return typed_options.suggest_options(games.get(game), typed, request.voice)


def _ask_date(request: Request, league_id: int, reading: typed_times.Reading) -> Sheet:
    def to(at: int | None) -> ids.League:
        return ids.League(league_id, LeagueAction.DATE, at)

    return typed_times.question(reading, request.voice, to, to(None))


@handles(ids.League)
async def use_control(request: Request, pressed: ids.League) -> None:
    service = request.activities
    where = (League, pressed.table_id or whole_number(request.value), request.caller)
    match pressed.action:
        case LeagueAction.SIGN_UP:
            await service.change(*where, leagues.sign_up)
            await request.tell(request.voice.say("You are signed up. I ping you at each table."))
        case LeagueAction.LEAVE:
            await service.change(*where, leagues.leave)
            await request.tell(request.voice.say("You are no longer signed up."))
        case LeagueAction.BACK:
            await service.change(*where, leagues.come_back)
            await request.tell(request.voice.say("Welcome back. You are in the games to come."))
        case LeagueAction.MINE:
            own = await service.read(*where, leagues.own_tables)
            speaker = activities.speaker(request, own)
            await request.show(sheets.own_place(speaker, own.details, *own.value))
        case LeagueAction.READ:
            seen = await service.read(*where, organising.nothing)
            await request.show(sheets.card(activities.speaker(request, seen), seen.details))
        case LeagueAction.DOWNLOAD:
            seen = await service.read(*where, organising.nothing)
            speaker = activities.speaker(request, seen)
            files = league_files.documents(speaker, seen.details)
            await request.show(Sheet([f"**{speaker.title()}**", *files]))
        case LeagueAction.ASK_WITHDRAW:
            speaker = activities.speaker(request, await service.read(*where, leagues.own_tables))
            question = request.voice.say(
                "Withdraw from **{title}** for good? You take last place in the games that you "
                "are playing now.",
                title=speaker.title(),
            )
            label = request.voice.say("Withdraw")
            await _confirm(request, speaker, question, label, LeagueAction.WITHDRAW)
        case LeagueAction.WITHDRAW:
            await service.change(*where, leagues.withdraw)
            await request.show(Sheet([request.voice.say("You have withdrawn from the league.")]))
        case LeagueAction.DATE:
            await _date(request, pressed)
        case LeagueAction.POST:
            await activities.post_here(request, League, pressed.table_id)
        case LeagueAction.START:
            await service.change(*where, leagues.start)
            await request.tell(
                request.voice.say("The league has begun. Its tables start by themselves.")
            )
        case LeagueAction.REMOVE | LeagueAction.EXTEND | LeagueAction.END:
            await _carry_out(request, pressed)
        case _:
            await _manage(request, pressed)


async def _date(request: Request, pressed: ids.League) -> None:
    where = (League, pressed.table_id, request.caller)
    await request.activities.read(*where, organising.require_manager)
    at: float | None = pressed.value
    if (fields := request.fields).get("time", "").strip():
        zone = fields.get("zone", "")
        reading = await typed_times.read_time(request, fields["time"], zone, day_alone=True)
        if reading.doubt:
            await request.show(_ask_date(request, pressed.table_id, reading))
            return
        at = reading.times[0]
    elif at is None and not fields:
        await request.ask(typed_times.time_form(request, pressed))
        return
    elif at and not typed_times.is_sound(request, at):
        raise BadPress
    await request.activities.change(*where, leagues.set_date, at)
    voice = request.voice
    by_button = voice.say("It begins when its organiser presses **Start**.")
    await request.show(
        Sheet([voice.say("It begins {time}.", time=full_time(at)) if at else by_button])
    )


async def _manage(request: Request, pressed: ids.League) -> None:
    service, where = request.activities, (League, pressed.table_id, request.caller)
    seen = await service.read(*where, organising.require_manager)
    voice, speaker = request.voice, activities.speaker(request, seen)
    match pressed.action:
        case LeagueAction.ASK_REMOVE:
            user_id = whole_number(request.value)
            number = (await service.read(*where, leagues.check_removal, user_id)).value
            question = voice.say(
                "Remove {player} from **{title}** for good? They take last place in the games "
                "that they are playing now.",
                player=speaker.who(number),
                title=speaker.title(),
            )
            await _confirm(
                request, speaker, question, voice.say("Remove"), LeagueAction.REMOVE, user_id
            )
        case LeagueAction.ASK_EXTEND:
            games_each = seen.details.games_each + 1
            question = voice.say(
                "Extend **{title}** to {count} games each? That cannot be taken back.",
                title=speaker.title(),
                count=games_each,
            )
            await _confirm(
                request, speaker, question, voice.say("Extend"), LeagueAction.EXTEND, games_each
            )
        case LeagueAction.ASK_END:
            question = voice.say(
                "End **{title}** for good? It will have no winner, and its running tables go on "
                "as ordinary games.",
                title=speaker.title(),
            )
            await _confirm(
                request, speaker, question, voice.say("End the league"), LeagueAction.END
            )
        case _:
            elsewhere = seen.details.place.channel_id != request.caller.channel_id
            await request.show(sheets.managing(speaker, seen.details, elsewhere=elsewhere))


async def _confirm(
    request: Request,
    speaker: ActivityVoice,
    question: str,
    label: str,
    action: LeagueAction,
    value: int | None = None,
) -> None:
    came_from = LeagueAction.MINE if action is LeagueAction.WITHDRAW else LeagueAction.MANAGE
    back = buttons.back(ids.League(speaker.id, came_from), request.voice)
    yes = sheets.button(speaker, label, action, style=Style.DANGER, value=value)
    parts: list[Part] = [question, Row([back, yes])]
    await request.show(Sheet(parts))


async def _carry_out(request: Request, pressed: ids.League) -> None:
    change, where = request.activities.change, (League, pressed.table_id, request.caller)
    if pressed.action is LeagueAction.END:
        await change(*where, leagues.end)
    elif pressed.value is None:
        raise BadPress
    else:
        action = leagues.remove if pressed.action is LeagueAction.REMOVE else leagues.extend
        await change(*where, action, pressed.value)
    await request.show(Sheet([request.voice.say("Done, and I have said so in its channel.")]))
