"""What a newcomer is told: the goal, one lesson on the panel, and all of them a tap away."""

from itertools import islice

from bot.chat.messages import buttons
from bot.chat.messages.words import TableVoice
from bot.chat.ui import ids, markdown
from bot.chat.ui.sheet import Button, Row, Sheet, Style
from bot.engine import Voice
from bot.store.settings_models import Person
from bot.tables.play import coaching
from bot.tables.play.views import TableView

ON, OFF, AGAIN = "on", "off", "again"
MOST_LISTED = 10


def goal(table_voice: TableVoice) -> str:
    coach, options = table_voice.game.coach, table_voice.table.details.options
    if coach is None:
        return ""
    about, winning = map(table_voice.text, coach.goal(options, table_voice.game_voice))
    return f"🧭 **{about}**\n🏆 **{winning}**"


def pointer(voice: Voice) -> str:
    return markdown.small(voice.say("Lost? More… → Coaching explains it all."))


def lesson(seen: TableView, person: Person, table_voice: TableVoice) -> str:
    due = coaching.next_lesson(seen, person, table_voice.game_voice)
    return f"🎓 {table_voice.text(due.text)}" if due else ""


def button(table_voice: TableVoice, action: str | None = None) -> list[Button]:
    """The way to the coaching, if the game has any."""
    if table_voice.game.coach is None:
        return []
    voice = table_voice.voice
    label = voice.say("Coach me") if action == ON else voice.say("Coaching")
    return [Button(label, ids.Coach(table_voice.table.id, action), "🎓")]


def coaching_sheet(seen: TableView, person: Person, table_voice: TableVoice) -> Sheet:
    voice, table_id = table_voice.voice, seen.table.id
    texts = {each.topic: each.text for each in coaching.lessons(seen, table_voice.game_voice)}
    lines = [f"- {table_voice.text(text)}" for text in islice(texts.values(), MOST_LISTED)]
    if coaching.is_on(person, seen.table):
        state = voice.say("Coaching is on: your panel explains each rule once, when it comes up.")
        row = [Button(voice.say("Switch coaching off"), ids.Coach(table_id, OFF))]
        if person.taught.get(seen.table.game):
            row.append(Button(voice.say("Explain it all again"), ids.Coach(table_id, AGAIN)))
    else:
        state = voice.say("Coaching is off. It would explain each rule once, when it comes up.")
        row = [Button(voice.say("Coach me"), ids.Coach(table_id, ON), "🎓", Style.GOOD)]
    back = [buttons.rules(table_id, voice), buttons.back_to_panel(table_id, voice)]
    heading = table_voice.heading(seen.view)
    return Sheet(
        [heading, goal(table_voice), "\n".join(lines), markdown.small(state), Row(row), Row(back)]
    )
