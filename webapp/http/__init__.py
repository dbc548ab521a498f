"""What every HTTP endpoint shares: bodies, errors, and limits on requests and connections."""
