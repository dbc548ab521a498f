"""What each viewer of a room sees and may do."""
