"""What people do with a game: lobby, moves, plans, clocks, results. No Discord here.

Each action is a plain function of a `TableSession` and a `Caller`. `TableService` runs it in a
transaction, which then carries the game on and saves it.
"""
