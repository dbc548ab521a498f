"""What the bot knows of the people and groups that it talks to."""
