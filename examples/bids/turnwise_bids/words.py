"""What players read. Only `lines` and `tell` are required."""

from bot.engine import Voice
from turnwise_bids.rules import Bid, View, Won


def lines(view: View, voice: Voice) -> list[str]:
    return [f"{voice.who(seat)}: {sum(cards)}" for seat, cards in enumerate(view.taken)]


def tell(event: Bid | Won, voice: Voice) -> str:
    if isinstance(event, Bid):
        return voice.say("You bid {card}.", card=event.card)
    cards = voice.all_of(map(str, event.cards))
    return voice.say("{name} took {cards}.", name=voice.who(event.seat), cards=cards)


def hand(view: View, voice: Voice) -> list[str]:
    cards = voice.all_of(str(card) for card in view.hand if card != view.bid)
    return [voice.say("Your cards: {cards}.", cards=cards)] if cards else []


def how_to_play(voice: Voice) -> str:
    return voice.say("All play a card face down. The highest takes their sum.")


def headline(view: View, voice: Voice) -> str:
    return voice.say_count("{count} round left", "{count} rounds left", view.rounds_left)


def option(key: str, voice: Voice) -> tuple[str, str]:
    return voice.say("Rounds"), voice.say("How many cards each player is dealt.")
