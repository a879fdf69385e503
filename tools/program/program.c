#include "program.h"

#if HD_WITH_PHYSICS
#include <herald/components/physics.h>
#endif

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

size_t program_error_count;

int usage_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)fprintf(stderr, "%s: ", program_name);
    (void)vfprintf(stderr, format, arguments);
    (void)fprintf(stderr, " (see --help)\n");
    va_end(arguments);
    return EXIT_USAGE;
}

static bool store_value(const flag *known, const char *value) {
    if (!value || !*value) return !usage_error("%s needs a value", known->name);
    if (known->text) return (*known->text = value) != NULL;
    char *end = NULL;
    errno = 0;
    *known->number = strtoll(value, &end, 10);
    if (!errno && !*end && *known->number >= known->least && *known->number <= known->most)
        return true;
    return !usage_error("%s needs a whole number from %lld to %lld, not '%s'", known->name,
                        known->least, known->most, value);
}

int read_flags(int argc, char **argv, const flag *flags) {
    int kept = 0;
    for (int at = 1; at < argc; at++) {
        const char *argument = strcmp(argv[at], "-h") != 0 ? argv[at] : "--help";
        if (argument[0] != '-') {
            argv[kept++] = argv[at];
            continue;
        }
        const size_t length = strcspn(argument, "=");
        const flag *known = flags;
        while (known->name &&
               (strlen(known->name) != length || strncmp(known->name, argument, length) != 0))
            known++;
        if (!known->name || (known->is_set && argument[length])) {
            usage_error("unknown flag '%s'", argument);
            return -1;
        }
        if (known->is_set)
            *known->is_set = true;
        else if (!store_value(known, argument[length] ? argument + length + 1 : argv[++at]))
            return -1;
    }
    return kept;
}

static void print_error(const hd_error *error, void *user) {
    (void)user;
    program_error_count++;
    (void)fprintf(stderr, "%s: %s\n", program_name, error->message);
}

hd_world *create_program_world(void *user) {
    return hd_world_create(&(hd_world_desc){.on_error = print_error, .user = user});
}

void silence_physics_banner(void) {
#if HD_WITH_PHYSICS
    (void)fflush(stdout);
    const int kept = dup(STDOUT_FILENO), nowhere = open("/dev/null", O_WRONLY);
    if (kept >= 0 && nowhere >= 0 && dup2(nowhere, STDOUT_FILENO) >= 0) {
        hd_world *world = hd_world_create(NULL);
        hd_attach(hd_spawn(world), hd_physics);
        hd_world_destroy(world);
        (void)fflush(stdout);
        dup2(kept, STDOUT_FILENO);
    }
    if (kept >= 0) close(kept);
    if (nowhere >= 0) close(nowhere);
#endif
}
