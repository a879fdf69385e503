"""exports.py LIST LIBRARY...: the libraries export just the listed names, and all begin with hd_.

A name may be added to the list, but never taken from it.
"""
import subprocess
import sys
from pathlib import Path

listed = set(Path(sys.argv[1]).read_text().splitlines())
found = set()
for library in sys.argv[2:]:
    symbols = subprocess.check_output(["nm", "-D", "--defined-only", "-j", library], text=True)
    found |= {f"{Path(library).name.split('.')[0]} {name}" for name in symbols.split()}

problems = [f"no longer exported: {line}" for line in listed - found]
problems += [f"not in {sys.argv[1]}: {line}" for line in found - listed]
problems += [f"does not begin with hd_: {line}" for line in found if " hd_" not in line]
sys.exit("\n".join(sorted(problems)) or None)
