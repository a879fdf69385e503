"""Joins the C blocks of a page into one program. Usage: extract.py PAGE.md OUT.c

A page with a `main` must show what it prints, in a `text` block after "It prints:". A page without
one is only compiled and linked.
"""
import re
import sys
from pathlib import Path

page, out = map(Path, sys.argv[1:])
text = page.read_text()
program = ""
for block in re.finditer(r"^```c\n(.*?)^```", text, re.M | re.S):
    line = text.count("\n", 0, block.start(1)) + 1
    program += f'#line {line} "{page.name}"\n{block[1]}'
if not program:
    sys.exit(f"{page} has no C")
output = re.search(r"It prints:\n\n```text\n(.*?)^```", text, re.M | re.S)
if "int main(" not in program:
    program += "int main(void) { return 0; }\n"
lines = output[1].splitlines() if output else []
out.write_text(program + "/* Output:\n" + "".join(f" * {line}\n" for line in lines) + " */\n")
