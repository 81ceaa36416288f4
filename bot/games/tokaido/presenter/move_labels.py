"""Each legal move as a choice: what it costs and what it brings, for this player, now."""

from msgspec.structs import replace

from bot.engine import Choice, Move, Voice, mark
from bot.games.tokaido.presenter import consequences, names, signs
from bot.games.tokaido.presenter.card_texts import FIGURES, effect
from bot.games.tokaido.rules import moves, prices, scoring
from bot.games.tokaido.rules.components import (
    BATHHOUSE_POINTS,
    KIND,
    LEGENDS,
    MEAL_POINTS,
    PANORAMA_PARTS,
    SPRINGS,
    STARTING_COINS,
    Activity,
    Amulet,
    Calligraphy,
    Dish,
    Encounter,
    Stop,
    Traveller,
)
from bot.games.tokaido.rules.public import Phase
from bot.games.tokaido.rules.road import END
from bot.games.tokaido.rules.view import View

# For each stop, a form that fits half a row of buttons, and a fuller one.
_STOPS = {
    Stop.INN: (names.STOPS[Stop.INN], mark("Inn: a meal for +{meal_points}")),
    Stop.VILLAGE: (names.STOPS[Stop.VILLAGE], mark("Village: see {on_sale} souvenirs")),
    Stop.FARM: (mark("Farm +{farm_coins}🪙"),) * 2,
    Stop.SPRING: (mark("Spring +{least}–{most}"), mark("Hot spring: +{least} or +{most}")),
    Stop.TEMPLE: (names.STOPS[Stop.TEMPLE], mark("Temple: +1 for each coin given")),
    Stop.ENCOUNTER: (names.STOPS[Stop.ENCOUNTER], mark("Encounter: points, coins or a gift")),
}
_ACTIVITIES = {
    Activity.SOUVENIRS: mark("See {on_sale} souvenirs"),
    Activity.LEGEND: mark("Buy a legendary object"),
    Activity.WORK: mark("Work for {farm_coins} coins"),
    Activity.GAMBLE: mark("Stake {gaming_stake} coins, win 0 to {jackpot}"),
    Activity.CHERRY: mark("Cherry tree: +{cherry_points} and {cherry_coins} coin"),
    Activity.SPRING: mark("Hot spring: +{least} or +{most}"),
    Activity.BATHHOUSE: mark("Bathhouse, {bathhouse_price} coin: +{bath}"),
    Activity.AMULET: mark("Buy an amulet for {secret_price} coin"),
    Activity.ENCOUNTER: mark("Draw an encounter"),
    Activity.CALLIGRAPHY: mark("Buy calligraphy for {secret_price} coin"),
}
_PASSES = {
    Phase.ACTIVITY: mark("Do no more here"),
    Phase.SOUVENIRS: mark("Buy nothing"),
    Phase.VITALITY: mark("No extra turn"),
    Phase.BET: mark("Do not bet"),
    Phase.FREE_MEAL: mark("Refuse and see the menu"),
    Phase.MEAL: mark("No second dish"),
}
_AMULETS = {
    Amulet.VITALITY: mark("Vitality: take another turn"),
    Amulet.FORTUNE: mark("Fortune: roll for 0 to {die_most} coins"),
    Amulet.HEALTH: mark("Health: do both"),
    Amulet.FRIENDSHIP: mark("Friendship: share a space…"),
    Amulet.HOSPITALITY: mark("Hospitality: eat for free…"),
    Amulet.DEVOTION: mark("Devotion: pay as a donation…"),
}
_SHOPS = {Phase.AMULET: mark("Amulets…"), Phase.CALLIGRAPHY: mark("Calligraphy…")}


def button(view: View, move: Move, voice: Voice) -> Choice:
    """A move in few words. The panel explains the signs that may end its label."""
    if move.verb == "go":
        return _stop_button(view, move, voice)
    choice = plain(view, move, voice)
    if is_usual_meal(view, move):
        dish = Dish(move.args[0])
        coins = names.coins(prices.meal_price(view.player, dish), voice)
        return Choice(voice.say("{name}, {coins}", name=names.card(dish, voice), coins=coins), move)
    if move.verb == "buy" and len(basket := moves.basket_of(move)) > 1:
        kinds = "".join(signs.KIND[KIND[item]] for item in basket)
        choice = Choice(_priced(kinds, *basket_value(view, move), voice), move)
    if consequences.spends_meal_money(view, move):
        return replace(choice, label=f"{choice.label} {signs.WARNING}")
    return choice


def in_full(view: View, move: Move, voice: Voice) -> Choice:
    """A move for a menu, whose detail starts with what follows from it."""
    choice = plain(view, move, voice)
    if follows := outcome(view, move, voice):
        sign = f"{signs.WARNING} " if consequences.spends_meal_money(view, move) else ""
        detail = " · ".join(filter(None, [f"{sign}{follows.capitalize()}", choice.detail]))
        return replace(choice, detail=detail)
    return choice


