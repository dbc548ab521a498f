"""The picture of a game's final scores."""
