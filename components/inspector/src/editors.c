/* An editor for each type of value. A change to a property is written by its path, as hd_set would,
 * so setters and bindings see it. */
#include "state.h"

#include <math.h>

enum { LONGEST_EDITED_TEXT = 1 << 16, MOST_ITEMS_SHOWN = 50, GAP = 5 };

/* A property, or a part of one. */
typedef struct part {
    hd_desk *desk;
    hd_edited edited;
    const char *name, *path;
    hd_property_desc desc;
    unsigned char *value;
    bool is_locked;
} part;

static hd_property property_of(const part *self) {
    return hd_find_property(self->edited.object, self->edited.component, self->path);
}

static void store(const part *self, hd_type type, const void *value) {
    if (self->edited.component) {
        const hd_property property = property_of(self);
        if (property.component) hd_write_value(property, hd_box(type, value));
    } else if (type.tag != HD_TYPE_STRING) {
        memcpy(self->value, value, type.size);
    } else if (self->desc.flags & HD_PROPERTY_TEXT) {
        hd_words text = hd_words_in((char *)self->value, self->desc.length);
        hd_say(&text, "%s", *(const char *const *)value);
    } else {
        const char *kept = hd_form_keep(self->desk, *(const char *const *)value);
        memcpy(self->value, (const void *)&kept, sizeof kept);
    }
}

static void put_whole(hd_type type, int64_t number, void *into) {
    if (type.size == 1) *(uint8_t *)into = (uint8_t)number;
    if (type.size == 2) *(uint16_t *)into = (uint16_t)number;
    if (type.size == 4) *(uint32_t *)into = (uint32_t)number;
    if (type.size == 8) *(int64_t *)into = number;
}

void hd_blank(const hd_property_desc *desc, void *value) {
    const hd_layout *layout = desc->layout;
    memset(value, 0, desc->type.size);
    if (layout && layout->enumerators && layout->count)
        put_whole(desc->type, layout->enumerators->value, value);
    for (size_t at = 0; layout && layout->fields && at < layout->count; at++) {
        const hd_property_desc *field = &layout->fields[at];
        if (!field->length && !(field->flags & HD_PROPERTY_GROWABLE))
            hd_blank(field, (char *)value + field->offset);
    }
}

static float speed_for(double value) { return (float)fmin(fmax(fabs(value) / 200, 0.01), 1e6); }

static void edit_number(const part *self) {
    const hd_type type = self->desc.type;
    double copy = 0;
    memcpy(&copy, self->value, type.size);
    const float speed = type.tag != HD_TYPE_FLOAT ? 0.2f
                        : type.size == sizeof(float)
                            ? speed_for(*(const float *)(void *)self->value)
                            : speed_for(copy);
    if (hd_gui_number(type, &copy, speed)) store(self, type, &copy);
}

static void edit_enum(const part *self) {
    const hd_layout *layout = self->desc.layout;
    const int64_t now = hd_whole_at(self->desc.type, self->value);
    hd_words name = HD_WORDS(HD_SHORT_TEXT);
    hd_say_item(&name, self->desc.type, layout, self->value);
    if (!hd_gui_begin_choice(name.text)) return;
    for (const hd_enumerator *each = layout->enumerators;
         each < layout->enumerators + layout->count; each++) {
        int64_t value = 0;
        put_whole(self->desc.type, each->value, &value);
        if (hd_gui_option(each->name, each->value == now)) store(self, self->desc.type, &value);
    }
    hd_gui_end_choice();
}

static bool edit_floats(float *numbers, size_t count) {
    const float width = (hd_gui_room() + GAP) / (float)count - GAP;
    bool is_changed = false;
    for (size_t at = 0; at < count; at++) {
        if (at) hd_gui_same_line();
        hd_gui_push("", at);
        hd_gui_width(width);
        is_changed |= hd_gui_number(HD_TYPE(float), &numbers[at], speed_for(numbers[at]));
        hd_gui_pop();
    }
    return is_changed;
}

static void edit_vector(const part *self) {
    const hd_type type = self->desc.type;
    union {
        float numbers[4];
        hd_color color;
    } copy = {{0}};
    memcpy(&copy, self->value, type.size);
    bool is_changed = type.tag == HD_TYPE_COLOR && hd_gui_swatch(&copy.color);
    if (type.tag == HD_TYPE_COLOR) hd_gui_same_line();
    is_changed |= edit_floats(copy.numbers, type.size / sizeof(float));
    const float *n = copy.numbers, length = hypotf(hypotf(n[0], n[1]), hypotf(n[2], n[3]));
    for (int at = 0; at < 4 && type.tag == HD_TYPE_QUAT && length > 0; at++)
        copy.numbers[at] /= length;
    if (is_changed) store(self, type, &copy);
}

