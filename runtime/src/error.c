#include "error.h"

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

HD_NOINLINE void hd_on_any_error(const hd_error *error) {
    /* Without an effect, the compiler would drop the call that the breakpoint needs. */
    const hd_error *volatile seen = error;
    (void)seen;
}

hd_status hd_fail_with(hd_world *world, hd_status code, const hd_text *sentence) {
    const hd_error error = {code, sentence->buffer};
    hd_on_any_error(&error);
    if (world && code != HD_WARNING) {
        world->error_count++;
        world->last_error = code;
    }
    if (!world || world->error_depth >= DEEPEST_ERROR_HOOK) {
        hd_print_error(&error, NULL);
        return code;
    }
    hd_enter(world);
    world->error_depth++;
    world->hooks.on_error(&error, world->hooks.user);
    world->error_depth--;
    hd_leave(world);
    return code;
}

#define ADD_FORMATTED(sentence, format)                   \
    do {                                                  \
        va_list arguments;                                \
        va_start(arguments, format);                      \
        hd_text_add_list(&(sentence), format, arguments); \
        va_end(arguments);                                \
    } while (0)

hd_status hd_fail(hd_world *world, hd_status code, const char *format, ...) {
    hd_text sentence = HD_SENTENCE();
    if (format)
        ADD_FORMATTED(sentence, format);
    else
        hd_text_add(&sentence, "%s", hd_status_text(code));
    return hd_fail_with(world, code, &sentence);
}

hd_status hd_fail_through(const hd_hooks *hooks, hd_status code, const char *format, ...) {
    hd_text sentence = HD_SENTENCE();
    ADD_FORMATTED(sentence, format);
    const hd_error error = {code, sentence.buffer};
    hd_on_any_error(&error);
    (hooks->on_error ? hooks->on_error : hd_print_error)(&error, hooks->user);
    return code;
}

hd_status hd_fail_at(hd_object object, hd_status code, const char *format, ...) {
    hd_text sentence = HD_SENTENCE();
    hd_text_add_object(&sentence, object);
    hd_text_add(&sentence, " ");
    ADD_FORMATTED(sentence, format);
    return hd_fail_with(hd_world_of(object), code, &sentence);
}
