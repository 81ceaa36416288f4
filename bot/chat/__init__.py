"""Discord: the router of presses, the panel, the table message and the courier.

Handlers take a `Visit`, ask `bot.tables`, and answer with a `Sheet`.
"""
