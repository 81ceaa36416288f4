"""What a server does around its tables: game nights, leagues and the board. No Discord."""
