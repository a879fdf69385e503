/* Runs a target on the files that are named, without libFuzzer. */
#include "fuzz.h"

#include <stdio.h>

int main(int argc, char **argv) {
    static uint8_t data[1 << 16];
    for (int at = 1; at < argc; at++) {
        FILE *file = fopen(argv[at], "rb");
        assert_non_null(file);
        const size_t size = fread(data, 1, sizeof data, file);
        (void)fclose(file);
        puts(argv[at]);
        LLVMFuzzerTestOneInput(data, size);
    }
    return argc < 2;
}
