/* Each target defines `try_input`, and fails by an assertion, a sanitizer or a leak. */
#ifndef HERALD_FUZZ_H
#define HERALD_FUZZ_H

#include "testing.h"

/* `text` has a terminator after its `size` bytes. There is a fresh `world`. */
void try_input(char *text, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
