"""Whole pages, served over HTTP. There are no cookies, so a page's script signs in after it loads."""
