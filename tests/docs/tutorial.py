"""Follows the tutorial, block by block. Usage: tutorial.py PAGE.md HERALD PKG_CONFIG_FOLDER COMPILER..."""
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

page, herald, pkg_config_folder = map(os.path.abspath, sys.argv[1:4])
os.environ["PKG_CONFIG_PATH"] = pkg_config_folder
game = None


def expect(wanted, stream):
    line = stream.readline().rstrip("\n")
    if not re.fullmatch(wanted, line):
        game.kill()
        sys.exit(f"expected '{wanted}', but got '{line}'\n{game.stderr.read()}")


def run_command(command):
    global game
    if command.startswith("cc "):
        subprocess.run(shlex.join(sys.argv[4:]) + " -Wall -Werror" + command[2:], shell=True, check=True)
    else:
        pipe = subprocess.PIPE
        game = subprocess.Popen([herald, *command.split()[1:], "--headless"], stdin=pipe, stdout=pipe, stderr=pipe, text=True, bufsize=1)


def converse(lines):
    for line in lines:
        if line.startswith("> "):
            print(line[2:], file=game.stdin)
        else:
            expect(re.escape(line), game.stdout)


def apply_changes(changes):
    for old, new in re.findall(r"^-(.*)\n((?:\+.*\n)+)", changes, re.M):
        (path,) = (each for each in map(Path, ("bob.c", "bob.json", "bob.lua")) if each.exists() and old in each.read_text())
        path.write_text(path.read_text().replace(old, re.sub(r"^\+", "", new, flags=re.M).rstrip("\n")))


def follow(text):
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", text, re.M | re.S):
        if language in ("c", "json", "lua"):
            Path("bob." + language).write_text(block)
        elif language == "sh":
            run_command(block.strip())
        elif language == "diff":
            apply_changes(block)
        else:
            converse(block.splitlines())


def quit_game():
    converse(["> quit"])
    errors = game.communicate()[1]
    if errors:
        sys.exit(errors)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    in_c, in_lua = Path(page).read_text().split("## The same in Lua")
    in_lua, going_back = in_lua.split("## Go back and fix it")
    follow(in_c)

    # Its last sentence.
    for words in (["check", "bob.json"], ["describe", "Bob"]):
        subprocess.run([herald, *words, "--module", "bob.so"], check=True)
    scene = Path("bob.json").read_text()
    Path("bob.json").write_text(scene.replace('"Bob"', '"Bobb"'))
    expect("herald: bob.json: .* no such class; did you mean 'Bob'.", game.stderr)
    Path("bob.json").write_text("{")
    expect("herald: bob.json:1:1: .*", game.stderr)
    Path("bob.so").write_bytes(Path("bob.so").read_bytes()[:5000])
    expect("herald: cannot reload bob.so: it is cut short.*", game.stderr)
    converse(["> step 5", "> get ball height", "0.5"])
    quit_game()

    Path("bob.json").write_text(scene)
    follow(in_lua)
    converse(["> step 5", '> lua herald.find("ball").Transform.position.x ~= 0', "true"])
    quit_game()

    follow(going_back)
    quit_game()
