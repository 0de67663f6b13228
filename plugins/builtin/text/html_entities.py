"""Writes HTML5's named character references, sorted, as initialisers for html.cpp."""

import sys
from html.entities import html5

with open(sys.argv[1], "w", encoding="ascii") as table:
    for name, text in sorted(html5.items()):
        escaped = "".join(f"\\x{byte:02x}" for byte in text.encode())
        print(f'{{"{name}", "{escaped}"}},', file=table)
