"""The data of the game: the café, dice, orders, state, events and view. The state and events are stored."""
