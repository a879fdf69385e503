"""Herald for gdb. Load it with `source herald-gdb.py`.

`print ninja` shows the object, and `hd-step` goes from a send straight into its method. Both need
debug information, the first in libherald too. Neither runs any code in the program.
"""
import re

import gdb


def class_names(slot):
    composition = slot["table"]["composition"]
    for position in range(int(composition["count"])):
        index = int(composition["walk"][position])
        if slot["components"][index]:
            yield composition["members"][index]["storage"]["of_class"]["desc"]["name"].string()


def object_name(slot):
    details = slot["details"]
    if not details or not details["name"]:
        return ""
    text = details["name"]["text"].cast(gdb.lookup_type("char").pointer())
    return ' "%s"' % text.string(errors="replace")


class ObjectPrinter:
    def __init__(self, value):
        self.value = value

    def to_string(self):
        slot, number = self.value["slot_"], int(self.value["id_"])
        if not slot:
            return "nil"
        try:
            if int(slot["id"]) != number:
                return "object #%d (destroyed)" % number
            classes = ", ".join(class_names(slot)) or "no components"
            return "object #%d%s (%s)" % (number, object_name(slot), classes)
        except gdb.error:
            return "object #%d" % number


def find_printer(value):
    return ObjectPrinter(value) if value.type.strip_typedefs().tag == "hd_object" else None


def bodies():
    """A body is often inlined, and then not listed, so its name is derived from its wrapper's."""
    listing = gdb.execute("info functions -q -n ^hd_\\(method\\|hook\\|body_of\\)_", to_string=True)
    names = set(re.findall(r"\bhd_body_of_\w+", listing))
    names.update("hd_body_of_" + name for name in re.findall(r"\bhd_method_(\w+)\(", listing))
    names.update(
        "hd_hook_body_" + name for name in re.findall(r"\bhd_hook_(?!body_)(\w+_catch_all)\(", listing)
    )
    return names


def arguments(frame):
    values = [symbol.value(frame) for symbol in frame.block() if symbol.is_argument][:3]
    return [int(value["id_"] if find_printer(value) else value) for value in values]


def finish_prologue():
    """In an unoptimised method of one line, gdb stops before the arguments have been stored. They
    have been when they equal those of the wrapper that called it."""
    try:
        for _ in range(32):
            frame = gdb.selected_frame()
            caller = frame.older()
            is_wrapped = caller and re.match("hd_(method|hook)_", caller.name() or "")
            if not is_wrapped or arguments(frame) == arguments(caller):
                return
            gdb.execute("stepi", to_string=True)
    except gdb.error:
        pass  # The program has ended, or the values are optimised out.


class StepIntoMethod(gdb.Command):
    """Run the current line, and stop in the first method or catch-all that it reaches."""

    def __init__(self):
        super().__init__("hd-step", gdb.COMMAND_RUNNING)

    def invoke(self, argument, from_tty):
        stops = [gdb.Breakpoint(name, internal=True) for name in bodies()]
        try:
            gdb.execute("next")
        finally:
            for stop in stops:
                stop.delete()
        finish_prologue()


gdb.pretty_printers.append(find_printer)
StepIntoMethod()
