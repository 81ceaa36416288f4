"""What a server does around its tables: game nights and leagues. No Discord."""
