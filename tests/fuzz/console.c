/* A line that fails says why, and leaves the world as it was. */
#include "../scene/props.h"
#include "bag.h"
#include "fuzz.h"

#include <strings.h>

static bool might_save(const char *line) {
    while (*line && strncasecmp(line, "save", 4) != 0) line++;
    return *line;
}

void try_input(char *text, size_t size) {
    (void)size;
    register_more = register_bags;
    fresh_world();
    load("{'herald': 1, 'prefabs': {'gong': {'components': [{'class': 'Bell'}]}}, 'objects': "
         "[{'name': 'tower', 'components': [{'class': 'Thing'}, {'class': 'Bag', 'items': "
         "[{'name': 'axe', 'tags': ['old']}]}], 'children': [{'name': 'bell', "
         "'components': [{'class': 'Bell', '@name': 'big'}]}]}]}");
    char *rest = NULL;
    int count = 0;
    for (const char *line = strtok_r(text, "\n", &rest); line && count++ < 8;
         line = strtok_r(NULL, "\n", &rest)) {
        /* That command would write to any path. */
        if (might_save(line)) continue;
        const char *before = save();
        forget_errors();
        if (hd_console_run(world, line, NULL, NULL) == HD_OK) continue;
        assert_true(error_count() > 0);
        assert_string_equal(save(), before);
    }
}
