"""Care of a SQLite database's files."""
