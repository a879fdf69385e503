"""abi.py [--update] HEADER_FOLDER...: compares what compiled programs rely on with abi.xml.

abidiff sees a probe with one variable for each public function, type and constant. That covers what
no exported function mentions, such as a component's struct, and leaves the private structs out.
abi.xml is the last release, and --update is only for making the next one. Additions pass, and so do
fields after the end of a struct that is passed with its size or that only Herald allocates.
"""
import re
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as xml
from pathlib import Path

BASELINE = Path(__file__).resolve().with_name("abi.xml")
MAY_GROW = r"hd_(world|class|attach|binding|connection|load|monitor|save|query)_desc|hd_signature|hd_gate|hd_run_"
folders = [Path(word).resolve() for word in sys.argv[1:] if word != "--update"]
compiler = ["gcc", "-std=c11", *(f"-I{folder}" for folder in folders)]


def as_released(text: str) -> str:
    """Cuts off the fields that have been added, each of which must lie beyond the released size."""
    # These fill the padding of a slot and a table, which only Herald writes; frozen.c shows that nothing moved.
    text = text.replace("uint8_t birth[3];", "").replace("uint64_t roster;", "")
    for struct in xml.parse(BASELINE).iter("class-decl"):
        name, fields = struct.get("name"), [field.get("name") for field in struct.iter("var-decl")]
        if not fields or not re.fullmatch(MAY_GROW, name):
            continue
        found = re.search(rf"struct {name} {{[^}}]*?\b{fields[-1]}\b[^;]*;([^}}]*)", text)
        assert found, f"{name} has lost its field {fields[-1]}"
        # A program's padding is not zeroed, so a field that lies in it must be left unused.
        added = re.search(r"(?:\(\*)?(\w+)(?<!_)[);,]", found[1])
        if added:
            test = f'_Static_assert(offsetof(struct {name}, {added[1]}) * 8 >= {struct.get("size-in-bits")}, "in padding");'
            subprocess.run([*compiler, "-fsyntax-only", "-xc", "-"], input=includes() + test, text=True, check=True)
        text = text[:found.start(1)] + text[found.end(1):]
    return text


def includes() -> str:
    return "".join(f"#include <{header.relative_to(folder)}>\n" for folder in folders
                   for header in sorted(folder.rglob("*.h")) if "detail" not in header.parts)


def probe_source():
    text = subprocess.check_output([*compiler, "-E", "-P", "-xc", "-"], input=includes(), text=True)
    functions = re.findall(r'visibility\("default"\)\)\)[^;(]*?\b(hd_\w+)\(', text)
    types = [f"struct {name}" for name in re.findall(r"\bstruct (hd_\w+) \{", text)]
    types += re.findall(r"\} (hd_message_for_\w+);", text)
    constants = [name for body in re.findall(r"\benum \w* ?\{(.*?)\}", text, re.DOTALL)
                 for name in re.findall(r"(?:^|,)\s*(HD_\w+)", body)]
    assert functions and types and constants
    lines = [f"__typeof__({name}) *function_{name};" for name in sorted(set(functions))]
    lines += [f"{name} *type_{name.split()[-1]};" for name in sorted(set(types))]
    lines += ["enum constants {", *(f"value_of_{name} = {name}," for name in sorted(set(constants))), "} constants;"]
    return (text if "--update" in sys.argv else as_released(text)) + "\n".join(lines)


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