def outcome(view: View, move: Move, voice: Voice) -> str:
    """What a player must not overlook about a move, if there is anything."""
    if move == moves.GO[END]:
        return ending(view, voice)
    if move.verb == "go" and consequences.moves_again(view, int(move.args[0])):
        return voice.say("you move again")
    if consequences.spends_meal_money(view, move):
        return voice.say("leaves no coin for a meal")
    return ""


def ending(view: View, voice: Voice) -> str:
    is_last = consequences.ends_game(view)
    return voice.say("ends the game") if is_last else voice.say("ends your journey")


def amulet_use(amulet: Amulet, voice: Voice) -> str:
    return voice.say(_AMULETS[amulet], **FIGURES)


def shop_prompt(view: View, voice: Voice) -> str:
    return voice.say(_SHOPS.get(view.table.phase, mark("Buy a legendary object…")))


def plain(view: View, move: Move, voice: Voice) -> Choice:
    """What a move costs and brings, with the name of every card."""
    word = move.args[0] if move.args else ""
    match move.verb:
        case "go":
            choice = stop_in_full(view, int(word), move, voice)
            is_hungry = consequences.goes_hungry(view, move)
            return replace(choice, label=_hungry_inn(int(word), voice)) if is_hungry else choice
        case "neutral":
            stop = view.table.road.stops[int(word)]
            return Choice(names.space(int(word), stop, voice), move, sign=signs.STOP[stop])
        case "pick":
            coins = names.coins(STARTING_COINS[Traveller(word)], voice)
            label = voice.say("{name}, {coins}", name=names.card(word, voice), coins=coins)
            return Choice(label, move, effect(Traveller(word), voice), signs.TRAVELLER)
        case "choose":
            return _activity(view, move, voice)
        case "donate":
            return Choice(_donation(view, int(word), voice), move, sign=signs.STOP[Stop.TEMPLE])
        case "buy":
            return _purchase(view, move, voice)
        case "eat":
            return _meal(view, move, voice)
        case "keep":
            detail = effect(Encounter(word), voice)
            return Choice(names.card(word, voice), move, detail, signs.STOP[Stop.ENCOUNTER])
        case "paint":
            return Choice(_next_part(view, Stop(word), voice), move, sign=signs.STOP[Stop(word)])
        case "use":
            return Choice(amulet_use(Amulet(word), voice), move, sign=signs.AMULET)
        case "bet":
            label = voice.say("Stake {jirocho_stake} coin, win 0 to {die_most}", **FIGURES)
            return Choice(label, move, sign=signs.ACTIVITY[Activity.GAMBLE])
    return Choice(_pass(view, move, voice), move)


def _stop_button(view: View, move: Move, voice: Voice) -> Choice:
    position = int(move.args[0])
    choice = stop_in_brief(view, position, move, voice)
    is_hungry = consequences.goes_hungry(view, move)
    label = _hungry_inn(position, voice) if is_hungry else choice.label
    if position == END:
        form = mark("{label}, {outcome}") if is_hungry else mark("{label}: {outcome}")
        label = voice.say(form, label=label, outcome=ending(view, voice))
    elif consequences.moves_again(view, position):
        label = f"{label} {signs.AGAIN}"
    return replace(choice, label=label)


def _hungry_inn(position: int, voice: Voice) -> str:
    return voice.say("{position} Inn: no meal", position=position)


def stop_in_brief(view: View, position: int, move: Move, voice: Voice) -> Choice:
    """A stop for a button."""
    stop = view.table.road.stops[position]
    label = f"{position} {_gain(view, stop, voice, in_full=False)}"
    return Choice(label, move, sign=signs.STOP[stop])


def stop_in_full(view: View, position: int, move: Move, voice: Voice) -> Choice:
    """A stop for a menu, with what Crossroads adds to it as the detail."""
    stop = view.table.road.stops[position]
    label = f"{position} {_gain(view, stop, voice, in_full=True)}"
    other = consequences.other_activity(view, stop)
    detail = voice.say("Or: {other}.", other=_say(view, _ACTIVITIES[other], voice)) if other else ""
    return Choice(label, move, detail, signs.STOP[stop])


def _gain(view: View, stop: Stop, voice: Voice, *, in_full: bool) -> str:
    if stop not in PANORAMA_PARTS:
        return _say(view, _STOPS[stop][in_full], voice)
    if stop in view.player.unfinished():
        points = prices.panorama_points(view.table, view.player, stop)
        return _next_part(view, stop, voice) if in_full else f"{names.stop(stop, voice)} +{points}"
    if view.table.cherry_trees:
        return _say(view, _ACTIVITIES[Activity.CHERRY], voice)
    return voice.say("{panorama}: finished", panorama=names.stop(stop, voice))


