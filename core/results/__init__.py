"""Recaps, ratings, statistics and pictures of finished games."""
