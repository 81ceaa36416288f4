"""A player's review, one turning point to a page."""

from collections.abc import Sequence

from bot.chat.messages import buttons, pictures
from bot.chat.messages.words import TableVoice
from bot.chat.ui import ids, markdown
from bot.chat.ui.sheet import Button, Part, Row, Sheet
from bot.engine import Move, Picture, Seat, Voice
from bot.tables.play.reviews import Findings, Mistake, SeatReview, Trouble


def review_sheet(table_voice: TableVoice, review: SeatReview | None, wanted: int) -> Sheet:
    voice, table_id = table_voice.voice, table_voice.table.id
    back = buttons.back_to_panel(table_id, voice)
    if review is None or review.found is None:
        refresh = Button(voice.say("Refresh"), ids.Review(table_id), "🔄")
        return Sheet([table_voice.heading(), _working(review, voice), Row([refresh, back])])
    mistakes = review.found.mistakes
    if not mistakes:
        return Sheet([table_voice.heading(), _nothing_to_show(review.found, voice), Row([back])])
    at = min(wanted, len(mistakes) - 1)
    title = voice.say("Turning point {number} of {count}.", number=at + 1, count=len(mistakes))
    notes = [title, voice.say("Judged only by what you could know then.")]
    if review.shared:
        notes.append(voice.say("Someone else also played this seat."))
    turns = [
        Button("", ids.Review(table_id, to), sign)
        for sign, to in (("⬅️", at - 1), ("➡️", at + 1))
        if 0 <= to < len(mistakes)
    ]
    parts = _turning_point(table_voice, review.seat, mistakes[at])
    return Sheet([*parts, markdown.small(" ".join(notes)), Row([*turns, back])])


def _working(review: SeatReview | None, voice: Voice) -> str:
    lines = [
        voice.say("🔎 The computer is going through your decisions. That takes a few seconds.")
    ]
    if review and review.queued_behind:
        lines.append(voice.say("Reviews ahead of yours: {count}", count=review.queued_behind))
    lines.append(markdown.small(voice.say("You can leave, and press Review again later.")))
    return "\n".join(lines)


def _nothing_to_show(found: Findings, voice: Voice) -> str:
    if found.trouble is Trouble.OTHER_RULES:
        return voice.say("This game was played under older rules, so I cannot review it.")
    if found.trouble:
        return voice.say("I could not review this game. You can try again in an hour.")
    if not found.decisions:
        return voice.say("The computer made all of your moves, so there is nothing to review.")
    return voice.say(
        "✅ Nothing stands out. For none of your {count} decisions did the computer find a move "
        "that was clearly better, given what you could know.",
        count=found.decisions,
    )


def _turning_point(table_voice: TableVoice, seat: Seat, mistake: Mistake) -> list[Part]:
    game, voice, game_voice = table_voice.game, table_voice.voice, table_voice.game_voice
    presenter, state = (
        game.presenter,
        game.rules.load(mistake.snapshot.encode(), mistake.state_format),
    )
    view, decision = game.rules.view(state, seat), game.rules.decision(state, seat)
    screen, bands = presenter.panel.screen(view, decision, None, game_voice), presenter.bands

    def paint() -> Sequence[Picture]:
        return [bands.panel(view, (), game_voice)] if bands else []

    def label(move: str) -> str:
        said = presenter.wording.move(view, Move.parse(move), game_voice)
        return markdown.escape(table_voice.label(said))

    def ends_turn(move: str) -> bool:
        return game.rules.ends_turn(view, seat, Move.parse(move))

    if bands:
        board = pictures.figure(table_voice, paint, screen.picture_text)
    else:
        board = pictures.board(table_voice, view, (), whole=True)
    if mistake.by_plan:
        played = voice.say("Your plan chose: **{move}**", move=label(mistake.played))
    else:
        played = voice.say("You chose: **{move}**", move=label(mistake.played))
    better = voice.say("The hard computer prefers: **{move}**", move=label(mistake.better))
    # "Take 2 coins" would read as the very move that is called a mistake.
    if label(mistake.played).startswith(label(mistake.better)) and (
        ends_turn(mistake.played) and not ends_turn(mistake.better)
    ):
        better = voice.say(
            "The hard computer prefers: **{move}**, without ending the turn",
            move=label(mistake.better),
        )
    holding = table_voice.text("\n".join(screen.lines[:-1]))
    verdict = "\n".join([played, better, _cost(mistake, voice)])
    return [table_voice.heading(view), board, holding, verdict]


def _cost(mistake: Mistake, voice: Voice) -> str:
    cost = voice.say_count(
        "about {count} win in 100 games",
        "about {count} wins in 100 games",
        round(100 * mistake.loss),
    )
    if mistake.serious:
        return voice.say("⚠️ A serious mistake, which costs {cost}.", cost=cost)
    return voice.say("A small slip, which costs {cost}.", cost=cost)
