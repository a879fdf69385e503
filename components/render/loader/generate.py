"""Runs glad, and puts its output side by side, because meson cannot declare files in subfolders.

Usage: generate.py GLAD SOURCE HEADER
"""

import subprocess
import sys
import tempfile
from pathlib import Path

glad, source, header = sys.argv[1:]
with tempfile.TemporaryDirectory() as folder:
    options = "--quiet --reproducible --api gl:core=3.3 --extensions= --out-path".split()
    subprocess.run([glad, *options, folder, "c", "--header-only"], check=True)
    Path(header).write_text(Path(folder, "include/glad/gl.h").read_text())
Path(source).write_text(f'#define GLAD_GL_IMPLEMENTATION\n#include "{Path(header).name}"\n')
