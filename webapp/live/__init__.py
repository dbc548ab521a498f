"""WebSockets, and how a stored change reaches them."""
