"""All that a game calls a decision's moves in one language: on its panel and in suggestions."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import islice, product
from typing import NamedTuple

from bot.engine import Buttons, Choice, Decision, Game, Move, Picker, Screen, Voice, fill
from bot.parsing.moves import fold, offered

MOST_SCREENS = 200
MOST_PICKS = 64


class Label(NamedTuple):
    text: str
    move: Move
    final: bool
    """Whether the control makes the move, rather than leading towards it."""
    inner: bool = False
    """Whether it stands on a later screen, and so may lean on what was tapped before."""


class Labels:
    def __init__(self, game: Game, view: object, decision: Decision, voice: Voice) -> None:
        self._presenter, self._view, self._decision = game.presenter, view, decision
        self.voice = voice
        self._said: dict[Move, str] = {}
        self._screens: dict[Move | None, Screen] = {}

    def of(self, move: Move) -> str:
        """How a legal move is suggested and confirmed."""
        if move not in self._said:
            self._said[move] = self._fill(
                self._presenter.wording.move(self._view, move, self.voice)
            )
        return self._said[move]

    def names(self, verb: str) -> dict[str, str]:
        vocabulary = self._presenter.wording.vocabulary(self._view, verb, self.voice)
        return {argument: self._fill(name) for argument, name in vocabulary.items()}

    def aliases(self, verb: str) -> Mapping[str, str]:
        aliases = self._presenter.aliases
        return aliases.aliases(self._view, verb, self.voice) if aliases else {}

    @cached_property
    def listed(self) -> list[Label]:
        suggested = (Label(self.of(move), move, True) for move in offered(self._decision))
        return [*suggested, *self._on_screen(None, ())]

    def of_picks(self, typed: str) -> Iterator[Label]:
        """A subset has too many moves to list, so take those made of the items in a text."""
        subset = self._decision.subset
        if subset is None:
            return
        names, text = self.names(subset.verb), fold(typed)
        held = Counter(item for item in subset.items if fold(names.get(item, item)) in text)
        at = {item: text.index(fold(names.get(item, item))) for item in held}
        # Start from as many of each as the text names: "Temple ×2" needs another count.
        counts = [
            sorted(
                range(held[item] + 1), key=lambda n: n != text.count(fold(names.get(item, item)))
            )
            for item in held
        ]
        for chosen in islice(product(*counts), MOST_PICKS):
            items = list(Counter(dict(zip(held, chosen, strict=True))).elements())
            as_typed = sorted(items, key=at.__getitem__)
            for move in {Move(subset.verb, tuple(each)) for each in (items, as_typed)}:
                if subset.allows(move):
                    yield Label(self.of(move), move, True)
                    yield from self._making(move)

    def _making(self, pick: Move) -> Iterator[Label]:
        """The button that plays what has been ticked."""
        for control in self._screen(pick).controls:
            if isinstance(control, Buttons):
                for choice in control.choices:
                    if not choice.part and sorted(choice.move.args) == sorted(pick.args):
                        yield from (Label(t, choice.move, True) for t in self._texts(choice))

    def _on_screen(self, draft: Move | None, path: tuple[Move, ...]) -> Iterator[Label]:
        """Each control's words, alone and after those of the controls that lead to it."""
        for control in self._screen(draft).controls:
            prompt = "" if isinstance(control, Buttons) else self._fill(control.prompt)
            for choice in control.choices:
                texts = self._texts(choice)
                if isinstance(control, Picker):
                    labels = self._ticked(choice, control, texts)
                elif not choice.part:
                    labels = [Label(text, choice.move, True) for text in texts]
                elif choice.move in path or len(self._screens) >= MOST_SCREENS:
                    continue
                else:
                    beyond = list(self._on_screen(choice.move, (*path, choice.move)))
                    yield from (each._replace(inner=True) for each in beyond)
                    moves = dict.fromkeys(label.move for label in beyond)
                    labels = [Label(text, move, False) for text in texts for move in moves]
                    labels += (each._replace(text=f"{texts[0]} {each.text}") for each in beyond)
                yield from labels
                if prompt:
                    yield from (Label(prompt, m, False) for m in {each.move for each in labels})
                    yield from (each._replace(text=f"{prompt} {each.text}") for each in labels)

    def _ticked(self, choice: Choice, picker: Picker, texts: list[str]) -> list[Label]:
        subset = self._decision.subset
        assert subset
        move = Move(subset.verb, (subset.items[picker.choices.index(choice)],))
        return [Label(text, move, False) for text in texts] if subset.allows(move) else []

    def _texts(self, choice: Choice) -> list[str]:
        label, detail = self._fill(choice.label), self._fill(choice.detail)
        forms = (label, f"{choice.sign} {label}", f"{label} {detail}")
        return list(dict.fromkeys(form.strip() for form in forms))

    def _screen(self, draft: Move | None) -> Screen:
        if draft not in self._screens:
            panel = self._presenter.panel
            self._screens[draft] = panel.screen(self._view, self._decision, draft, self.voice)
        return self._screens[draft]

    def _fill(self, text: str) -> str:
        return fill(text, self.voice.names)
