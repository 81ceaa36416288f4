"""Playing many games between computer players, without Discord or a database."""
