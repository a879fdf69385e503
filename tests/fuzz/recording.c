/* A recording is either refused with its line, or is a list of sound changes in order. */
#include "../../demo/recording.h"
#include "fuzz.h"

#include <math.h>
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
            if (each->kind == BUTTON_CHANGE)
                assert_true(hd_button_name(each->button) && each->value >= 0 && each->value <= 1);
            if (each->kind == ASPECT_CHANGE) assert_true(each->value > 0);
            assert_true(isfinite(each->value + each->pointer.x * 0 + each->pointer.y * 0));
        }
    } else {
        expect_error(HD_ERROR_SYNTAX, "tape:");
    }
    free(tape.changes);
    (void)fclose(file);
}
