"""Names, stories, the board and the rulebook keep their limits in every language."""

from collections import Counter
from itertools import chain, cycle, product
from random import Random

from bot.engine import Game
from bot.testing.playing import Table, at
from bot.testing.screens import check_lines, check_text
from bot.testing.setups import LANGUAGES, setups


def test_the_game_and_its_options_have_names(game: Game, language: str) -> None:
    """Give `title`, `option` and `option_value` distinct texts of at most 100 characters."""
    wording, voice = game.presenter.wording, game.voice(language)
    check_text(wording.title(voice), 0, 100)
    for key in (*(option.key for option in game.rules.options), *game.rules.presets):
        name, effect = wording.option(key, voice)
        check_text(name, 0, 100)
        check_text(effect, 0, 100)
    for option in game.rules.options:
        if not isinstance(option.default, bool):
            names = {wording.option_value(option.key, value, voice) for value in option.values}
            assert len(names) == len(option.values) and all(names)


def test_every_part_of_a_score_has_a_name(table: Table) -> None:
    """Let `score_part` name each key of `Score.parts`."""
    scores = [score for played in table.games for score in table.rules.result(played.end.state())]
    for part in {part for score in scores for part in score.parts}:
        for language in LANGUAGES:
            check_text(table.game.presenter.wording.score_part(part, table.game.voice(language)), 0)


def test_any_run_of_moves_can_be_told(table: Table, rng: Random) -> None:
    """Let `tell`, or `story`, word each event by itself, with every `{name}` filled in."""
    story = table.game.presenter.narrator.story
    assert story([], table.game.voice()) == []
    for moment, language in zip(table.moments(90, rng), cycle(LANGUAGES)):
        its = moment.number + 1
        runs = [(its, its + 1), (max(0, its - rng.randrange(9)), its + rng.randrange(1, 9))]
        for (first, stop), viewer in zip(
            runs, (moment.seat, rng.choice(table.viewers)), strict=True
        ):
            with at(f"{moment.played}, steps {first} to {stop}, viewer {viewer}, in {language}"):
                for line in story(
                    moment.played.seen(viewer, first, stop), table.game.voice(language)
                ):
                    check_text(line, table.seats)


def test_a_whole_game_and_its_secrets_can_be_told(table: Table, rng: Random) -> None:
    """Return events from `play`, and let `tell`, or `story`, word them."""
    narrator = table.game.presenter.narrator
    for end, language in zip(table.ends(3, rng), cycle(LANGUAGES)):
        played, voice = end.played, table.game.voice(language)
        with at(f"{played}, in {language}"):
            story = narrator.story(played.seen(rng.choice(table.viewers)), voice)
            check_text("\n".join(story), table.seats)
            secrets = narrator.secrets(list(chain.from_iterable(played.steps)), voice)
            check_lines(secrets, table.seats)


def test_the_board_reads_as_text_and_points_to_a_page(table: Table, rng: Random) -> None:
    """Let `lines` list strings for any view, a spectator's too, and `page_for` give a key."""
    board, rulebook = table.game.presenter.board, table.game.presenter.rulebook
    keys = {page.key for page in rulebook.pages(None, table.game.voice())}
    moments = (*table.moments(30, rng), *table.ends(6, rng))
    for moment, language in zip(moments, cycle(LANGUAGES)):
        state, voice = moment.state(), table.game.voice(language)
        with at(f"{moment}, in {language}"):
            for viewer in (rng.randrange(table.seats), None):
                view = table.rules.view(state, viewer)
                if headline := board.headline(view, voice):
                    check_text(headline, table.seats, 100)
                check_text("\n".join(board.lines(view, voice)), table.seats, 3_000)
                assert rulebook.page_for(view) in keys


def test_the_prompt_is_one_line_that_names_each_seat_waited_for(table: Table, rng: Random) -> None:
    """Let `prompt` give one line with `voice.who(seat)` for each of its seats."""
    for moment in table.moments(40, rng):
        state = moment.state()
        view = table.rules.view(state, None)
        waiting = [decision.seat for decision in table.rules.decisions(state)]
        # A call leaves out computers, and those who were called before.
        for called, language in product((waiting, waiting[-1:]), LANGUAGES):
            with at(f"{moment}, calling {called}, in {language}"):
                voice = table.game.voice(language)
                prompt = table.game.presenter.board.prompt(view, called, voice)
                check_text(prompt, table.seats)
                assert prompt.splitlines() == [prompt]
                assert all(voice.who(seat) in prompt for seat in called), prompt


def test_the_rulebook_keeps_its_limits_and_its_keys(game: Game, language: str) -> None:
    """Keep each page, and `how_to_play`, within 1,500 characters. `Page` has the other limits."""
    rulebook = game.presenter.rulebook
    keys = [page.key for page in rulebook.pages(None, game.voice())]
    assert len(set(keys)) == len(keys) and all(0 < len(key) <= 40 for key in keys)
    counts = game.rules.players
    for options in (None, *(setup.options for setup in setups(game, counts[len(counts) // 2]))):
        pages = rulebook.pages(options, game.voice(language))
        assert sorted(page.key for page in pages) == sorted(keys)
        chapters = {page.key for page in pages if not page.parent}
        children = Counter(page.parent for page in pages)
        assert pages[0].key in chapters and children.keys() - {""} <= chapters
        assert max(children.values()) <= 25
        for page in pages:
            with at(f"the page {page.key}, with the options {options}"):
                check_text(page.title, 0, 100)
                check_text(page.text, 0, 1_500)
