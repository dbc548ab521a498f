"""The recap of a finished game, and its statistics."""
