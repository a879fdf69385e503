"""generate.py FOLDER: writes the code that the benchmark needs in bulk.

mixed_cast.h and .c hold the mixed frame's classes, as components and with vtables of their own.
many_selectors.c and many_functions.c are compiled to be timed.
"""
import pathlib
import random
import sys

CLASSES, SELECTORS, METHODS, MANY = 30, 50, 10, 200
chance = random.Random(1)
answers = [sorted(chance.sample(range(SELECTORS), METHODS)) for _ in range(CLASSES)]


def mixed_header():
    yield '#include <herald/herald.h>'
    yield f'enum {{ CLASS_COUNT = {CLASSES}, SELECTOR_COUNT = {SELECTORS} }};'
    yield '#define EACH_SELECTOR(X) ' + ' '.join(f'X({s})' for s in range(SELECTORS))
    yield '#define EACH_CLASS(X) ' + ' '.join(f'X({c})' for c in range(CLASSES))
    yield 'typedef struct part part;'
    yield 'typedef void (*virtual_method)(part *self, long *sum);'
    yield 'struct part { const virtual_method *vtable; long calls; };'
    yield 'extern const virtual_method vtables[CLASS_COUNT][SELECTOR_COUNT];'
    yield 'extern const int amounts[CLASS_COUNT][SELECTOR_COUNT];'
    for s in range(SELECTORS):
        yield f'HD_EVENT(event{s}, (long *, sum));'
    for c in range(CLASSES):
        yield f'typedef struct {{ long calls, unused; }} Class{c};'
        yield f'HD_DECLARE_CLASS(Class{c});'


def mixed_bodies():
    yield '#include "mixed_cast.h"'
    yield 'static void ignore(part *self, long *sum) { (void)self, (void)sum; }'
    for c, own in enumerate(answers):
        for s in own:
            amount = 1 + c * SELECTORS + s
            yield f'HD_METHOD(Class{c}, event{s}) {{ self->calls++; *msg->sum += {amount}; }}'
            yield f'static void on{c}_{s}(part *self, long *sum) {{ self->calls++; *sum += {amount}; }}'
        yield f'HD_CLASS(Class{c}, HD_METHODS(Class{c}, {", ".join(f"event{s}" for s in own)}));'
    yield 'const virtual_method vtables[CLASS_COUNT][SELECTOR_COUNT] = {'
    for c, own in enumerate(answers):
        yield '{' + ', '.join(f'on{c}_{s}' if s in own else 'ignore' for s in range(SELECTORS)) + '},'
    yield '};'
    yield 'const int amounts[CLASS_COUNT][SELECTOR_COUNT] = {'
    for c, own in enumerate(answers):
        yield '{' + ', '.join(f'[{s}] = {1 + c * SELECTORS + s}' for s in own) + '},'
    yield '};'


def many_selectors():
    yield '#include <herald/herald.h>'
    for s in range(MANY):
        yield f'HD_SELECTOR(float, ask{s}, (float, amount), (int, kind));'
    yield '#ifdef SENDS'
    for s in range(MANY):
        yield f'float use{s}(hd_object object) {{ return hd_send(object, ask{s}, 1, 2) + 1; }}'
    yield '#endif'


def many_functions():
    yield 'typedef struct thing { const struct vtable *vtable; } thing;'
    yield 'struct vtable {'
    for s in range(MANY):
        yield f'float (*ask{s})(thing *self, float amount, int kind);'
    yield '};'
    for s in range(MANY):
        yield f'float use{s}(thing *object) {{ return object->vtable->ask{s}(object, 1, 2) + 1; }}'


for name, lines in [('mixed_cast.h', mixed_header), ('mixed_cast.c', mixed_bodies),
                    ('many_selectors.c', many_selectors), ('many_functions.c', many_functions)]:
    pathlib.Path(sys.argv[1], name).write_text('\n'.join(lines()) + '\n')
