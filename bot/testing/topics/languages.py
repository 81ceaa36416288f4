"""No English is left in what a Japanese or Chinese player reads."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from random import Random

from bot import locales
from bot.engine import Game, Voice
from bot.testing.forgery import SHARED_REASONS, refusal_of
from bot.testing.planning import Planning
from bot.testing.playing import End, Moment, Table, asked, at, part, some_legal_moves, tables_of
from bot.testing.screens import panel_screens, texts_of
from bot.testing.showing import Viewing

WITHOUT_LATIN = ("ja", "zh-TW")
# Commands are typed as they are, and these names are the same in every language.
KEPT = re.compile(r"`[^`]*`|/[a-z]+( [a-z]+)?|Turnwise|Discord|DM")
# A rulebook credits designers, publishers and editions by their own names.
PROPER_NAME = re.compile(r"(?<![A-Za-z])[A-Z][A-Za-zÀ-ÿ']*")


def english_in(texts: Iterable[str]) -> list[str]:
    return sorted({text for text in texts if re.search(r"[A-Za-z]{2}", KEPT.sub("", text))})


def fixed_texts(game: Game, voice: Voice) -> Iterator[str]:
    wording = game.presenter.wording
    yield wording.title(voice)
    for key in (*(option.key for option in game.rules.options), *game.rules.presets):
        yield from wording.option(key, voice)
    for option in game.rules.options:
        if not isinstance(option.default, bool):
            yield from (wording.option_value(option.key, value, voice) for value in option.values)
    for page in game.presenter.rulebook.pages(None, voice):
        yield page.title
        yield from PROPER_NAME.sub("", page.text).splitlines()


def texts_at(table: Table, moment: Moment, voice: Voice, rng: Random) -> Iterator[str]:
    presenter, state = table.game.presenter, moment.state()
    view, decision = table.rules.view(state, moment.seat), asked(table.rules, state, moment.seat)
    yield presenter.board.headline(view, voice)
    yield from presenter.board.lines(view, voice)
    yield presenter.board.prompt(table.rules.view(state, None), [moment.seat], voice)
    yield from presenter.panel.why_not(view, decision, voice)
    if presenter.recap:
        yield from presenter.recap.recap(view, moment.recent(moment.seat), voice)
    if table.game.coach:
        yield from table.game.coach.goal(moment.played.setup.options, voice)
        lessons = table.game.coach.lessons(view, decision, moment.recent(moment.seat), voice)
        yield from (lesson.text for lesson in lessons)
    for screen in panel_screens(table.game, view, decision, voice).values():
        yield from texts_of(screen)
    for move in some_legal_moves(decision, rng, 5):
        yield presenter.wording.move(view, move, voice)
    _, other = rng.choice(moment.played.moves)
    if not decision.allows(other):
        refusal = refusal_of(table.rules, state, moment.seat, other, moment.chance())
        if refusal.reason not in SHARED_REASONS:
            yield presenter.wording.refusal(refusal, voice)
    if presenter.plan_panel:
        planning = Planning(table.game, table.seats, view, None, voice.language)
        planning.tap_at_random(rng)
        yield from planning.sentences()
        yield from chain.from_iterable(map(texts_of, planning.read))


def texts_after(table: Table, end: End, voice: Voice) -> Iterator[str]:
    presenter = table.game.presenter
    yield from presenter.narrator.story(end.played.seen(0), voice)
    everything = list(chain.from_iterable(end.played.steps))
    yield from presenter.narrator.secrets(everything, voice)
    if presenter.recap:
        yield from presenter.recap.revealed(everything, voice)
    viewing = Viewing.at(table.game, end, 0, voice.language)
    yield from (*viewing.playback_label(), *viewing.frame_story(), *viewing.frame_picture_text())
    for score in table.rules.result(end.state()):
        yield from (presenter.wording.score_part(part, voice) for part in score.parts)


def test_no_english_is_left(game: Game, rng: Random) -> None:
    """Say every text through the `Voice`, and translate it in the game's catalogue."""
    translated = [each for each in WITHOUT_LATIN if locales.has_catalogue(game.package, each)]
    for language in part(translated or None, "Japanese or Chinese catalogue"):
        with at(f"in {language}"):
            check_translated(game, game.voice(language), rng)


def check_translated(game: Game, voice: Voice, rng: Random) -> None:
    texts = list(fixed_texts(game, voice))
    for table in tables_of(game):
        for moment in table.moments(10, rng):
            texts += texts_at(table, moment, voice, rng)
        for end in table.ends(1, rng):
            texts += texts_after(table, end, voice)
    left = english_in(texts)
    assert not left, f"Not translated: {left[:10]}"
