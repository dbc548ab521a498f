"""Alembic's revisions of the schema, and the functions that apply them."""
