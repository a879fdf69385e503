/* An index lists each name's bearers, and sorts them by age only when the first is asked for. */
#include "store/siblings.h"

#include "base/memory.h"

#include <utlist.h>

/* A search that passes this many makes the index. */
enum { LONG_SEARCH = 32 };

typedef struct hd_namesakes {
    UT_hash_handle hh;
    hd_object_name *bearers;
    bool is_sorted;
    char text[];
} hd_namesakes;

static size_t size_for(size_t length) { return sizeof(hd_namesakes) + length + 1; }

static void remove_namesakes(hd_world *world, hd_siblings *siblings, hd_namesakes *namesakes) {
    HASH_DELETE(hh, siblings->by_name, namesakes);
    hd_memory_give(world, namesakes, size_for(strlen(namesakes->text)));
}

void hd_drop_name_index(hd_world *world, hd_siblings *siblings) {
    while (siblings->by_name) remove_namesakes(world, siblings, siblings->by_name);
}

static hd_namesakes *find_namesakes(const hd_siblings *siblings, const char *name, size_t length) {
    hd_namesakes *namesakes = NULL;
    HASH_FIND(hh, siblings->by_name, name, length, namesakes);
    return namesakes;
}

static hd_namesakes *add_namesakes(hd_world *world, hd_siblings *siblings, const char *name) {
    const size_t length = strlen(name);
    hd_namesakes *namesakes = hd_memory_take_zeroed(world, size_for(length));
    if (!namesakes) return NULL;
    memcpy(namesakes->text, name, length + 1);
    namesakes->is_sorted = true;
    HASH_ADD_KEYPTR(hh, siblings->by_name, namesakes->text, length, namesakes);
    if (namesakes->hh.tbl) return namesakes;
    hd_memory_give(world, namesakes, size_for(length));
    return NULL;
}

static int compare_ages(const hd_object_name *a, const hd_object_name *b) {
    return a->details->joined_at < b->details->joined_at ? -1 : 1;
}

/* Returns false, having dropped the index, if there is no memory. */
static bool add_bearer(hd_world *world, hd_siblings *siblings, hd_object_name *name) {
    hd_namesakes *namesakes = find_namesakes(siblings, name->text, strlen(name->text));
    if (!namesakes && !(namesakes = add_namesakes(world, siblings, name->text))) {
        hd_drop_name_index(world, siblings);
        return false;
    }
    if (namesakes->bearers && compare_ages(name, namesakes->bearers->prev) < 0)
        namesakes->is_sorted = false;
    DL_APPEND(namesakes->bearers, name);
    return true;
}

void hd_index_name(hd_world *world, hd_details *details) {
    hd_siblings *siblings = hd_siblings_under(world, details->parent);
    if (siblings->by_name && details->name) add_bearer(world, siblings, details->name);
}

void hd_unindex_name(hd_world *world, hd_details *details) {
    hd_siblings *siblings = hd_siblings_under(world, details->parent);
    hd_object_name *name = details->name;
    hd_namesakes *namesakes =
        name && siblings->by_name ? find_namesakes(siblings, name->text, strlen(name->text)) : NULL;
    if (!namesakes) return;
    DL_DELETE(namesakes->bearers, name);
    if (!namesakes->bearers) remove_namesakes(world, siblings, namesakes);
}

void hd_join_siblings(hd_world *world, hd_details *details) {
    hd_siblings *siblings = hd_siblings_under(world, details->parent);
    details->joined_at = ++world->slots.joinings;
    DL_APPEND(siblings->first, details);
    hd_index_name(world, details);
}

void hd_leave_siblings(hd_world *world, hd_details *details) {
    hd_siblings *siblings = hd_siblings_under(world, details->parent);
    hd_unindex_name(world, details);
    DL_DELETE(siblings->first, details);
    details->next = NULL;
}

void hd_move_sibling(hd_world *world, hd_details *details, hd_details *next) {
    hd_siblings *siblings = hd_siblings_under(world, details->parent);
    if (details->next == next) return;
    hd_drop_name_index(world, siblings);
    DL_DELETE(siblings->first, details);
    DL_PREPEND_ELEM(siblings->first, next, details);
}

/* A name may itself have a slash in it, so each start of the path is looked up. */
static hd_details *look_up(const hd_siblings *siblings, const char *path) {
    const hd_object_name *oldest = NULL;
    for (size_t length = strcspn(path, "/");; length += 1 + strcspn(path + length + 1, "/")) {
        hd_namesakes *namesakes = find_namesakes(siblings, path, length);
        if (namesakes && !namesakes->is_sorted) {
            DL_SORT(namesakes->bearers, compare_ages);
            namesakes->is_sorted = true;
        }
        if (namesakes && (!oldest || compare_ages(namesakes->bearers, oldest) < 0))
            oldest = namesakes->bearers;
        if (!path[length]) return oldest ? oldest->details : NULL;
    }
}

static bool starts_path(const hd_object_name *name, const char *path) {
    const size_t length = strlen(name->text);
    return !strncmp(path, name->text, length) && (!path[length] || path[length] == '/');
}

hd_details *hd_first_sibling_on(hd_world *world, hd_siblings *siblings, const char *path) {
    if (siblings->by_name) return look_up(siblings, path);
    hd_details *found = siblings->first;
    size_t passed = 0;
    for (; found && !(found->name && starts_path(found->name, path)); found = found->next) passed++;
    for (hd_details *each = passed < LONG_SEARCH ? NULL : siblings->first; each;
         each = each->next) {
        each->joined_at = ++world->slots.joinings;
        if (each->name && !add_bearer(world, siblings, each->name)) break;
    }
    return found;
}
