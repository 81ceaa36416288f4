"""Names and single sentences: options, moves and refusals."""

from collections import Counter
from collections.abc import Mapping

from bot.engine import Move, OptionValue, Refusal, Voice, mark
from bot.games.colt_express.presenter import consequences, names
from bot.games.colt_express.rules import moves
from bot.games.colt_express.rules.cards import in_order
from bot.games.colt_express.rules.components import DRAW, PURSES, Action, Bandit, LootKind
from bot.games.colt_express.rules.game import RULES
from bot.games.colt_express.rules.moves import Reason
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.scoring import GUNSLINGER
from bot.games.colt_express.rules.train import inside, is_roof
from bot.games.colt_express.rules.view import View

_OPTIONS = {
    "sealed_rounds": (
        mark("Sealed rounds"),
        mark(
            "The fast way to play: everyone plans the whole round at once, in secret. 3-6 players."
        ),
    ),
    "bandits": (
        mark("Bandits"),
        mark("Whether bandits are dealt at random or chosen one player at a time."),
    ),
    "expert": (
        mark("Expert variant"),
        mark("Keep cards between rounds, and reshuffle only when your deck runs out. 3-6 players."),
    ),
}
_VALUES: dict[OptionValue, str] = {"dealt": mark("Dealt"), "chosen": mark("Chosen")}
_SCORE_PARTS = {
    LootKind.PURSE: mark("Purses"),
    LootKind.JEWEL: mark("Jewels"),
    LootKind.STRONGBOX: mark("Strongboxes"),
    GUNSLINGER: mark("Gunslinger"),
}
_REFUSALS: dict[str, str] = {
    Reason.EXPERT_NEEDS_THREE: mark("The expert variant needs at least three players."),
    Reason.SEALED_NEEDS_THREE: mark("Sealed rounds need at least three players."),
    Reason.BULLET: mark("A bullet card cannot be played. It only takes up room in your hand."),
    Reason.NOT_IN_HAND: mark("That card is not in your hand."),
    Reason.AIMED_TOO_SOON: mark("Name only the card. You aim it when it is carried out."),
    Reason.NO_COVER: mark("Only a card of your other bandit can cover, and never the Marshal."),
    Reason.WHOSE_CARD: mark("You have two bandits, so name the bandit after the card."),
    Reason.OUT_OF_REACH: mark("That car is out of reach."),
    Reason.MUST_MOVE: mark("Staying put is not allowed."),
    Reason.NOT_A_TARGET: mark("{bandit} is not a possible target from where you stand."),
    Reason.NO_SUCH_LOOT: mark("That is not among the loot that you can take."),
    Reason.NO_SUCH_BLOW: mark(
        "Name {bandit}, then a piece of their loot (or nothing, if they have none), "
        "then a direction in which the train goes on."
    ),
    Reason.STALE_ORDER: mark("The game has moved on, so that no longer fits your plan."),
}
_CARD_MOVES = {
    "play": mark("Play {card}"),
    "show": mark("Play {card} face up"),
    "pick": mark("Take {card} into your hand"),
    "cover": mark("Cover with {card}"),
}
DIRECTIONS = {moves.FORWARD: mark("Forward"), moves.BACKWARD: mark("Backward")}


def title(voice: Voice) -> str:
    return voice.say("Colt Express")


def option(key: str, voice: Voice) -> tuple[str, str]:
    name, effect = _OPTIONS[key]
    return voice.say(name), voice.say(effect)


def option_value(key: str, value: OptionValue, voice: Voice) -> str:
    return voice.say(_VALUES[value])


def score_part(key: str, voice: Voice) -> str:
    return voice.say(_SCORE_PARTS[key])


def refusal(refusal: Refusal, voice: Voice) -> str:
    named = refusal.facts.get("bandit")
    why = voice.say(_REFUSALS[refusal.reason], bandit=named and names.bandit(str(named), voice))
    if not (offered := refusal.facts.get("offered")):
        return why
    legal = [Move.parse(text) for text in str(offered).split(",")]
    choices = voice.any_of(dict.fromkeys(_in_brief(move, voice) for move in legal))
    return voice.say("{reason} You can choose {choices}.", reason=why, choices=choices)


