/* The console, and saving. */
#include "state.h"

#include <herald/scene.h>

#include <stdio.h>

enum { LONGEST_TRANSCRIPT = 1 << 14 };

/* The oldest text makes way. */
static void transcribe(const char *text, size_t size, void *user) {
    hd_desk *desk = user;
    hd_vector *transcript = &desk->transcript;
    char *all = hd_vector_reserve(desk->world, transcript, LONGEST_TRANSCRIPT + 1, 1);
    if (!all) return;
    if (size > LONGEST_TRANSCRIPT) text += size - LONGEST_TRANSCRIPT, size = LONGEST_TRANSCRIPT;
    const size_t kept = transcript->count < LONGEST_TRANSCRIPT - size ? transcript->count
                                                                      : LONGEST_TRANSCRIPT - size;
    memmove(all, all + transcript->count - kept, kept);
    memcpy(all + kept, text, size);
    all[transcript->count = kept + size] = '\0';
}

static void add_line(hd_desk *desk, const char *prompt, const char *text) {
    transcribe(prompt, strlen(prompt), desk);
    transcribe(text, strlen(text), desk);
    transcribe("\n", 1, desk);
}

void hd_show_console(hd_desk *desk) {
    hd_gui_begin_region("transcript", 1);
    if (desk->transcript.count) hd_gui_paragraph(HD_PLAIN, desk->transcript.items);
    hd_gui_end_region(true);
    hd_gui_width(-1);
    const char *line = hd_gui_field("A command; try help", "", HD_FIELD_LINE);
    if (!line || !*line) return;
    const size_t errors_before = desk->error_count;
    add_line(desk, "> ", line);
    hd_console_run(desk->world, line, transcribe, desk);
    if (desk->error_count != errors_before) add_line(desk, "", desk->mishaps->text);
}

void hd_show_saving(hd_desk *desk) {
    hd_gui_width(-46);
    const char *file = hd_gui_field("A scene file", desk->file, HD_FIELD_LIVE);
    if (file) (void)snprintf(desk->file, sizeof desk->file, "%s", file);
    hd_gui_same_line();
    if (hd_gui_button("Save")) {
        const size_t errors_before = desk->error_count;
        const hd_status status = hd_scene_save(desk->world, desk->file);
        desk->saved = status                               ? "Not saved: see Errors"
                      : desk->error_count != errors_before ? "Saved, with warnings: see Errors"
                                                           : "Saved";
    }
    if (file) desk->saved = NULL;
    hd_gui_text(desk->saved ? HD_CAUTION : HD_DIM,
                desk->saved ? desk->saved : "Saves the world as a scene");
}
