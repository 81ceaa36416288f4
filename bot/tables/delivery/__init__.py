"""The database's side of sending messages: what to send next, and how it went."""
