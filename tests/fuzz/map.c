/* A map is either refused with an error, or can be asked, changed and stepped. */
#include <herald/components/loop.h>
#include <herald/components/tilemap.h>

#include "fuzz.h"
#include "process.h"

#include <unistd.h>

void try_input(char *text, size_t size) {
    if (access("fuzzed.tmx", F_OK) != 0) enter_scratch_folder();
    FILE *file = fopen("fuzzed.tmx", "wb");
    assert_true(file && fwrite(text, 1, size, file) == size && fclose(file) == 0);
    const hd_object level = hd_spawn(world);
    if (!hd_attach(level, hd_tilemap, .file = "fuzzed.tmx")) {
        assert_true(error_count() > 0);
        return;
    }
    hd_loop_frame(world, HD_STEP);
    for (int at = 0; at < 9; at++) {
        const uint32_t tile = hd_send(level, tileAt, NULL, at % 3, at / 3);
        (void)hd_send(level, tileProperty, tile, "class");
        (void)hd_send(level, isSolidAt, HD_VEC2(at % 3 + 0.3, at * 0.3));
        hd_send(level, setTile, "a", at / 3, at % 3, tile);
    }
    assert_int_equal(hd_write(level, hd_tilemap, changes, hd_read(level, hd_tilemap, changes)),
                     HD_OK);
}
