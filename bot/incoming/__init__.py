"""Updates in: how they arrive, and what commands, taps and service messages do."""
