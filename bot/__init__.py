"""Turnwise: whole board games in Discord."""