def _say(view: View, message: str, voice: Voice) -> str:
    bonus = prices.old_age_bonus(view.player)
    return voice.say(
        message,
        on_sale=min(FIGURES["souvenirs_shown"], len(view.table.souvenirs)),
        least=min(SPRINGS) + bonus,
        most=max(SPRINGS) + bonus,
        bath=BATHHOUSE_POINTS + bonus,
        jackpot=FIGURES["gaming_stake"] * FIGURES["die_most"],
        **FIGURES,
    )


def _next_part(view: View, panorama: Stop, voice: Voice) -> str:
    return voice.say(
        "{panorama}, part {part}: +{points}",
        panorama=names.stop(panorama, voice),
        part=view.player.panoramas[panorama] + 1,
        points=prices.panorama_points(view.table, view.player, panorama),
    )


def _activity(view: View, move: Move, voice: Voice) -> Choice:
    activity = Activity(move.args[0])
    if activity is Activity.PANORAMA:
        stop = view.table.stop_of(view.me)
        return Choice(_next_part(view, stop, voice), move, sign=signs.STOP[stop])
    return Choice(_say(view, _ACTIVITIES[activity], voice), move, sign=signs.ACTIVITY[activity])


def _priced(name: str, price: int, points: int, voice: Voice) -> str:
    if not price:
        return voice.say("{name}, free: +{points}", name=name, points=points)
    coins = names.coins(price, voice)
    return voice.say("{name}, {coins}: +{points}", name=name, coins=coins, points=points)


def _devoted(move: Move, price: int) -> int:
    return price if moves.amulet_of(move) is Amulet.DEVOTION else 0


def basket_value(view: View, move: Move) -> tuple[int, int]:
    """What a purchase of souvenirs or of a legendary object costs, and what it scores."""
    basket = moves.basket_of(move)
    costs = prices.basket_costs(view.player, basket)
    return sum(costs), prices.basket_points(view.player, basket) + _devoted(move, max(costs))


def _donation(view: View, coins: int, voice: Voice) -> str:
    totals = scoring.donations(view.table)
    totals[view.me] += coins
    rank = len({total for total in totals if total >= totals[view.me]})
    return voice.say("Donate {coins}: +{coins}, rank {rank}", coins=coins, rank=rank)


def _purchase(view: View, move: Move, voice: Voice) -> Choice:
    word = move.args[0]
    if view.table.phase in (Phase.AMULET, Phase.CALLIGRAPHY):
        is_amulet = view.table.phase is Phase.AMULET
        coins = names.coins(FIGURES["secret_price"], voice)
        label = voice.say("{name}, {coins}", name=names.card(word, voice), coins=coins)
        detail = effect(Amulet(word) if is_amulet else Calligraphy(word), voice)
        return Choice(label, move, detail, signs.AMULET if is_amulet else signs.CALLIGRAPHY)
    basket, (price, points) = moves.basket_of(move), basket_value(view, move)
    label = _priced(names.cards(basket, voice), price, points, voice)
    if basket[0] in LEGENDS:
        return Choice(label, move, effect(KIND[basket[0]], voice), signs.KIND[KIND[basket[0]]])
    left = names.coins(view.player.coins - price, voice)
    sign = signs.SOUVENIR if len(basket) > 1 else signs.KIND[KIND[basket[0]]]
    is_warned = consequences.spends_meal_money(view, move)
    return Choice(
        label, move, "" if is_warned else voice.say("Leaves you {coins}.", coins=left), sign
    )


def _meal(view: View, move: Move, voice: Voice) -> Choice:
    dish = Dish(move.args[0])
    is_free = view.free_meal or moves.amulet_of(move) is Amulet.HOSPITALITY
    price = 0 if is_free else prices.meal_price(view.player, dish)
    points = prices.meal_points(view.player, dish) + _devoted(move, price)
    return Choice(_priced(names.card(dish, voice), price, points, voice), move, sign=signs.MEAL)


def is_usual_meal(view: View, move: Move) -> bool:
    """Whether a move buys a meal for the usual points, which the panel says once for all."""
    if move.verb != "eat" or view.free_meal or moves.amulet_of(move):
        return False
    return prices.meal_points(view.player, Dish(move.args[0])) == MEAL_POINTS


def _pass(view: View, move: Move, voice: Voice) -> str:
    table = view.table
    if consequences.goes_hungry(view, move):
        return voice.say("Refuse and go hungry") if view.free_meal else voice.say("Go hungry")
    in_village = table.phase is Phase.SOUVENIRS or (
        table.phase is Phase.ACTIVITY and table.stop_of(view.me) is Stop.VILLAGE
    )
    if in_village and table.settings.village_toll and not table.turn.purchases:
        return voice.say("Buy nothing, toll {village_toll} coin", **FIGURES)
    return voice.say(_PASSES[table.phase])
