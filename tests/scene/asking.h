/* Typing at the console, for a test program of one file. */
#ifndef HERALD_TESTS_ASKING_H
#define HERALD_TESTS_ASKING_H

#include "props.h"

static char answer[1 << 14];

static inline void keep_answer(const char *text, size_t size, void *user) {
    (void)user;
    (void)snprintf(answer, sizeof answer, "%.*s", (int)size, text);
}

static inline hd_status try(const char *line) {
    answer[0] = '\0';
    return hd_console_run(world, json(line), keep_answer, NULL);
}

static inline const char *ask(const char *line) {
    assert_int_equal(try(line), HD_OK);
    return answer;
}

#endif
