"""The record of a finished meeting: its tale, and the counts for statistics."""
