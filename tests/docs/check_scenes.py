"""Runs `herald check` on each JSON block of a page. Usage: check_scenes.py HERALD PAGE.md"""
import re
import subprocess
import sys
from pathlib import Path

blocks = re.findall(r"^```json\n(.*?)^```", Path(sys.argv[2]).read_text(), re.M | re.S)
if not blocks:
    sys.exit("the page has no JSON")
for block in blocks:
    subprocess.run([sys.argv[1], "check", "/dev/stdin"], input=block, text=True, check=True)
