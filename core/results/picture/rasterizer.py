"""A program that reads an SVG and writes a PNG. Its arguments are the paths of the fonts.

It imports nothing but the renderer, so that it starts in a few milliseconds.
"""

import sys

from resvg_py import svg_to_bytes

if __name__ == "__main__":
    svg = sys.stdin.buffer.read().decode()
    sys.stdout.buffer.write(svg_to_bytes(svg, skip_system_fonts=True, font_files=sys.argv[1:]))
