from bot.engine import Buttons, Choice, Page, Screen
from tests.example_game.rules import DECK, Won


def title(voice):
    return voice.say("Bids")


def option(key, voice):
    return voice.say("Rounds"), voice.say("How many cards each player is dealt.")


def option_value(key, value, voice):
    return str(value)


def score_part(key, voice):
    return voice.say("Cards taken")


def move(view, move, voice):
    return voice.say("Bid {card} and end your turn", card=move.args[0])


def vocabulary(view, verb, voice):
    return {str(card): str(card) for card in DECK}


def refusal(refusal, voice):
    raise LookupError(f"Bids has no reasons of its own: {refusal.reason}")


def story(events, voice):
    return [
        voice.say("{name} took {points}.", name=voice.who(event.seat), points=sum(event.cards))
        if isinstance(event, Won)
        else voice.say("You bid {card}.", card=event.card)
        for event in events
    ]


def secrets(events, voice):
    return []


def headline(view, voice):
    return voice.say_count("{count} round left", "{count} rounds left", view.rounds_left)


def lines(view, voice):
    return [f"{voice.who(seat)}: {sum(cards)}" for seat, cards in enumerate(view.taken)]


def prompt(view, seats, voice):
    return voice.say("{names}: your bid.", names=voice.all_of(map(voice.who, seats)))


def screen(view, decision, draft, voice):
    hand = voice.say("Your cards: {cards}.", cards=", ".join(map(str, view.hand)))
    if decision is None:
        return Screen([hand])
    return Screen([hand], [Buttons([Choice(move(view, m, voice), m) for m in decision.moves])])


def why_not(view, decision, voice):
    return []


def pages(options, voice):
    text = voice.say("All play a card face down. The highest takes their sum.")
    return [Page("overview", title(voice), text)]


def page_for(view):
    return "overview"
