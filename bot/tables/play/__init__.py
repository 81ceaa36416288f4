"""A running game: moves, undo, plans, what each person sees, and the result."""
