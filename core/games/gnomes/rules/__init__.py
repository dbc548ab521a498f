"""How a move or a timeout changes a meeting."""
