/* The list of objects: a tree, or what a search has found. A scan goes round and round the world,
 * a budget of objects each frame, and writes its rows over the old ones. */
#include "state.h"

#include <stdio.h>

enum { BUDGET = 1000, DEEPEST_SHOWN = 12, MOST_ANCESTORS = 256 };

static hd_tree_row *rows_of(const hd_outline_view *view) { return view->rows.items; }

static hd_object *find_unfolded(const hd_outline_view *view, hd_object object) {
    hd_object *all = view->unfolded.items;
    for (size_t at = 0; at < view->unfolded.count; at++)
        if (hd_same(all[at], object)) return &all[at];
    return NULL;
}

static void set_unfolded(hd_desk *desk, hd_object object, bool is_unfolded) {
    hd_vector *set = &desk->outline.unfolded;
    hd_object *found = find_unfolded(&desk->outline, object),
              *all = found ? set->items
                           : hd_vector_reserve(desk->world, set, set->count + 1, sizeof object);
    if (found && !is_unfolded) *found = all[--set->count];
    if (!found && is_unfolded && all) all[set->count++] = object;
}

static bool matches(hd_object object, const char *search, const hd_selector *selector) {
    if (hd_mentions(hd_name(object), search) ||
        (selector && hd_next_responder(object, selector, NULL)))
        return true;
    hd_component each;
    for (size_t at = 0; hd_component_at(object, at, &each); at++)
        for (const hd_class *level = each.of_class; level; level = hd_class_desc_of(level)->base)
            if (hd_mentions(hd_class_name(level), search)) return true;
    char id[24] = "";
    if (*search == '#') (void)snprintf(id, sizeof id, "#%llu", hd_id(object));
    return !strcmp(id, search);
}

/* Looking a name up would take it from the game, so only those that have methods are compared. */
static const hd_selector *answered_selector(const hd_world *world, const char *name) {
    for (const hd_class *each = NULL; (each = hd_next_class(world, each));)
        for (const hd_selector *method = NULL; (method = hd_next_method(each, method));)
            if (!strcmp(hd_signature_of(method)->name, name)) return method;
    return NULL;
}

/* The row after the last, under the same root; or one with no object. */
static hd_tree_row next_below(const hd_outline_view *view) {
    hd_tree_row row = view->last;
    const hd_object child = hd_first_child(row.object);
    if (hd_alive(child) && find_unfolded(view, row.object))
        return (hd_tree_row){child, row.depth + 1};
    for (; row.depth > 0 && hd_alive(row.object); row.depth--, row.object = hd_parent(row.object))
        if (hd_alive(hd_next_sibling(row.object)))
            return (hd_tree_row){hd_next_sibling(row.object), row.depth};
    return (hd_tree_row){HD_NIL, 0};
}

static void write_row(hd_desk *desk, hd_tree_row row) {
    hd_outline_view *view = &desk->outline;
    view->last = row;
    if (!hd_vector_reserve(desk->world, &view->rows, view->written + 1, sizeof row)) return;
    if (hd_same(row.object, view->sought)) {
        view->row_to_show = view->written + 1;
        view->sought = HD_NIL;
    }
    rows_of(view)[view->written++] = row;
    if (view->written > view->rows.count) view->rows.count = view->written;
}

static void start_scan(hd_outline_view *view) {
    view->written = 0;
    view->root = view->last.object = HD_NIL;
}

static void scan(hd_desk *desk) {
    hd_outline_view *view = &desk->outline;
    const bool is_search = *view->search;
    const hd_selector *selector = is_search ? answered_selector(desk->world, view->search) : NULL;
    for (int left = BUDGET; left > 0; left--) {
        const hd_tree_row below = is_search ? (hd_tree_row){HD_NIL, 0} : next_below(view);
        if (!hd_is_nil(below.object)) {
            write_row(desk, below);
            continue;
        }
        view->last.object = HD_NIL;
        if (hd_is_nil(view->root = hd_next_object(desk->world, view->root))) {
            view->rows.count = view->written;
            view->is_complete = true;
            start_scan(view);
            return;
        }
        if (is_search ? matches(view->root, view->search, selector)
                      : hd_is_nil(hd_parent(view->root)))
            write_row(desk, (hd_tree_row){view->root, 0});
    }
}

