"""Tables where people play."""
