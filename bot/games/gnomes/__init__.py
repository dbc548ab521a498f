"""Dungeons, G'nomes & Coffee in Telegram: its renderer, buttons and templates."""
