"""abi.py [--update] HEADER_FOLDER...: compares what compiled programs rely on with abi.xml.

abidiff sees a probe with one variable for each public function, type and constant. That covers what
no exported function mentions, such as a component's struct, and leaves the private structs out.
Additions pass. After one, or a field at the end of a descriptor, --update records the new state.
"""
import re
import subprocess
import sys
import tempfile
from pathlib import Path

BASELINE = Path(__file__).resolve().with_name("abi.xml")
folders = [Path(word).resolve() for word in sys.argv[1:] if word != "--update"]
compiler = ["gcc", "-std=c11", *(f"-I{folder}" for folder in folders)]


def probe_source():
    includes = "".join(f"#include <{header.relative_to(folder)}>\n" for folder in folders
                       for header in sorted(folder.rglob("*.h")) if "detail" not in header.parts)
    text = subprocess.check_output([*compiler, "-E", "-P", "-xc", "-"], input=includes, text=True)
    functions = re.findall(r'visibility\("default"\)\)\)[^;(]*?\b(hd_\w+)\(', text)
    types = [f"struct {name}" for name in re.findall(r"\bstruct (hd_\w+) \{", text)]
    types += re.findall(r"\} (hd_message_for_\w+);", text)
    constants = [name for body in re.findall(r"\benum \w* ?\{(.*?)\}", text, re.DOTALL)
                 for name in re.findall(r"(?:^|,)\s*(HD_\w+)", body)]
    assert functions and types and constants
    lines = [f"__typeof__({name}) *function_{name};" for name in sorted(set(functions))]
    lines += [f"{name} *type_{name.split()[-1]};" for name in sorted(set(types))]
    lines += ["enum constants {", *(f"value_of_{name} = {name}," for name in sorted(set(constants))), "} constants;"]
    return includes + "\n".join(lines)


def build(source, folder):
    Path(folder, "probe.c").write_text(source)
    subprocess.run([*compiler, "-g", "-O1", "-shared", "-fPIC", "probe.c", "-o", "probe.so"], cwd=folder, check=True)
    return Path(folder, "probe.so")


def differences(probe):
    done = subprocess.run(["abidiff", "--no-added-syms", "--no-show-locs", BASELINE, probe], capture_output=True, text=True)
    return done.stdout + done.stderr if done.returncode else None


with tempfile.TemporaryDirectory() as scratch:
    source = probe_source()
    if "--update" in sys.argv:
        subprocess.run(["abidw", "--no-corpus-path", "--no-comp-dir-path", "--no-show-locs", "--no-elf-needed",
                        "--type-id-style", "hash", "--out-file", BASELINE, build(source, scratch)], check=True)
    # abidiff passes in silence when it cannot see types, so it must first notice a planted break.
    assert differences(build("#pragma pack(1)\n" + source, scratch)), "abidiff sees no types"
    sys.exit(differences(build(source, scratch)))
