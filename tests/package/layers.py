"""layers.py SOURCE ARCHIVE: checks that the folders of runtime/src are layers.

A file may call, include and touch the world's parts of only its own folder and those before it.
Calls are read from the symbols of the object files in the static library.
"""
import re
import subprocess
import sys
from pathlib import Path

LAYERS = ["base", "types", "store", "send", "links", "objects", "top"]
CALLS_UPWARDS = {"hd_settle", "hd_settle_"}


def layer_of(path: Path) -> int:
    folder = path.parts[0]
    return LAYERS.index(folder if folder in LAYERS else "top")


def symbols_of(archive: str, source: Path) -> list[tuple[Path, str, bool]]:
    """Each file's external symbols, and whether it defines them."""
    files = {"src_" + "_".join(path.relative_to(source).parts): path.relative_to(source) for path in source.rglob("*.c")}
    listing = subprocess.check_output(["nm", "-A", "-g", "-P", archive], text=True)
    found = re.findall(r"(src_\w+\.c)\.o(?:bj)?\]?: (\w+) (\w)", listing)
    return [(files[name], symbol, kind != "U") for name, symbol, kind in found]


def wrong_calls(symbols: list[tuple[Path, str, bool]]) -> list[str]:
    homes = {symbol: path for path, symbol, is_defined in symbols if is_defined}
    return [f"{path} calls {symbol} of {homes[symbol]}" for path, symbol, _ in symbols
            if symbol in homes and symbol not in CALLS_UPWARDS and layer_of(homes[symbol]) > layer_of(path)]


def owners_of_parts(source: Path) -> dict[str, Path]:
    homes = {name: header.relative_to(source) for header in source.glob("*/state.h")
             for name in re.findall(r"\} (hd_\w+_state);", header.read_text())}
    return {field: homes[name] for name, field in re.findall(r"(hd_\w+_state) (\w+);", (source / "world.h").read_text())}


def wrong_uses(path: Path, text: str, owners: dict[str, Path]) -> list[str]:
    included = [Path(name) for name in re.findall(r'#include "(.+)"', text) if name != "world.h"]
    parts = set(re.findall(r"world->(\w+)\.", text))
    return ([f"{path} includes {header}" for header in included if layer_of(header) > layer_of(path)] +
            [f"{path} uses world->{part}" for part in sorted(parts) if layer_of(owners[part]) > layer_of(path)])


def main() -> None:
    source = Path(sys.argv[1])
    symbols = symbols_of(sys.argv[2], source)
    owners = {"gate": Path("base"), "hooks": Path("base"), **owners_of_parts(source)}

    planted = Path("base/memory.c")
    assert wrong_calls([*symbols, (planted, "hd_destroy", False)])
    assert len(wrong_uses(planted, '#include "send/walk.h"\nworld->links.serial', owners)) == 2

    faults = wrong_calls(symbols)
    for path in sorted(source.rglob("*.[ch]")):
        text = path.read_text()
        faults += wrong_uses(path.relative_to(source), text, owners)
        if not text.startswith("/* "):
            faults.append(f"{path} does not open with its purpose")
        if re.search(r"depth_left(\+\+|--| [-+]?= )", text) and path.name not in ("nesting.h", "world.c"):
            faults.append(f"{path} changes the depth itself; use hd_nest")
    sys.exit("\n".join(faults) or None)


main()
