"""Takes updates from Telegram, by polling or by webhook, and hands them to the handlers."""
