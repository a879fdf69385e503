"""Runs `herald check` on each JSON block of a page. Usage: check_scenes.py HERALD PAGE.md"""
import re
import subprocess
import sys
import tempfile
from pathlib import Path

blocks = re.findall(r"^```json\n(.*?)^```", Path(sys.argv[2]).read_text(), re.M | re.S)
if not blocks:
    sys.exit("the page has no JSON")
with tempfile.TemporaryDirectory() as folder:
    Path(folder, "level.tmx").write_text('<map width="1" height="1" tilewidth="8" tileheight="8"/>')
    for block in blocks:
        Path(folder, "scene.json").write_text(block, encoding="utf-8")
        subprocess.run([sys.argv[1], "check", Path(folder, "scene.json")], check=True)
