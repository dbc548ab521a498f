"""Sheriff of Nottingham in Telegram: its renderer, buttons and templates."""
