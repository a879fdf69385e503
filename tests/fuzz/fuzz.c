#include "fuzz.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    memcpy(text, data, size);
    begin_test();
    try_input(text, size);
    assert_valid();
    end_world();
    free(text);
    assert_int_equal(memory.live_bytes, 0);
    return 0;
}
