"""Watching a robbery, card by card."""

from collections.abc import Sequence

from bot.engine import Event, Picture, Voice
from bot.games.colt_express.presenter import frames, names, picture, robbery_story, summary
from bot.games.colt_express.presenter.frames import Frame
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.view import View


def label(view: View, voice: Voice) -> str:
    if view.phase is Phase.ROBBERY and view.resolved:
        return voice.say("Watch so far")
    return voice.say("Watch robbery") if len(view.rounds) > 1 else ""


def stretches(start: View, events: Sequence[Event]) -> Sequence[Sequence[Frame]]:
    return frames.robberies(start, events)


def tell(frame: Frame, voice: Voice) -> list[str]:
    if isinstance(frame.events[0], ev.RobberyBegan):
        opening = voice.say_count(
            "**Round {number}: {card}.** The robbery begins, with {count} card in the queue.",
            "**Round {number}: {card}.** The robbery begins, with {count} cards in the queue.",
            len(frame.queue),
            number=len(frame.rounds),
            card=names.round_card(frame.rounds[-1], voice),
        )
        return [opening]
    players = {figure.bandit: figure.seat for figure in frame.train.figures}
    teller = robbery_story.Teller(voice, players)
    return [line for event in frame.events for line in teller.lines(event)]


def draw(frame: Frame, voice: Voice) -> Picture:
    return picture.of_frame(frame, voice)


def picture_text(frame: Frame, voice: Voice) -> list[str]:
    return summary.train_lines(frame.train, frame.viewer, voice)
