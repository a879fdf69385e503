/* Planning moves, making them, and telling what did not fit. */
#include "reload/moves.h"

#include "base/memory.h"
#include "types/hoard.h"
#include "types/value.h"

static bool is_number(const hd_property_desc *property) {
    return property->type.tag <= HD_TYPE_FLOAT && !hd_is_list(property);
}

static int most_for(const hd_property_desc *counter, const hd_property_desc *list, size_t count) {
    int most = 0;
    for (const hd_property_desc *each = list; each < list + count; each++)
        if (each->counted_by && !strcmp(each->counted_by, counter->name) &&
            (!most || each->length < (size_t)most))
            most = (int)each->length;
    return most;
}

static bool is_words(const hd_property_desc *property) {
    return (property->flags & HD_PROPERTY_TEXT) ||
           (property->type.tag == HD_TYPE_STRING && !property->length && !hd_is_list(property));
}

/* Text moves as a whole, so that it keeps its terminator, and to or from a string. */
static bool are_texts(const hd_property_desc *old, const hd_property_desc *heir) {
    return is_words(old) && is_words(heir) && (old->length || heir->length) &&
           !(old->length && (heir->flags & HD_PROPERTY_BYTES));
}

static bool becomes_list(const hd_move *step) {
    return hd_is_list(step->new) && (hd_is_list(step->old) || step->old->length);
}

static hd_move *add_move(hd_reload *reload, hd_move **moves, hd_move wanted) {
    hd_move *added = hd_reload_allocate(reload, sizeof *added);
    if (!added) return NULL;
    *added = wanted;
    added->next = *moves;
    return *moves = added;
}

static void plan_whole(hd_reload *reload, hd_move **moves, hd_move wanted) {
    wanted.is_copy = hd_same_shape(wanted.old, wanted.new);
    hd_move *added = add_move(reload, moves, wanted);
    hd_property_desc *items = added && !wanted.is_copy && becomes_list(added)
                                  ? hd_reload_allocate(reload, 2 * sizeof *items)
                                  : NULL;
    if (!items) return;
    items[0] = hd_item_desc(wanted.old);
    items[1] = hd_item_desc(wanted.new);
    items[1].name = wanted.new->name;
    hd_plan_moves(reload, &added->of_items, &items[0], &items[1], 0, 0, NULL, 0);
}

void hd_plan_counter(hd_move *moves, const hd_property_desc *old, const hd_property_desc *fields,
                     const size_t *offsets, size_t start) {
    if (!moves || moves->old != old || !old->counted_by) return;
    size_t at = 0;
    while (strcmp(fields[at].name, old->counted_by) != 0) at++;
    moves->counter = offsets ? offsets[at] : start + fields[at].offset;
}

void hd_plan_moves(hd_reload *reload, hd_move **moves, const hd_property_desc *old,
                   const hd_property_desc *new, size_t from, size_t to,
                   const hd_property_desc *siblings, size_t count) {
    if (hd_is_list(old) || hd_is_list(new) || are_texts(old, new)) {
        plan_whole(reload, moves, (hd_move){.from = from, .to = to, .old = old, .new = new});
        return;
    }
    const hd_layout *old_struct = hd_struct_of(old), *new_struct = hd_struct_of(new);
    const bool is_copy = !(old->layout && new->layout) && old->type.tag == new->type.tag &&
                         old->type.size == new->type.size;
    for (size_t item = 0; item < hd_item_count(old) && item < hd_item_count(new);
         item++, from += old->type.size, to += new->type.size) {
        if (!old_struct || !new_struct)
            add_move(reload, moves,
                     (hd_move){.from = from,
                               .to = to,
                               .old = old,
                               .new = new,
                               .most = count ? most_for(new, siblings, count) : 0,
                               .is_copy = is_copy});
        for (size_t at = 0; old_struct && new_struct && at < old_struct->count; at++) {
            const hd_property_desc *field = &old_struct->fields[at];
            const hd_property_desc *heir =
                hd_successor_of(field, new_struct->fields, new_struct->count);
            if (!heir) continue;
            hd_plan_moves(reload, moves, field, heir, from + field->offset, to + heir->offset,
                          new_struct->fields, new_struct->count);
            hd_plan_counter(*moves, field, old_struct->fields, NULL, from);
        }
    }
}

/* A value follows its name. If that has gone it keeps its number, provided that a new name has
 * taken the number: then it was renamed rather than removed. */
static bool follow_enumerator(const hd_layout *old, const hd_layout *new, int64_t *value) {
    const hd_enumerator *was = hd_find_enumerator(old, NULL, *value);
    const hd_enumerator *heir = was ? hd_find_enumerator(new, was->name, 0) : NULL;
    if (heir) *value = heir->value;
    if (heir || !was) return true;
    heir = hd_find_enumerator(new, NULL, *value);
    return heir && !hd_find_enumerator(old, heir->name, 0);
}

