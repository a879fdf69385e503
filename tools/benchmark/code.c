/* What sends cost in the caller's code size and compile time. */
#include "bodies.h"
#include "rows.h"

#include <spawn.h>
#include <sys/wait.h>

extern char **environ;

#ifdef __ELF__
/* The linker marks each end of a named section. NOLINTBEGIN(*-reserved-identifier,cert-dcl*) */
extern const char __start_one_send[], __stop_one_send[], __start_nine_sends[], __stop_nine_sends[];
/* NOLINTEND(*-reserved-identifier,cert-dcl*) */

#define SEND(at) hd_send(objects[at], add, at)

__attribute__((used, noinline, section("one_send"))) static void
send_one(const hd_object *objects) {
    SEND(0);
}

__attribute__((used, noinline, section("nine_sends"))) static void
send_nine(const hd_object *objects) {
    SEND(0), SEND(1), SEND(2), SEND(3), SEND(4), SEND(5), SEND(6), SEND(7), SEND(8);
}

static void report_size(const char *name) {
    const uintptr_t one = (uintptr_t)__stop_one_send - (uintptr_t)__start_one_send,
                    nine = (uintptr_t)__stop_nine_sends - (uintptr_t)__start_nine_sends;
    if (is_wanted(name)) report(name, (double)(nine - one) / 8, "bytes");
}
#else
static void report_size(const char *name) { (void)name; }
#endif

static const struct {
    const char *file, *define;
} sources[] = {{GENERATED "/many_functions.c", "-DSENDS"},
               {GENERATED "/many_selectors.c", "-USENDS"},
               {GENERATED "/many_selectors.c", "-DSENDS"}};

static bool compile(void *state, const row *self) {
    (void)state;
    const char *words[] = {COMPILER,
                           "-std=c11",
                           "-O2",
                           "-c",
                           "-o",
                           "/dev/null",
                           "-I",
                           HEADERS,
                           sources[self->size].define,
                           sources[self->size].file,
                           NULL};
    pid_t child = 0;
    int status = 0;
    return !posix_spawnp(&child, words[0], NULL, NULL, (char **)words, environ) &&
           waitpid(child, &status, 0) == child && status == 0;
}

#define PLAIN "compile 200 vtable calls"

void measure_code(void) {
    report_size("code of one inlined send");
    measure_in_rounds(3,
                      (const row[]){{PLAIN, NULL, 1, .run = compile, .size = 0},
                                    {"compile 200 selectors", PLAIN, 1, .run = compile, .size = 1},
                                    {"compile 200 selectors, each sent once", PLAIN, 1,
                                     .run = compile, .size = 2},
                                    {0}});
}
