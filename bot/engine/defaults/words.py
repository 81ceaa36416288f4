"""A presenter for any rules, which names things by their keys."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from bot.engine.chance import FastChance
from bot.engine.moves import Decision, Event, Move, Refusal, Seat
from bot.engine.option_pages import option_pages
from bot.engine.policy import Advice
from bot.engine.rules import Options, OptionValue, Rules
from bot.engine.screen import Buttons, Choice, Control, Menu, Page, Picker, Screen
from bot.engine.voice import Voice

MOST_BUTTONS = 8
BUTTON_CHARACTERS = 34
OVERVIEW = "overview"


class DefaultWords:
    """A game's own functions replace these one by one, and the rest then use them."""

    lines: Callable[[Any, Voice], list[str]]
    """The table in text."""
    tell: Callable[[Any, Voice], str]
    """One event as a sentence, or nothing. A game with its own `story` needs none."""

    def __init__(self, key: str, rules: Rules[Any, Any]) -> None:
        self._key, self._rules = key, rules

    def title(self, voice: Voice) -> str:
        return _named(self._key)

    def how_to_play(self, voice: Voice) -> str:
        """The first page of `/rules`."""
        shared, counts = _shared(voice), self._rules.players
        players = shared.say("For {counts} players.", counts=shared.any_of(map(str, counts)))
        no_book = shared.say("This game has no rulebook. **Play** shows the moves open to you.")
        return f"{players}\n\n{no_book}"

    def hand(self, view: object, voice: Voice) -> list[str]:
        """What only this seat knows, for its panel."""
        return []

    def option(self, key: str, voice: Voice) -> tuple[str, str]:
        return _named(key), _named(key)

    def option_value(self, key: str, value: OptionValue, voice: Voice) -> str:
        return str(value)

    def score_part(self, key: str, voice: Voice) -> str:
        return _named(key)

    def move(self, view: object, move: Move, voice: Voice) -> str:
        return " ".join((_named(move.verb), *move.args))

    def vocabulary(self, view: object, verb: str, voice: Voice) -> Mapping[str, str]:
        """The arguments that are on offer in a game imagined from this view."""
        arguments: list[str] = []
        for decision in self._rules.decisions(self._rules.imagine(view, FastChance(0))):
            arguments += (
                word for move in decision.moves if move.verb == verb for word in move.args
            )
            if decision.subset and decision.subset.verb == verb:
                arguments += decision.subset.items
        return {argument: argument for argument in arguments}

    def refusal(self, refusal: Refusal, voice: Voice) -> str:
        return f"{_named(refusal.reason)}."

    def reason(self, view: object, advice: Advice, voice: Voice) -> str:
        return _shared(voice).say("No move looks better one step ahead.")

    def story(self, events: Sequence[Event], voice: Voice) -> list[str]:
        return [line for event in events if (line := self.tell(event, voice))]

    def secrets(self, events: Sequence[Event], voice: Voice) -> list[str]:
        return []

    def headline(self, view: object, voice: Voice) -> str:
        return ""

    def prompt(self, view: object, seats: Sequence[Seat], voice: Voice) -> str:
        names = voice.all_of(map(voice.who, seats))
        return _shared(voice).say("{names}: your move.", names=names)

    def screen(
        self, view: object, decision: Decision | None, draft: Move | None, voice: Voice
    ) -> Screen:
        hand, board = self.hand(view, voice), self.lines(view, voice)
        if decision is None:
            return Screen(hand, picture_text=board)
        question = _shared(voice).say("Your move:")
        return Screen([*hand, question], self._controls(view, decision, draft, voice), board)

    def why_not(self, view: object, decision: Decision, voice: Voice) -> list[str]:
        return []

    def pages(self, options: Options | None, voice: Voice) -> Sequence[Page]:
        overview = Page(OVERVIEW, self.title(voice), self.how_to_play(voice))
        if not self._rules.options:
            return [overview]
        return [overview, *option_pages(self._rules, self, options, voice)]

    def page_for(self, view: object) -> str:
        return self.pages(None, Voice())[0].key

    def _controls(
        self, view: object, decision: Decision, draft: Move | None, voice: Voice
    ) -> list[Control]:
        def choice(move: Move) -> Choice:
            return Choice(self.move(view, move, voice), move)

        shared, subset = _shared(voice), decision.subset
        listed = [choice(move) for move in decision.moves]
        controls: list[Control] = []
        if len(listed) > MOST_BUTTONS or any(len(c.label) > BUTTON_CHARACTERS for c in listed):
            controls.append(Menu(shared.say("Choose a move"), listed))
        elif listed:
            controls.append(Buttons(listed))
        if subset:
            names = self.vocabulary(view, subset.verb, voice)
            items = [Choice(names.get(it, it), Move(subset.verb, (it,))) for it in subset.items]
            controls += [Picker(f"{_named(subset.verb)}…", items)] if items else []
            ticked = draft if draft and subset.allows(draft) else Move(subset.verb)
            if subset.allows(ticked) and ticked not in decision.moves:
                label = choice(ticked).label
                if len(label) > BUTTON_CHARACTERS:
                    label = f"{label[: BUTTON_CHARACTERS - 1]}…"
                controls.append(Buttons([Choice(label, ticked, primary=True)]))
        return controls


def _shared(voice: Voice) -> Voice:
    """These sentences are in Turnwise's catalogue, not the game's."""
    return Voice(voice.language)


def _named(key: str) -> str:
    return key.replace("_", " ").replace("-", " ").capitalize()
