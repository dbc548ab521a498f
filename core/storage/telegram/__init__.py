"""What the bot stores about groups, subscriptions and updates."""
