/* Handing errors to the hook. The world is held while it runs, so it may call anything. */
#include "base/error.h"

#include "base/memory.h"
#include "base/nesting.h"

#include <stdio.h>

/* An error hook that itself causes errors would never end; past this depth they go to stderr. */
enum { DEEPEST_ERROR_HOOK = 2 };

const char *hd_status_text(hd_status code) {
#define STATUS_TEXT(code, text) text,
    static const char *const texts[] = {HD_STATUSES_(STATUS_TEXT)};
    return (size_t)code < sizeof texts / sizeof texts[0] ? texts[code] : "unknown status";
}

void hd_print_error(const hd_error *error, void *user) {
    (void)user;
    (void)fprintf(stderr, "herald: %s%s\n", error->code == HD_WARNING ? "warning: " : "",
                  error->message);
}

const hd_hooks *hd_hooks_of(const hd_world *world) {
    static const hd_hooks defaults = {hd_print_error, hd_default_allocate, hd_default_release,
                                      NULL};
    return world ? &world->hooks : &defaults;
}

HD_NOINLINE void hd_on_any_error(const hd_error *error) {
    /* Without an effect, the compiler would drop the call that the breakpoint needs. */
    const hd_error *volatile seen = error;
    (void)seen;
}

hd_status hd_fail_with(hd_world *world, hd_status code, const hd_strbuf *sentence) {
    const hd_error error = {code, sentence->buffer};
    hd_on_any_error(&error);
    if (world && code != HD_WARNING) {
        world->errors.count++;
        world->errors.last = code;
    }
    if (!world || world->errors.depth >= DEEPEST_ERROR_HOOK) {
        hd_print_error(&error, NULL);
        return code;
    }
    hd_enter(world);
    world->errors.depth++;
    world->hooks.on_error(&error, world->hooks.user);
    world->errors.depth--;
    hd_leave(world);
    return code;
}

hd_status hd_fail(hd_world *world, hd_status code, const char *format, ...) {
    hd_strbuf sentence = HD_SENTENCE();
    if (format)
        HD_ADD_FORMATTED(sentence, format);
    else
        hd_strbuf_add(&sentence, "%s", hd_status_text(code));
    return hd_fail_with(world, code, &sentence);
}

hd_status hd_fail_through(const hd_hooks *hooks, hd_status code, const char *format, ...) {
    hd_strbuf sentence = HD_SENTENCE();
    HD_ADD_FORMATTED(sentence, format);
    const hd_error error = {code, sentence.buffer};
    hd_on_any_error(&error);
    (hooks->on_error ? hooks->on_error : hd_print_error)(&error, hooks->user);
    return code;
}