static void edit_text(const part *self) {
    const bool is_inline = self->desc.flags & HD_PROPERTY_TEXT;
    const char *text =
        is_inline ? (const char *)self->value : *(const char *const *)(void *)self->value;
    if (is_inline ? !memchr(text, '\0', self->desc.length)
                  : text && strlen(text) > LONGEST_EDITED_TEXT) {
        hd_gui_caption(HD_DIM, "too long to show");
        return;
    }
    const char *typed = hd_gui_field(text ? "" : "null", text ? text : "", HD_FIELD_WHOLE);
    if (text && self->desc.flags & HD_PROPERTY_ASSET) hd_gui_hint(text);
    if (!typed) return;
    /* No file has an empty name. */
    if (!*typed && !is_inline && self->desc.flags & HD_PROPERTY_ASSET) typed = NULL;
    store(self, HD_TYPE(const char *), (const void *)&typed);
}

static void edit_reference(const part *self) {
    hd_desk *desk = self->desk;
    const bool is_waiting = desk->chooser == hd_gui_identity();
    if (!self->is_locked) {
        if (hd_gui_button(is_waiting ? "Cancel" : "Set"))
            desk->chooser = is_waiting ? 0 : hd_gui_identity();
        desk->is_chooser_shown |= desk->chooser == hd_gui_identity();
        hd_gui_same_line();
        if (hd_gui_button("Nil")) store(self, self->desc.type, &(hd_object){0});
        hd_gui_same_line();
    } else {
        hd_gui_caption(HD_DIM, "");
        hd_gui_same_line();
    }
    is_waiting ? hd_gui_text(HD_CAUTION, "click an object")
               : hd_show_link_to(desk, *(const hd_object *)(void *)self->value);
    if (!is_waiting || hd_is_nil(desk->chosen)) return;
    store(self, self->desc.type, &desk->chosen);
    desk->chooser = 0;
}

static void edit_simple(const part *self) {
    const hd_type type = self->desc.type;
    if (type.tag == HD_TYPE_STRING || self->desc.flags & HD_PROPERTY_TEXT) {
        edit_text(self);
    } else if (type.tag == HD_TYPE_BOOL) {
        bool value = *self->value;
        if (hd_gui_check("##value", &value)) store(self, type, &value);
    } else if (self->desc.layout && self->desc.layout->enumerators) {
        edit_enum(self);
    } else if (type.tag >= HD_TYPE_INT && type.tag <= HD_TYPE_FLOAT &&
               type.size <= sizeof(double)) {
        edit_number(self);
    } else if (type.tag >= HD_TYPE_VEC2 && type.tag <= HD_TYPE_COLOR) {
        edit_vector(self);
    } else {
        hd_words text = HD_WORDS(HD_SHORT_TEXT);
        hd_say_item(&text, type, NULL, self->value);
        hd_gui_caption(HD_DIM, text.text);
    }
}

static void edit_matrix(const part *self) {
    const size_t side = self->desc.type.tag == HD_TYPE_MAT4 ? 4 : 3;
    float copy[16];
    memcpy(copy, self->value, self->desc.type.size);
    bool is_changed = false;
    hd_gui_begin_disabled(self->is_locked);
    for (size_t column = 0; column < side; column++) {
        hd_gui_push("column", column);
        is_changed |= edit_floats(&copy[column * side], side);
        hd_gui_pop();
    }
    hd_gui_end_disabled();
    if (is_changed) store(self, self->desc.type, copy);
}

static void edit(const part *self, const hd_property_desc *siblings);

static void edit_fields(const part *self) {
    const hd_layout *layout = self->desc.layout;
    for (size_t at = 0; at < layout->count; at++) {
        const hd_property_desc *field = &layout->fields[at];
        hd_words path = HD_WORDS(HD_LINE_TEXT);
        hd_say(&path, "%s.%s", self->path, field->name);
        const part own = {self->desk,
                          self->edited,
                          field->name,
                          path.text,
                          *field,
                          self->value + field->offset,
                          self->is_locked || field->flags & HD_PROPERTY_READ_ONLY};
        if (!(field->flags & HD_PROPERTY_HIDDEN)) edit(&own, layout->fields);
    }
}

static void append_item(const part *list) {
    hd_vector item = {0};
    hd_world *world = list->desk->world;
    if (!hd_vector_reserve(world, &item, list->desc.type.size, 1)) return;
    hd_blank(&list->desc, item.items);
    hd_insert_value(property_of(list), HD_AT_END, hd_box(list->desc.type, item.items));
    hd_vector_release(world, &item, 1);
}

