/* The bindings and connections that have an end on one object. The world lists only all of them, so
 * a scan goes round those, as that of the tree does. */
#include "state.h"

enum { BUDGET = 200, MOST_ENDS = HD_MAX_ARGUMENTS + 1 };

typedef struct end {
    hd_object object;
    char what[HD_SHORT_TEXT];
} end;

/* The last end is where it leads. */
typedef struct link_row {
    char how[2 * HD_SHORT_TEXT];
    size_t count;
    end ends[MOST_ENDS];
} link_row;

void hd_links_release(hd_desk *desk) {
    hd_vector_release(desk->world, &desk->links.rows, sizeof(link_row));
}

static link_row *add_row(hd_desk *desk) {
    hd_link_scan *scan = &desk->links;
    link_row *rows = hd_vector_reserve(desk->world, &scan->rows, scan->written + 1, sizeof *rows);
    if (!rows) return NULL;
    if (++scan->written > scan->rows.count) scan->rows.count = scan->written;
    rows[scan->written - 1].count = 0;
    return &rows[scan->written - 1];
}

static void add_end(link_row *row, hd_object object, const void *component, const char *what) {
    end *added = &row->ends[row->count++];
    hd_words words = HD_WORDS_IN(added->what);
    if (component) hd_say_component(&words, object, component);
    hd_say(&words, "%s%s", component ? "." : "", what);
    added->object = object;
}

static void add_property(link_row *row, hd_property property) {
    const hd_property_desc *desc = hd_property_desc_of(property);
    if (desc) add_end(row, property.object, property.component, desc->name);
}

static const char *name_of(const hd_function *function) { return function->signature->name; }

static void consider_binding(hd_desk *desk, const hd_binding_desc *desc) {
    const hd_object object = desk->links.of;
    bool is_ours = hd_same(desc->target.object, object) || hd_same(desc->owner, object);
    for (size_t at = 0; at < HD_MAX_ARGUMENTS; at++)
        is_ours |= hd_same(desc->sources[at].object, object);
    link_row *row = is_ours ? add_row(desk) : NULL;
    if (!row) return;
    hd_words how = HD_WORDS_IN(row->how);
    hd_say(&how, "%s",
           desc->keeps_children      ? "Children of a list"
           : !desc->target.component ? "Observer"
           : desc->two_way           ? "Two-way binding"
                                     : "Binding");
    if (desc->on_read) hd_say(&how, ", on reads");
    if (desc->target.component && desc->converter)
        hd_say(&how, ", through %s", name_of(desc->converter));
    for (size_t at = 0; at < HD_MAX_ARGUMENTS && desc->sources[at].component; at++)
        add_property(row, desc->sources[at]);
    if (desc->target.component)
        add_property(row, desc->target);
    else
        add_end(row, hd_is_nil(desc->owner) ? desc->sources->object : desc->owner, NULL,
                name_of(desc->converter));
}

static void consider_connection(hd_desk *desk, const hd_connection_desc *desc) {
    const hd_object from = desc->command.object, to = hd_is_nil(desc->to) ? from : desc->to;
    link_row *row =
        hd_same(from, desk->links.of) || hd_same(to, desk->links.of) ? add_row(desk) : NULL;
    if (!row) return;
    hd_words how = HD_WORDS_IN(row->how), call = HD_WORDS(HD_SHORT_TEXT);
    hd_say(&how, "Connection%s", desc->once ? ", once" : "");
    if (desc->guard) hd_say(&how, ", if %s", name_of(desc->guard));
    hd_say(&call, "%s",
           desc->selector ? hd_signature_of(desc->selector)->name : name_of(desc->function));
    for (size_t at = 0; at < desc->fixed.count; at++) {
        const hd_value *fixed = &desc->fixed.values[at];
        _Alignas(max_align_t) unsigned char bytes[HD_VALUE_CAPACITY];
        hd_say(&call, at ? ", " : "(");
        if (fixed->type.size <= sizeof bytes &&
            !hd_unbox_as(desk->world, *fixed, fixed->type, bytes))
            hd_say_value(&call, desk->world, fixed->type, bytes);
    }
    if (desc->fixed.count) hd_say(&call, ")");
    add_end(row, from, desc->command.component, hd_signature_of(desc->command.event)->name);
    add_end(row, to, desc->component, call.text);
}

static void scan_links(hd_desk *desk) {
    hd_link_scan *scan = &desk->links;
    for (int left = BUDGET; left > 0; left--) {
        if (!scan->is_at_connections) {
            hd_binding_desc binding;
            scan->binding = hd_next_binding(desk->world, scan->binding, &binding);
            scan->is_at_connections = !scan->binding.world;
            if (scan->binding.world) consider_binding(desk, &binding);
            continue;
        }
        hd_connection_desc connection;
        scan->connection = hd_next_connection(desk->world, scan->connection, &connection);
        if (!scan->connection.world) {
            scan->rows.count = scan->written;
            *scan = (hd_link_scan){scan->rows, .of = scan->of, .is_complete = true};
            return;
        }
        consider_connection(desk, &connection);
    }
}

static void show_row(hd_desk *desk, const link_row *row) {
    hd_gui_text(HD_DIM, row->how);
    hd_gui_indent(1);
    for (size_t at = 0; at < row->count; at++) {
        hd_gui_text(HD_DIM, at + 1 < row->count ? "from" : "→");
        hd_gui_same_line();
        hd_show_link_to(desk, row->ends[at].object);
        hd_gui_same_line();
        hd_gui_text(HD_PLAIN, row->ends[at].what);
    }
    hd_gui_indent(-1);
    hd_gui_rule();
}

void hd_show_links(hd_desk *desk, hd_object object) {
    enum { MOST_SHOWN = 50 };
    hd_link_scan *scan = &desk->links;
    if (!hd_same(scan->of, object)) {
        scan->rows.count = 0;
        *scan = (hd_link_scan){scan->rows, .of = object};
    }
    scan_links(desk);
    hd_gui_begin_region("links", 0);
    if (!scan->rows.count)
        hd_gui_text(HD_DIM,
                    scan->is_complete ? "It has no bindings or connections" : "Searching...");
    const size_t first = hd_first_shown(desk, scan->rows.count, MOST_SHOWN);
    for (size_t at = first; at < scan->rows.count && at < first + MOST_SHOWN; at++)
        show_row(desk, (const link_row *)scan->rows.items + at);
    hd_gui_end_region(false);
}
