"""The people, chats and messages that a test acts through and reads."""
