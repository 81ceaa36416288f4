"""Slash commands: one cog for each game, and a few for what all games share."""
