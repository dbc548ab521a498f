"""Keeps an outage of Telegram from costing players their turn."""
