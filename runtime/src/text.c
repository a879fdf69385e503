#include "text.h"

#include <stdio.h>

enum { LONGEST_COMPARED = 96, MOST_CLASSES_SHOWN = 12, LONGEST_NAME_SHOWN = 120 };

hd_text hd_text_in(char *buffer, size_t size) {
    if (!buffer) size = 0;
    if (size) buffer[0] = '\0';
    return (hd_text){buffer, size, 0};
}

void hd_text_add_list(hd_text *text, const char *format, va_list arguments) {
    const size_t room = text->length < text->size ? text->size - text->length : 0;
    const int added = vsnprintf(room ? text->buffer + text->length : NULL, room, format, arguments);
    if (added > 0) text->length += (size_t)added;
}

void hd_text_add(hd_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    hd_text_add_list(text, format, arguments);
    va_end(arguments);
}

void hd_text_add_name(hd_text *text, hd_object object) {
    const char *name = hd_name(object);
    if (name)
        hd_text_add(text, "\"%.*s\"", LONGEST_NAME_SHOWN, name);
    else
        hd_text_add(text, "#%llu", hd_id(object));
}

void hd_text_add_object(hd_text *text, hd_object object) {
    if (!hd_world_of(object)) {
        hd_text_add(text, "nil");
        return;
    }
    hd_text_add(text, "object ");
    hd_text_add_name(text, object);
    if (!hd_alive(object)) {
        hd_text_add(text, " (destroyed)");
        return;
    }
    hd_text_add(text, " (");
    hd_component component;
    size_t shown = 0;
    for (; shown < MOST_CLASSES_SHOWN && hd_component_at(object, shown, &component); shown++)
        hd_text_add(text, "%s%s%s", shown ? ", " : "", component.enabled ? "" : "disabled ",
                    hd_class_name(component.of_class));
    if (hd_component_at(object, shown, &component)) hd_text_add(text, ", ...");
    hd_text_add(text, "%s)", shown ? "" : "no components");
}

void hd_text_add_signature(hd_text *text, const hd_signature *signature) {
    hd_text_add(text, "%s %s(", signature->is_event ? "event" : signature->result.name,
                signature->name);
    for (size_t at = 0; at < signature->argument_count; at++)
        hd_text_add(text, "%s%s %s", at ? ", " : "", signature->arguments[at].type.name,
                    signature->arguments[at].name);
    hd_text_add(text, ")");
}

static int lower(char letter) { return letter >= 'A' && letter <= 'Z' ? letter + 32 : letter; }

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

/* Insertions, deletions, replacements and swaps of neighbours, ignoring letter case. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t rows[3][LONGEST_COMPARED + 1] = {{0}};
    for (size_t j = 0; j <= b_length; j++) rows[0][j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            row[j] = least(least(above[j], row[j - 1]) + 1,
                           above[j - 1] + (lower(a[i - 1]) != lower(b[j - 1])));
            if (i > 1 && j > 1 && lower(a[i - 1]) == lower(b[j - 2]) &&
                lower(a[i - 2]) == lower(b[j - 1]))
                row[j] = least(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

/* Only the part before a colon counts, so that a wrong label still finds its selector. */
void hd_nearest_offer(hd_nearest *nearest, const char *candidate) {
    const size_t wanted_length = strcspn(nearest->wanted, ":");
    const size_t length = strcspn(candidate, ":");
    if (wanted_length > LONGEST_COMPARED || length > LONGEST_COMPARED) return;
    const size_t distance = edit_distance(nearest->wanted, wanted_length, candidate, length);
    if (distance > (wanted_length + 2) / 3 || distance >= wanted_length) return;
    if (nearest->best && (distance > nearest->distance ||
                          (distance == nearest->distance && strcmp(candidate, nearest->best) >= 0)))
        return;
    nearest->best = candidate;
    nearest->distance = distance;
}

void hd_text_add_nearest(hd_text *text, const hd_nearest *nearest) {
    if (nearest->best) hd_text_add(text, "; did you mean '%s'?", nearest->best);
}

const char *hd_nearer_name(const char *wanted, const char *a, const char *b) {
    hd_nearest nearest = {.wanted = wanted};
    if (wanted && a) hd_nearest_offer(&nearest, a);
    if (wanted && b) hd_nearest_offer(&nearest, b);
    return nearest.best;
}
