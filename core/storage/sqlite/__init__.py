"""Everything that is particular to SQLite: its connections, files, lock and maintenance statements."""
