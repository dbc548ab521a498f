"""The web app, and the command that serves everything."""
