"""What commands, messages, taps and changes of membership do."""
