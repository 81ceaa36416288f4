"""Who sits where, and what the players decide about their table."""
