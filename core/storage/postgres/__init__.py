"""What is particular to PostgreSQL: its connections, and the messages between servers that share it."""
