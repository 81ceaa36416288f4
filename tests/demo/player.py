"""Playing any game through the page, knowing only the kinds of the bot's controls."""

import random

MOVES = '[data-custom-id^="move:"]:enabled'
PLAY = '[data-custom-id^="play:"]'
RESULT = '.message:not(.private):has([data-custom-id^="rematch:"])'

# What a player would do next: nothing while a press is under way; else stop at the result, move
# in the newest panel, or answer a new ping.
_NEXT = f"""(answered) => {{
    if (document.querySelector("[aria-busy]")) return false;
    if (document.querySelector('{RESULT}')) return {{ over: true }};
    const panel = [...document.querySelectorAll(".message.private")].at(-1);
    const moves = [...(panel?.querySelectorAll('{MOVES}') ?? [])];
    if (moves.length) return {{ id: panel.dataset.id, moves: moves.map((move) => move.className) }};
    const call = [...document.querySelectorAll('.mentioned:not(.private):has({PLAY})')].at(-1);
    return call && call.dataset.id !== answered && {{ id: call.dataset.id }};
}}"""


class Player:
    """Presses at random, but mostly what the bot sets off as the thing to do."""

    def __init__(self, visitor, seed=0):
        self.page = visitor.page
        self.random = random.Random(seed)
        self.moves = 0
        self.answered = None

    async def next_step(self):
        found = await self.page.wait_for_function(_NEXT, arg=self.answered, polling=40)
        return await found.json_value()

    async def step(self):
        """Press one thing. False once the game is over."""
        step = await self.next_step()
        if step.get("over"):
            return False
        message = self.page.locator(f'.message[data-id="{step["id"]}"]')
        if "moves" not in step:
            self.answered = step["id"]
            await message.locator(PLAY).click()
            return True
        kinds = step["moves"]
        weights = [8 if "style-1" in kind or "style-3" in kind else 1 for kind in kinds]
        (chosen,) = self.random.choices(range(len(kinds)), weights)
        await message.locator(MOVES).nth(chosen).click()
        if "face" in kinds[chosen]:
            await self._choose_from_menu()
        self.moves += 1
        return True

    async def _choose_from_menu(self):
        sheet = self.page.locator(".sheet")
        options, done = sheet.get_by_role("option"), sheet.locator("footer button")
        count = await options.count()
        for number in self.random.sample(range(count), count):
            await options.nth(number).click()
            if not await done.count():
                return
            if await done.is_enabled():
                break
        await done.click()
