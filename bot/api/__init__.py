"""The connection to the Bot API: the client, its retries, and finding out whether Telegram works."""
