"""Writes a file's bytes as the items of a C array. Usage: embed.py FILE OUT"""
import sys
from pathlib import Path

source: bytes = Path(sys.argv[1]).read_bytes()
rows: list[str] = ["".join(f"{byte}," for byte in line) for line in source.splitlines(keepends=True)]
Path(sys.argv[2]).write_text("\n".join(rows) + "\n")
