"""The cards, the state and the events, and what each audience may know of them."""
