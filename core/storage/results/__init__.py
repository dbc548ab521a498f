"""Stores and fetches finished games, and the running totals that keep statistics quick."""
