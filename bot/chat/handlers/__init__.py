"""One file for each command or family of buttons. A handler asks the tables, and answers."""
