"""A build: what may be built, the ways to pay for it, and its entering a city."""

from collections import Counter

from bot.engine import Move, Seat
from bot.games.citadels.rules import events, moves
from bot.games.citadels.rules.components import Building, Character, Colour, District
from bot.games.citadels.rules.play import Play
from bot.games.citadels.rules.public import Phase, Player, Public, Site, Turn

_TRADER, _WIZARD, _CARDINAL = Character.TRADER, Character.WIZARD, Character.CARDINAL
_STABLES, _FRAMEWORK = District.STABLES, District.FRAMEWORK
_NECROPOLIS, _DEN = District.NECROPOLIS, District.THIEVES_DEN


def outside_limit(character: Character, card: District) -> bool:
    return card is _STABLES or (character is _TRADER and card.colour is Colour.GREEN)


def within_limit(turn: Turn, card: District) -> bool:
    limit = turn.character.limit
    return turn.builds < limit or (limit > 0 and outside_limit(turn.character, card))


def fits_city(table: Public, seat: Seat, character: Character, card: District) -> bool:
    if character is _WIZARD:
        return table.players[seat].has_room_for(card)
    return table.may_add(seat, card)


def ways(table: Public, card: District, funds: int, spare: int) -> list[Move]:
    """Each way to build a card, the limit aside. `spare` counts the other cards in hand."""
    turn = table.acting
    player = table.players[turn.seat]
    if not table.uniques:  # the classic edition has one way, and the search asks very often
        fits = card not in player.city or table.settings.allow_duplicates
        return [moves.BUILD[card]] if fits and card.cost <= funds else []
    if not fits_city(table, turn.seat, turn.character, card):
        return []
    short = player.price(card) - funds
    found = [moves.BUILD[card]] if short <= 0 else []
    if _FRAMEWORK in player.city:
        found.append(moves.build(card, moves.FRAMEWORK))
    if card is _NECROPOLIS:
        found += [
            moves.build(card, moves.OVER, old.key)
            for old in dict.fromkeys(player.buildings)
            if table.stays_complete(turn.seat, old, card)
        ]
    if card is _DEN and spare >= max(1, short):
        found.append(moves.build(card, moves.IN_CARDS))
    if turn.character is _CARDINAL and not turn.power_used and 0 < short <= spare:
        lenders = (seat for seat in table.others(turn.seat) if table.players[seat].coins >= short)
        found += [moves.build(card, moves.FROM, moves.seat_word(seat)) for seat in lenders]
    return found


def seems_possible(table: Public, funds: int) -> bool:
    """Whether the acting player might build, for all that the table knows of their hand."""
    turn = table.acting
    cards = table.players[turn.seat].cards
    if not table.revised:
        return funds > 0 and turn.builds_left > 0 and cards > 0
    if turn.character.earns_cards:
        cards += min(table.income_due(), table.deck)
    if not cards:
        return False
    if turn.builds_left <= 0 and turn.character is not _TRADER:
        unbuilt = [_STABLES] if _STABLES in table.uniques and table.owner(_STABLES) is None else []
    else:
        built = Counter([card for player in table.players for card in player.city])
        unbuilt = [card for card in dict.fromkeys(table.all_cards) if built[card] < card.copies]
    return any(within_limit(turn, card) and ways(table, card, funds, cards - 1) for card in unbuilt)


def begin(play: Play, move: Move, *, counted: bool = True) -> None:
    """Show a card from the hand, and settle it or ask for the cards that pay for it."""
    table, turn, player = play.table, play.turn, play.player
    card, way = table.card(move.args[0]), moves.way_of(move)
    play.state.remove(turn.seat, card)
    turn.builds += counted and not outside_limit(turn.character, card)
    turn.site = site = Site(card, turn.seat, player.price(card))
    if not way:
        _pay_coins(play, site.price)
    elif way == moves.FRAMEWORK:
        site.replaces = as_built(player, _FRAMEWORK)
    elif way == moves.OVER:
        site.replaces = table.building(move.args[2])
    else:
        site.lender = moves.seat_of(move.args[2]) if way == moves.FROM else None
        table.phase = Phase.PAY
        play.tell(events.Announced(turn.seat, card))


def as_built(player: Player, card: District) -> Building:
    """A purple district of a city, of which there is only one."""
    return Building(card, card in player.beautified)


def cards_to_pay(table: Public) -> tuple[int, int]:
    """The fewest and the most hand cards that settle the open build."""
    site = table.site
    short = site.price - table.funds()
    if site.lender is not None:
        return short, short
    return max(1, short), min(site.price, table.players[site.owner].cards)


def pay_cards(play: Play, cards: tuple[District, ...]) -> None:
    site, seat = play.table.site, play.seat
    if site.lender is None:
        play.tell(events.PaidInCards(seat, len(cards)), play.return_cards(cards))
        _pay_coins(play, site.price - len(cards))
        return
    play.turn.power_used = True
    play.transfer(site.lender, seat, len(cards))
    play.tell(events.BoughtCoins(seat, site.lender, len(cards)))
    play.hand_over(seat, site.lender, cards)
    _pay_coins(play, site.price)


def _pay_coins(play: Play, coins: int) -> None:
    play.pay(coins)
    play.table.site.paid = coins
    play.turn.spent += coins


def finish(play: Play) -> bool:
    """Put the settled card into its owner's city. Returns whether that completed the city."""
    table, turn, site = play.table, play.turn, play.table.site
    turn.site, table.round.built = None, True
    completes = play.enter(site.owner, Building(site.card), site.replaces)
    if site.replaces is not None:
        play.bury(site.replaces.card)
        play.tell(events.Sacrificed(site.owner, site.replaces.card))
    if site.owner == turn.seat:
        play.tell(events.Built(site.owner, site.card))
    if site.card is District.HAUNTED_CITY:
        table.haunted_city_round = table.round.number
    if not table.revised and not turn.builds_left:
        play.collect()
    return completes
