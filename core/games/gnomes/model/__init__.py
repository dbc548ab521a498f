"""The café, the dice, the state and the events."""
