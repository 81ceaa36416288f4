"""Declaring, translating and syncing slash commands."""
