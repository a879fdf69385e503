#include "robot.h"

#include "gui.h"
#include "process.h"
#include "screen.h"

#include <herald/components/loop.h>
#include <herald/components/window.h>

enum { MOST_WIDGETS = 1000 };

static struct widget {
    char words[400];
    hd_vec4 box;
} widgets[MOST_WIDGETS];
static size_t count;
static hd_object screen;
static char editor[100];

void find_last_widget(float box[4]);

static void record(const char *words) {
    assert_true(count < MOST_WIDGETS);
    (void)snprintf(widgets[count].words, sizeof widgets->words, "%s", words);
    float box[4];
    find_last_widget(box);
    widgets[count++].box = HD_VEC4(box[0], box[1], box[2], box[3]);
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
#define WRAP(type, name, words, arguments, ...)                                \
    type __real_hd_gui_##name(__VA_ARGS__), __wrap_hd_gui_##name(__VA_ARGS__); \
    type __wrap_hd_gui_##name(__VA_ARGS__) {                                   \
        type result = __real_hd_gui_##name arguments;                          \
        record(words);                                                         \
        return result;                                                         \
    }
#define WRAP_VOID(name, then, arguments, ...)                                  \
    void __real_hd_gui_##name(__VA_ARGS__), __wrap_hd_gui_##name(__VA_ARGS__); \
    void __wrap_hd_gui_##name(__VA_ARGS__) { __real_hd_gui_##name arguments, (void)(then); }
typedef const char *string;

WRAP(bool, begin_choice, text, (text), string text)
WRAP(bool, button, label, (label), string label)
WRAP(bool, check, *label == '#' ? editor : label, (label, value), string label, bool *value)
WRAP(string, field, *label &&strcmp(label, "null") != 0 ? label : editor, (label, text, mode),
     string label, string text, hd_field_mode mode)
WRAP(bool, fold, text, (text, is_heading), string text, bool is_heading)
WRAP(bool, link, text, (text), string text)
WRAP(bool, number, editor, (type, value, speed), hd_type type, void *value, float speed)
WRAP(bool, option, text, (text, is_chosen), string text, bool is_chosen)
WRAP(hd_row_use, show_row, row->text, (row), const hd_gui_row *row)
WRAP(bool, slider, label, (label, text, value, least, most), string label, string text,
     float *value, float least, float most)
WRAP(bool, tab, label, (label, number), string label, size_t number)
WRAP_VOID(name, snprintf(editor, sizeof editor, "%s=", text), (text), string text)
WRAP_VOID(paragraph, record(text), (tone, text), hd_tone tone, string text)
WRAP_VOID(text, record(text), (tone, text), hd_tone tone, string text)
/* NOLINTEND(bugprone-reserved-identifier) */

hd_inspector *start_robot(void) {
    enter_scratch_folder();
    assert_non_null(hd_attach(screen = hd_spawn(world), hd_window, .title = "inspector-test",
                              .background = HD_RGB(0, 0, 0)));
    hd_loop_of(world)->lockstep = true;
    hd_inspector *inspector = hd_attach(hd_spawn(world), hd_inspector);
    hd_loop_frame(world, 0);
    focus_window("inspector-test");
    xdotool("mousemove 600 5");
    return inspector;
}

/* The Window polls but does not draw, which would be most of the time that the tests take. */
void settle(void) {
    for (int frame = 0; frame < 9; frame++) {
        count = 0;
        hd_set_enabled(screen, hd_get(screen, hd_window), true);
        hd_send(screen, pollInput);
        hd_set_enabled(screen, hd_get(screen, hd_window), false);
        hd_loop_frame(world, 0);
    }
}

void act(const char *format, ...) {
    char words[400];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    xdotool(words);
    settle();
}

bool shows(const char *words) {
    for (size_t at = 0; at < count; at++)
        if (strstr(widgets[at].words, words)) return true;
    return false;
}

hd_vec4 box_of(const char *words, int skipped) {
    for (size_t at = 0; at < count; at++)
        if (!strcmp(widgets[at].words, words) && !skipped--) return widgets[at].box;
    for (size_t at = 0; at < count; at++) print_error("[%s] ", widgets[at].words);
    fail_msg("there is no widget '%s'", words);
    return HD_VEC4(0, 0, 0, 0);
}

void click_other(const char *words, int skipped) {
    const hd_vec4 box = box_of(words, skipped);
    act("mousemove %d %d click 1", (int)(box.x + box.z) / 2, (int)(box.y + box.w) / 2);
}

void click(const char *words) { click_other(words, 0); }

void enter(const char *words, int skipped, const char *text) {
    click_other(words, skipped);
    act("key --delay 0 ctrl+a type --delay 0 -- %s", text);
    act("key --delay 0 Return");
}
