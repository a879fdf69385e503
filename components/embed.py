"""Writes a file's bytes as the items of a C array. Usage: embed.py FILE OUT"""
import sys
from pathlib import Path

source: bytes = Path(sys.argv[1]).read_bytes()
rows: list[str] = ["".join(f"{byte}," for byte in source[at:at + 64]) for at in range(0, len(source), 64)]
Path(sys.argv[2]).write_text("\n".join(rows) + "\n")
