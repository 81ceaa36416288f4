"""Choosing moves from one seat's view: computer players and plans."""
