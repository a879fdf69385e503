#include "transform/lineage.h"

static void *record_at(const hd_lineage *lineage, size_t place) {
    return (unsigned char *)lineage->records.items + place * lineage->record_size;
}

void *hd_lineage_find(const hd_lineage *lineage, hd_object object) {
    const uint32_t index = (uint32_t)hd_id(object), *leads = lineage->leads.items;
    if (index >= lineage->leads.count || leads[index] >= lineage->records.count) return NULL;
    hd_object *record = record_at(lineage, leads[index]);
    return hd_same(*record, object) ? record : NULL;
}

static bool add_record(hd_lineage *lineage, hd_object object) {
    hd_world *world = hd_world_of(object);
    const uint32_t index = (uint32_t)hd_id(object);
    if (index >= lineage->leads.count) {
        const size_t more = index + 1 - lineage->leads.count;
        uint32_t *added =
            hd_array_extend(world, &lineage->leads, more, sizeof *added, lineage->is_outside);
        if (!added) return false;
        memset(added, 0, more * sizeof *added);
    }
    hd_object *record =
        hd_array_extend(world, &lineage->records, 1, lineage->record_size, lineage->is_outside);
    if (!record) return false;
    *record = object;
    ((uint32_t *)lineage->leads.items)[index] = (uint32_t)(lineage->records.count - 1);
    return true;
}

/* Records are added on the way up and derived on the way down, so nothing recurses. */
void *hd_lineage_of(hd_lineage *lineage, hd_object object, void *user) {
    const size_t first = lineage->records.count;
    void *above = NULL;
    bool has_memory = true;
    for (; has_memory && hd_alive(object) && !(above = hd_lineage_find(lineage, object));
         object = hd_parent(object))
        has_memory = add_record(lineage, object);
    for (size_t place = lineage->records.count; has_memory && place-- > first;) {
        has_memory = lineage->derive(record_at(lineage, place), above, user);
        above = record_at(lineage, place);
    }
    if (has_memory) return above;
    lineage->records.count = first;
    return NULL;
}

void hd_lineage_release(hd_world *world, hd_lineage *lineage) {
    hd_array_release(world, &lineage->records, lineage->record_size);
    hd_array_release(world, &lineage->leads, sizeof(uint32_t));
}
