"""The rules: components, state, moves, events and views. No human language."""
