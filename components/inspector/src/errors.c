/* The latest errors and warnings, which are kept while it is closed too. */
#include "state.h"

#include <stdio.h>

static hd_object running_object(const hd_desk *desk) {
    const bool is_known = desk->sees_calls && desk->depth && desk->depth <= HD_DEEPEST_CALL;
    const hd_object object = is_known ? desk->calls[desk->depth - 1].trace.object : HD_NIL;
    return hd_is_service(object) ? HD_NIL : object;
}

void hd_note_error(const hd_error *error, hd_object about, void *user) {
    hd_desk *desk = user;
    hd_mishap *all = desk->mishaps, latest = {hd_is_nil(about) ? running_object(desk) : about,
                                              error->code == HD_WARNING, .count = 1};
    (void)snprintf(latest.text, sizeof latest.text, "%s", error->message);
    size_t at = 0;
    while (at < desk->mishap_count && strcmp(all[at].text, latest.text) != 0) at++;
    if (at < desk->mishap_count)
        latest.count += all[at].count;
    else if (at < HD_MOST_MISHAPS)
        desk->mishap_count++;
    else
        at--;
    memmove(all + 1, all, at * sizeof *all);
    *all = latest;
    desk->error_count++;
}

void hd_show_errors(hd_desk *desk) {
    hd_gui_begin_region("errors", 0);
    if (!desk->mishap_count)
        hd_gui_text(HD_DIM, "There have been none.");
    else if (hd_gui_button("Clear"))
        desk->mishap_count = 0;
    for (const hd_mishap *each = desk->mishaps; each < desk->mishaps + desk->mishap_count; each++) {
        if (each->count > 1) {
            hd_words times = HD_WORDS(HD_SHORT_TEXT);
            hd_say(&times, "%zu ×", each->count);
            hd_gui_text(HD_DIM, times.text);
            hd_gui_same_line();
        }
        if (!hd_is_nil(each->about)) {
            hd_show_link_to(desk, each->about);
            hd_gui_same_line();
        }
        hd_gui_paragraph(each->is_warning ? HD_CAUTION : HD_ALARM, each->text);
    }
    hd_gui_end_region(false);
}
