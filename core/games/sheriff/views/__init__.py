"""What each seat sees and may do."""
