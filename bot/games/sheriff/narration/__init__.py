"""The messages that tell a chat what happened in a game of Sheriff."""
