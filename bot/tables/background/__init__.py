"""Work that nobody asks for: due times and computer players."""
