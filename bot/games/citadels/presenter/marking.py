"""Placing warrants or threats one by one, on the panel and on the plan screen alike."""

from collections.abc import Sequence

from bot.engine import Buttons, Choice, Move, Screen, Voice, mark
from bot.games.citadels.presenter import move_labels, names, signs
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, MARK_COUNTS, Character, by_rank
from bot.games.citadels.rules.powers import naming
from bot.games.citadels.rules.view import View

_QUESTIONS = {
    Character.MAGISTRATE: (
        mark("**Whose warrant do you sign?** Only you know."),
        mark("**Who gets a decoy warrant?**"),
        mark("**Who gets the other decoy?**"),
    ),
    Character.BLACKMAILER: (
        mark("**Whom do you really threaten?** Only you know."),
        mark("**Who gets the empty threat?**"),
    ),
}


def chosen_in(view: View, by: Character, stem: Move, draft: Move | None) -> list[Character] | None:
    """The characters that a draft has named after `stem`, or `None` if it is no such draft."""
    if draft is None or draft.verb != stem.verb or draft.args[: len(stem.args)] != stem.args:
        return None
    words, allowed = (
        draft.args[len(stem.args) :],
        {who.key for who in naming.targets(view.table, by)},
    )
    sound = len({*words} & allowed) == len(words) < MARK_COUNTS[by]
    return [CHARACTER_BY_KEY[word] for word in words] if sound else None


def screen(
    view: View, by: Character, stem: Move, chosen: Sequence[Character], voice: Voice
) -> Screen:
    """The next mark. Its last choice is the whole move: `stem` and the characters."""
    last = len(chosen) + 1 == MARK_COUNTS[by]
    choices = []
    for who in naming.targets(view.table, by):
        if who not in chosen:
            first, *rest = *chosen, who
            named = moves.naming("", first, *sorted(rest, key=by_rank)).args
            move, label = Move(stem.verb, stem.args + named), move_labels.target(view, who, voice)
            choices.append(Choice(label, move, sign=signs.CHARACTERS[who], part=not last))
    so_far = [f"-# {voice.say('So far: {characters}', characters=names.cast(chosen, voice))}"]
    return Screen(
        [*so_far[: len(chosen)], voice.say(_QUESTIONS[by][len(chosen)])], [Buttons(choices)]
    )
