/* A recording is either refused with its line, or is a list of known buttons in order. */
#include "../../demo/recording.h"
#include "fuzz.h"

#include <stdlib.h>

void try_input(char *text, size_t size) {
    FILE *file = fmemopen(text, size, "r");
    if (!file) return;
    recording tape;
    if (read_recording(world, file, "tape", &tape)) {
        uint64_t step = 0;
        for (const change *each = tape.changes; each && each < tape.changes + tape.count;
             step = each++->step) {
            assert_true(step <= each->step && each->step <= tape.last_step);
            assert_true(hd_button_name(each->button) && each->value >= 0 && each->value <= 1);
        }
    } else {
        expect_error(HD_ERROR_SYNTAX, "tape:");
    }
    free(tape.changes);
    (void)fclose(file);
}