static bool convert_number(const hd_move *step, const void *from, void *to) {
    const hd_type whole = HD_TYPE(int64_t), real = HD_TYPE(double);
    int64_t number = 0;
    if (step->old->layout &&
        step->new->layout &&hd_convert(&step->old->type, from, &whole, &number))
        return follow_enumerator(step->old->layout, step->new->layout, &number) &&
               hd_convert(&whole, &number, &step->new->type, to);
    if (hd_convert(&step->old->type, from, &step->new->type, to)) return true;
    double value = 0;
    if (!hd_convert(&step->old->type, from, &real, &value)) return false;
    if (step->new->type.tag != HD_TYPE_FLOAT && value > -1e18 && value < 1e18)
        value = (double)(int64_t)(value + (value < 0 ? -0.5 : 0.5));
    return hd_convert(&real, &value, &step->new->type, to);
}

static hd_items old_items(const hd_property_desc *old, const void *from, const int *counter) {
    if (hd_is_list(old)) return *(const hd_items *)from;
    const size_t used = !old->counted_by ? old->length : *counter < 0 ? 0 : (size_t)*counter;
    return (hd_items){(void *)from, used < old->length ? used : old->length};
}

/* The fields that an item gains are zero. */
static bool convert_list(hd_world *world, const hd_move *step, hd_items old, hd_items *new,
                         hd_string **spare) {
    const size_t start = hd_round_up(sizeof(hd_string), HD_ANY_ALIGN),
                 size = start + old.count * step->new->type.size;
    hd_string *record = hd_memory_take_zeroed(world, size);
    if (!record) return false;
    *record = (hd_string){.block.size = size, .next = *spare};
    *spare = record;
    *new = (hd_items){old.count ? (unsigned char *)record + start : NULL, old.count};
    for (size_t at = 0; at < old.count; at++) {
        unsigned char *from = hd_item_in(step->old, &old, at), *to = hd_item_in(step->new, new, at);
        for (hd_move *each = step->of_items; each; each = each->next)
            hd_make_move(world, each, from + each->from, from + each->counter, to + each->to,
                         spare);
    }
    return true;
}

static bool convert_text(const hd_move *step, const void *from, void *to) {
    char old_name[HD_TYPE_NAME_SIZE], new_name[HD_TYPE_NAME_SIZE];
    const hd_type old = hd_whole_type(step->old, old_name),
                  new = hd_whole_type(step->new, new_name);
    return hd_convert(&old, from, &new, to);
}

bool hd_make_move(hd_world *world, hd_move *step, const void *from, const void *counter, void *to,
                  hd_string **spare) {
    const bool is_text = are_texts(step->old, step->new);
    bool fits = true;
    if (step->is_copy)
        hd_copy_small(to, from,
                      is_text || hd_is_list(step->old) ? hd_property_size(step->old)
                                                       : step->old->type.size);
    else if (is_text)
        fits = convert_text(step, from, to);
    else if (becomes_list(step))
        fits = convert_list(world, step, old_items(step->old, from, counter), to, spare);
    else
        fits = is_number(step->old) && is_number(step->new) && convert_number(step, from, to);
    step->has_warned |= !fits;
    if (step->most && *(const int *)to > step->most) {
        *(int *)to = step->most;
        step->has_cut = true;
    }
    return fits;
}

static void warn_of_misfit(hd_world *world, const hd_move *step, const char *class_name) {
    char old_name[HD_TYPE_NAME_SIZE], new_name[HD_TYPE_NAME_SIZE];
    const bool is_whole =
        are_texts(step->old, step->new) || hd_is_list(step->old) || hd_is_list(step->new);
    if (step->old->layout && step->new->layout &&is_number(step->old) && is_number(step->new))
        hd_fail(world, HD_WARNING, "'%s' of %s has its default where its value has left %s",
                step->new->name, class_name, step->new->type.name);
    else
        hd_fail(world, HD_WARNING, "'%s' of %s has its default where a %s did not fit a %s",
                step->new->name, class_name,
                is_whole ? hd_whole_type(step->old, old_name).name : step->old->type.name,
                is_whole ? hd_whole_type(step->new, new_name).name : step->new->type.name);
}

/* Once for a property, though an array has a move for each item. */
void hd_warn_of_losses(hd_world *world, const hd_move *moves, const char *class_name) {
    for (const hd_move *step = moves; step; step = step->next) {
        hd_warn_of_losses(world, step->of_items, class_name);
        if (step->has_cut)
            hd_fail(world, HD_WARNING, "'%s' of %s was cut to %d, for its array is shorter now",
                    step->new->name, class_name, step->most);
        if (step->has_warned &&
            !(step->next && step->next->has_warned && step->next->new == step->new))
            warn_of_misfit(world, step, class_name);
    }
}
