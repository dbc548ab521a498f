"""Builds the messages that are neither a board nor a panel, such as help, rules and statistics."""
