"""The `nottingham` command and its subcommands."""