def _in_brief(move: Move, voice: Voice) -> str:
    """What tells a legal move from the others of its decision."""
    match move.verb, move.args:
        case "draw", _:
            return voice.say("Draw")
        case "pass", _:
            return voice.say("No cover")
        case (("move" | "marshal"), (car,)):
            return names.car(int(car), voice)
        case (("fire" | "punch"), (victim, *_)):
            return names.bandit(victim, voice)
        case "rob", (word,):
            return names.loot_word(word, voice)
    return names.card(moves.CARD_NAMED[move.args], voice)


def move(view: View, move: Move, voice: Voice) -> str:
    label = deed(view, move, voice)
    if not RULES.ends_turn(view, view.me, move):
        return label
    if view.phase is Phase.SEALING:
        return voice.say("{choice} · seals round", choice=label)
    if consequences.ends_game(view, move):
        return consequences.noted(label, voice.say("ends game"))
    return voice.say("{choice} · ends turn", choice=label)


def target(view: View, bandit: str, voice: Voice) -> str:
    """A bandit who may be shot or punched, marked if it is the viewer's own."""
    name = names.bandit(bandit, voice)
    return voice.say("{bandit} (yours)", bandit=name) if bandit in view.bandits[view.me] else name


def deed(view: View, move: Move, voice: Voice) -> str:
    """What a legal move does."""
    match move.verb, move.args:
        case "bandit", team:
            return voice.say("Play as {bandits}", bandits=names.bandits(team, voice))
        case "caboose", (bandit,):
            return voice.say("{bandit} in the last car", bandit=names.bandit(bandit, voice))
        case "draw", _:
            return _drawing(view, voice)
        case "pass", _:
            return voice.say("No cover")
        case "keep", ():
            return voice.say("Discard all")
        case "keep", kept:
            counts = Counter(in_order(moves.CARD_NAMED[word,] for word in kept))
            cards = (names.times(names.card(card, voice), count) for card, count in counts.items())
            return voice.say("Keep {cards}", cards=voice.all_of(cards))
        case "move", (car,):
            spot = inside(int(car)) + is_roof(view.actor.spot)
            if spot == inside(view.train.marshal):
                return voice.say("Walk into the Marshal and take a bullet")
            return voice.say("Move to {place}", place=names.place(spot, voice))
        case "marshal", (car,):
            place = names.interior(int(car), voice)
            return voice.say("Send the Marshal to {place}", place=place)
        case "fire", (victim,):
            return voice.say("Shoot {bandit}", bandit=target(view, victim, voice))
        case "rob", (word,):
            return voice.say("Take: {loot}", loot=names.loot_word(word, voice))
        case "punch", (victim, word, direction):
            spot = view.actor.spot + moves.STEP[direction]
            return voice.say(
                "Punch {bandit} to {place} (drops: {loot})",
                bandit=target(view, victim, voice),
                place=names.place(spot, voice),
                loot=_loot_words(voice)[word],
            )
    return voice.say(_CARD_MOVES[move.verb], card=names.card(moves.CARD_NAMED[move.args], voice))


def _drawing(view: View, voice: Voice) -> str:
    held = view.holdings[view.me]
    if count := min(DRAW, held.deck + len(held.discards)):
        return voice.say("Draw {count}", count=count)
    return voice.say("Pass (empty deck)")


def vocabulary(view: View, verb: str, voice: Voice) -> Mapping[str, str]:
    bandits = {bandit.value: names.bandit(bandit, voice) for bandit in Bandit}
    match verb:
        case "bandit" | "caboose" | "fire":
            return bandits
        case "play" | "show" | "pick" | "cover" | "keep":
            actions = {action.value: voice.say(names.ACTIONS[action]) for action in Action}
            return actions | bandits if view.teams else actions
        case "move" | "marshal":
            return {str(car): names.car(car, voice) for car in range(view.train.last_car + 1)}
        case "rob":
            return _loot_words(voice)
        case "punch":
            directions = {word: voice.say(name) for word, name in DIRECTIONS.items()}
            return bandits | _loot_words(voice) | directions
    return {}


def _loot_words(voice: Voice) -> dict[str, str]:
    words = [*map(str, LootKind), *(f"purse-{value}" for value in sorted(set(PURSES)))]
    named = {word: names.loot_word(word, voice) for word in words}
    return named | {moves.NOTHING: voice.say("Nothing")}
