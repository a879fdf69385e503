/* Edit distances. A name is near if it differs in at most a third of its letters. */
#include "base/nearest.h"

enum { LONGEST_COMPARED = 96 };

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

void hd_strbuf_add_nearest(hd_strbuf *text, const hd_nearest *nearest) {
    if (nearest->best) hd_strbuf_add(text, "; did you mean '%s'?", nearest->best);
}

const char *hd_nearer_name(const char *wanted, const char *a, const char *b) {
    hd_nearest nearest = {.wanted = wanted};
    if (wanted && a) hd_nearest_offer(&nearest, a);
    if (wanted && b) hd_nearest_offer(&nearest, b);
    return nearest.best;
}
