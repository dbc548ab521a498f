"""Sheriff of Nottingham in the browser: its board, templates, styles, script and art."""
