"""Drives gdb with the shipped script. Usage: debugger.py GDB SCRIPT PROGRAM SOURCE"""
import subprocess
import sys
from pathlib import Path

gdb, script, program, source = sys.argv[1:]
lines = Path(source).read_text().splitlines()
cold, warm = (
    next(number for number, line in enumerate(lines, 1) if f"/* {word} */" in line)
    for word in ("cold", "warm")
)
steps = [
    (f"source {script}", ""),
    (f"tbreak debugged.c:{cold}", ""),
    ("run", ""),
    ("print ninja", '= object #1 "ninja" (Health)'),
    ("call hd_dump(ninja)", ""),
    ("print ghost", "= object #2 (destroyed)"),
    ("hd-step", "hd_body_of_Health_takeDamage"),
    ("print *msg", "{amount = 5}"),
    (f"tbreak debugged.c:{warm}", ""),
    ("continue", ""),
    ("hd-step", "hd_body_of_Health_takeDamage"),
    ("print *msg", "{amount = 7}"),
    ("break hd_on_any_error", ""),
    ("continue", "hd_on_any_error"),
    ("print error->message", "does not respond to 'fly'"),
]
commands = [word for command, _ in steps for word in ("-ex", command)]
output = subprocess.run(
    [gdb, "-batch", "-nx", *commands, program], capture_output=True, text=True, check=False
)
if "Health [logic]: takeDamage" not in output.stderr:
    sys.exit(f"hd_dump printed no description\n{output.stdout}{output.stderr}")
rest = output.stdout
for command, expected in steps:
    if expected not in rest:
        sys.exit(f"`{command}` should show {expected}\n{output.stdout}{output.stderr}")
    rest = rest[rest.index(expected) + len(expected) :]
