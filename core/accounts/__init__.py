"""People, their tokens, and erasing a person who asks to be forgotten."""
