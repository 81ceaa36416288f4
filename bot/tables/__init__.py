"""What people do with a game: lobby, moves, plans, clocks, results. No Discord here.

Each action is a plain function of a `Sitting`, which `transaction` opens, settles and saves.
`Desk` runs them from the event loop.
"""
