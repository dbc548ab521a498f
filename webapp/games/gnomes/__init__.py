"""Dungeons, G'nomes & Coffee in the browser: its board, templates, styles, script and art."""
