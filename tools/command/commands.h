#ifndef HERALD_COMMANDS_H
#define HERALD_COMMANDS_H

#include <herald/herald.h>

enum { NO_LAST_FRAME = -1 };

typedef struct options {
    char **words; /* what follows the command, apart from flags */
    int count;
    bool headless, json, schema;
    long long frames;
    const char *save, *screenshot;
} options;

/* A world that knows the built-in classes, or NULL. */
hd_world *create_world(const options *wanted);
void write_to_stdout(const char *text, size_t size, void *user);

int run_scene(const options *wanted);

#endif
