"""The pages of `/rules` on the bot itself, and the search through all help."""
