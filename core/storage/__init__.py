"""All SQL, behind functions that take and return plain values."""
