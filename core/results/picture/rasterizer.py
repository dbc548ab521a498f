"""A program that reads an SVG and writes a PNG. Its arguments are the paths of the fonts.

It imports nothing but the renderer, so that it starts in a few milliseconds.
"""

import sys

from resvg_py import svg_to_bytes

STYLE = "symbol { overflow: visible }"
"""The renderer would otherwise draw each symbol on a layer of its own, only to clip it."""

if __name__ == "__main__":
    svg = sys.stdin.buffer.read().decode()
    png = svg_to_bytes(svg, skip_system_fonts=True, font_files=sys.argv[1:], style_sheet=STYLE)
    sys.stdout.buffer.write(png)