size_t hd_first_shown(hd_desk *desk, size_t count, size_t most) {
    if (count <= most) return 0;
    const uint32_t identity = hd_gui_identity();
    uint64_t first = desk->scrolled_list == identity ? desk->first_item : 0;
    hd_gui_name("show from");
    hd_gui_width(-1);
    if (hd_gui_number(HD_TYPE(uint64_t), &first, 1))
        desk->scrolled_list = identity, desk->first_item = first;
    return first < count - most ? (size_t)first : count - most;
}

static void edit_items(const part *self, hd_items items, bool can_grow) {
    const size_t first = hd_first_shown(self->desk, items.count, MOST_ITEMS_SHOWN);
    size_t doomed = SIZE_MAX;
    for (size_t at = first; at < items.count && at < first + MOST_ITEMS_SHOWN; at++) {
        hd_words path = HD_WORDS(HD_LINE_TEXT);
        hd_say(&path, "%s", self->path);
        const char *name = path.text + path.length;
        hd_say(&path, "[%zu]", at);
        const part item = {self->desk,
                           self->edited,
                           name,
                           path.text,
                           {.type = self->desc.type,
                            .flags = self->desc.flags & HD_PROPERTY_ASSET,
                            .layout = self->desc.layout},
                           (unsigned char *)items.at + at * self->desc.type.size,
                           self->is_locked};
        hd_gui_push("item", at);
        if (can_grow && hd_gui_button("×")) doomed = at;
        if (can_grow) hd_gui_same_line();
        edit(&item, NULL);
        hd_gui_pop();
    }
    if (doomed != SIZE_MAX) hd_remove_items(property_of(self), doomed, 1);
}

/* The field beside a counted array that says how much of it is in use. */
static part counter_of(const part *array, const hd_property_desc *siblings,
                       char path[HD_LINE_TEXT]) {
    while (strcmp(siblings->name, array->desc.counted_by) != 0) siblings++;
    hd_words words = hd_words_in(path, HD_LINE_TEXT);
    const char *dot = strrchr(array->path, '.');
    hd_say(&words, "%.*s%s", dot ? (int)(dot + 1 - array->path) : 0, array->path, siblings->name);
    return (part){array->desk,     array->edited,
                  "in use",        path,
                  *siblings,       array->value - array->desc.offset + siblings->offset,
                  array->is_locked};
}

static void edit_list(const part *self, const hd_property_desc *siblings) {
    const bool is_growable = self->desc.flags & HD_PROPERTY_GROWABLE,
               can_grow = is_growable && !self->is_locked && self->edited.component;
    hd_items items = {self->value, self->desc.length};
    if (is_growable) memcpy(&items, self->value, sizeof items);
    part counter = {0};
    char counter_path[HD_LINE_TEXT];
    if (self->desc.counted_by && siblings && !self->desc.get) {
        counter = counter_of(self, siblings, counter_path);
        const int64_t used = hd_whole_at(counter.desc.type, counter.value);
        if (used < (int64_t)items.count) items.count = used < 0 ? 0 : (size_t)used;
    }
    hd_words title = HD_WORDS(2 * HD_SHORT_TEXT);
    hd_say(&title, "%s (%zu)", self->name, items.count);
    if (!hd_gui_fold(title.text, false)) return;
    hd_gui_indent(1);
    if (counter.value) edit(&counter, NULL);
    edit_items(self, items, can_grow);
    if (can_grow && hd_gui_button("Add an item")) append_item(self);
    hd_gui_indent(-1);
}

static void edit(const part *self, const hd_property_desc *siblings) {
    const hd_property_desc *desc = &self->desc;
    const bool is_matrix = desc->type.tag == HD_TYPE_MAT3 || desc->type.tag == HD_TYPE_MAT4;
    hd_gui_push(self->name, 0);
    if (!(desc->flags & HD_PROPERTY_TEXT) && (desc->length || desc->flags & HD_PROPERTY_GROWABLE)) {
        edit_list(self, siblings);
    } else if (is_matrix || (desc->layout && desc->layout->fields)) {
        if (hd_gui_fold(self->name, false)) {
            hd_gui_indent(1);
            is_matrix ? edit_matrix(self) : edit_fields(self);
            hd_gui_indent(-1);
        }
    } else if (desc->type.tag == HD_TYPE_OBJECT) {
        hd_gui_name(self->name);
        edit_reference(self);
    } else {
        hd_gui_name(self->name);
        hd_gui_begin_disabled(self->is_locked);
        hd_gui_width(-1);
        edit_simple(self);
        hd_gui_end_disabled();
    }
    hd_gui_pop();
}

void hd_show_editor(hd_desk *desk, hd_edited edited, const hd_property_desc *desc, void *value,
                    const hd_property_desc *siblings) {
    edit(&(part){desk, edited, desc->name, desc->name, *desc, value,
                 desc->flags & HD_PROPERTY_READ_ONLY},
         siblings);
}
