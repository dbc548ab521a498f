"""Reads the terms of a bribe or a price as people type them."""