/* So that a row folds at once, however far the scan is from it. */
static void scan_from(hd_outline_view *view, size_t row) {
    size_t top = row;
    while (top && rows_of(view)[top].depth) top--;
    view->root = rows_of(view)[top].object;
    view->last = rows_of(view)[row];
    view->written = row + 1;
}

void hd_choose(hd_desk *desk, hd_object object) {
    if (desk->chooser) {
        desk->chosen = object;
        return;
    }
    desk->settings->selected = object;
}

/* Whoever has selected it, its row comes into sight. */
static void reveal(hd_desk *desk, hd_object object) {
    hd_outline_view *view = &desk->outline;
    view->sought = view->revealed = object;
    for (int left = MOST_ANCESTORS; left-- && hd_alive(object = hd_parent(object));)
        set_unfolded(desk, object, true);
}

void hd_show_link_to(hd_desk *desk, hd_object object) {
    hd_words name = HD_WORDS(HD_SHORT_TEXT);
    hd_say_object(&name, object);
    if (!hd_alive(object) || hd_world_of(object) != desk->world)
        hd_gui_text(HD_DIM, name.text);
    else if (hd_gui_link(name.text))
        hd_choose(desk, object);
}

static void show_row(hd_desk *desk, size_t index) {
    hd_outline_view *view = &desk->outline;
    const hd_object object = rows_of(view)[index].object;
    const int depth = rows_of(view)[index].depth;
    hd_words name = HD_WORDS(HD_SHORT_TEXT), classes = HD_WORDS(HD_SHORT_TEXT);
    hd_say_object(&name, object);
    hd_component each;
    const hd_class *last = NULL;
    for (size_t at = 0; at < 16 && hd_component_at(object, at, &each); at++, last = each.of_class)
        if (each.of_class != last && strcmp(hd_class_name(each.of_class), name.text) != 0)
            hd_say(&classes, "%s ", hd_class_name(each.of_class));
    const hd_gui_row row = {name.text,
                            classes.text,
                            hd_alive(object) && !hd_is_service(object) ? HD_PLAIN : HD_DIM,
                            depth < DEEPEST_SHOWN ? depth : DEEPEST_SHOWN,
                            hd_same(object, desk->settings->selected),
                            !*view->search && hd_alive(hd_first_child(object)),
                            find_unfolded(view, object) != NULL};
    hd_gui_push("", hd_id(object));
    const hd_row_use use = hd_gui_show_row(&row);
    hd_gui_pop();
    if (use == HD_ROW_CLICKED) {
        hd_choose(desk, object);
        view->revealed = desk->settings->selected;
    } else if (use == HD_ROW_TOGGLED) {
        set_unfolded(desk, object, !row.is_unfolded);
        scan_from(view, index);
    }
}

void hd_show_tree(hd_desk *desk) {
    hd_outline_view *view = &desk->outline;
    hd_gui_width(-1);
    const char *search = hd_gui_field("Name, class or selector", view->search, HD_FIELD_LIVE);
    if (search) {
        (void)snprintf(view->search, sizeof view->search, "%s", search);
        view->rows.count = 0;
        view->is_complete = false;
        view->revealed = HD_NIL;
        start_scan(view);
    }
    if (!hd_same(view->revealed, desk->settings->selected)) reveal(desk, desk->settings->selected);
    const size_t row_to_show = view->row_to_show;
    view->row_to_show = 0;
    scan(desk);

    hd_gui_begin_region("rows", 3);
    if (row_to_show) hd_gui_scroll_to_row(row_to_show - 1);
    size_t first = 0, end = 0;
    hd_gui_begin_rows(view->rows.count, &first, &end);
    for (size_t at = first; at < end; at++) show_row(desk, at);
    if (!view->rows.count)
        hd_gui_text(HD_DIM, view->is_complete ? "Nothing matches" : "Searching...");
    hd_gui_end_rows(view->rows.count);
    hd_gui_end_region(false);
}
