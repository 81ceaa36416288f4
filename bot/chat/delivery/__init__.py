"""Sending what waits in the outbox to Discord."""
