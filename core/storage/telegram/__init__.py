"""What the bot stores about chats and updates."""
