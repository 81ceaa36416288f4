"""What outlives a table: people, servers' settings and results."""
