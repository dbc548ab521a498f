"""The data of the game: cards, state, events and views, and the rules of who may know what."""
