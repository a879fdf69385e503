"""Checks the JSON Schema with an independent validator. Usage: schema.py HERALD"""
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import jsonschema


def herald(*words):
    return subprocess.run([sys.argv[1], *words], capture_output=True, text=True, check=True).stdout


schema = json.loads(herald("describe", "--schema"))
jsonschema.Draft7Validator.check_schema(schema)
validator = jsonschema.Draft7Validator(schema)


def scene(*components):
    return {"herald": 1, "objects": [{"children": [{"components": list(components)}]}]}


classes = [{"class": each["name"]} for each in json.loads(herald("describe", "--json"))["classes"]]
classes.remove({"class": "Unsaved"})
with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "all.json")
    Path(folder, "map.tmx").write_text('<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>')
    classes[classes.index({"class": "Tilemap"})]["file"] = "map.tmx"
    path.write_text(json.dumps(scene(*classes)))
    herald("run", path, "--frames", "0", "--save", path)
    saved = json.loads(path.read_text())
validator.validate(saved)
validator.validate(scene({"class": "Tween", "from": [1, 2], "to": 3}))
if len(saved["objects"][0]["children"][0]["components"]) != len(classes):
    sys.exit("the save lacks a class")
for wrong in ({"class": "Movr"}, {"class": "Mover", "velocity": [1, 2]}, {"class": "Timer", "repeats": 1}, {}):
    if validator.is_valid(scene(wrong)):
        sys.exit(f"the schema accepts {wrong}")
