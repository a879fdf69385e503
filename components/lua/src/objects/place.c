#include "objects/place.h"

#include "classes/classes.h"
#include "host/report.h"
#include "values/values.h"

static const char *counter_path(lua_State *L, const hd_lua_place *array) {
    const char *dot = strrchr(array->path, '.');
    lua_pushlstring(L, array->path, dot ? (size_t)(dot + 1 - array->path) : 0);
    return lua_pushfstring(L, "%s%s", lua_tostring(L, -1), array->desc.counted_by);
}

/* A small field is read too, so that a binding which applies on read does. */
static void *root_value(lua_State *L, const hd_lua_place *place) {
    const hd_property_desc *root = place->root_desc;
    const hd_type type = hd_lua_unnamed_type(root);
    _Alignas(max_align_t) unsigned char small[HD_VALUE_CAPACITY];
    void *copy = root->get ? hd_lua_new_scratch(L, type.size, type.align) : small;
    if (root->get || type.size <= sizeof small) hd_read_as(place->root, type, copy);
    return root->get ? copy : (unsigned char *)place->component->address + root->offset;
}

/* A part's descriptor does not name its counter, but that of its struct does. */
static const char *counter_of(lua_State *L, const hd_property_desc *root, const char *rest) {
    const char *dot = strrchr(rest, '.');
    hd_property_desc outer;
    hd_part_of(root, NULL, lua_pushlstring(L, rest, (size_t)(dot - rest)), &outer);
    return hd_lua_find_field(outer.layout->fields, outer.layout->count, dot + 1)->counted_by;
}

hd_lua_place hd_lua_locate_part(hd_lua_host *host, lua_State *L, int component, const char *path) {
    const hd_lua_component *self = lua_touserdata(L, component);
    if (!hd_lua_is_attached(self)) hd_lua_raise_stale(L, self);
    luaL_checkstack(L, 16, NULL);
    const hd_class_desc *owner = hd_class_desc_of(self->of_class);
    const char *rest = path + strcspn(path, ".["),
               *name = *rest ? lua_pushlstring(L, path, (size_t)(rest - path)) : path;
    const hd_property_desc *root = hd_lua_check_field(host, L, owner, name);
    hd_lua_place place = {self,
                          path,
                          {self->tether.object, self->address, (size_t)(root - owner->properties)},
                          .root_desc = root};
    place.data = hd_part_of(root, root_value(L, &place), rest, &place.desc);
    if (!place.data)
        hd_lua_raise(host, L, HD_ERROR_RANGE, "%s %s part of '%s'", owner->name,
                     place.desc.type.size ? "no longer has that" : "has no such", name);
    if (place.desc.length && strchr(rest, '.')) place.desc.counted_by = counter_of(L, root, rest);
    place.count =
        hd_lua_is_list(&place.desc) ? ((const hd_items *)place.data)->count
        : place.desc.counted_by
            ? hd_lua_used_of(&place.desc,
                             hd_lua_locate_part(host, L, component, counter_path(L, &place)).data)
            : place.desc.length;
    return place;
}

void hd_lua_need_writable(hd_lua_host *host, lua_State *L, const hd_lua_component *self,
                          const hd_property_desc *property) {
    if (!(property->flags & HD_PROPERTY_READ_ONLY)) return;
    const hd_class_desc *desc = hd_class_desc_of(self->of_class);
    const hd_class *of_c = self->of_class;
    while (of_c && hd_lua_class_for(host, L, of_c)) of_c = hd_class_desc_of(of_c)->base;
    if (!self->running || property->get ||
        (of_c && property < desc->properties + hd_class_desc_of(of_c)->property_count))
        hd_lua_raise(host, L, HD_ERROR_READ_ONLY, "%s.%s is read-only", desc->name, property->name);
}

static bool owns_memory(const hd_property_desc *desc) {
    const hd_layout *layout = desc->layout;
    for (size_t at = 0; layout && layout->fields && at < layout->count; at++)
        if (owns_memory(&layout->fields[at])) return true;
    return hd_lua_is_list(desc) || desc->type.tag == HD_TYPE_STRING;
}

/* The runtime edits no part of a read-only property, even for its class. */
static void need_editable(lua_State *L, const hd_lua_place *place) {
    if (place->root_desc->flags & HD_PROPERTY_READ_ONLY)
        hd_lua_raise(place->component->host, L, HD_ERROR_READ_ONLY,
                     "'%s' is read-only, so its class must assign it whole",
                     place->root_desc->name);
}

/* The runtime keeps each path that it is given, so it gets one only where it has work to do. */
static hd_property property_of(lua_State *L, const hd_lua_place *place) {
    if (!strpbrk(place->path, ".[")) return place->root;
    need_editable(L, place);
    return hd_find_property(place->root.object, place->root.component, place->path);
}

static void store(lua_State *L, const hd_lua_place *place, const void *bytes) {
    const hd_property_desc *root = place->root_desc;
    const size_t size = hd_lua_size_of(&place->desc);
    if (!root->set && !owns_memory(&place->desc))
        hd_changed_bytes(place->root.object, memcpy(place->data, bytes, size), size);
    else if (root->flags & HD_PROPERTY_READ_ONLY)
        hd_assign_property(property_of(L, place), bytes);
    else
        hd_write_value(property_of(L, place), hd_box(hd_lua_unnamed_type(&place->desc), bytes));
}

/* A path counts from 0, and Lua from 1. */
static const char *describe_part(lua_State *L, const hd_lua_place *place) {
    const char *name = hd_class_name(place->component->of_class);
    return strchr(place->path, '[')
               ? lua_pushfstring(L, "an item of %s.%s", name, place->root_desc->name)
               : lua_pushfstring(L, "%s.%s", name, place->path);
}

static void *take(hd_lua_host *host, lua_State *L, const hd_lua_place *place,
                  const hd_property_desc *desc, int value, size_t *count) {
    hd_lua_need_writable(host, L, place->component, place->root_desc);
    const hd_lua_step step = {NULL, "%s", .a = describe_part(L, place)};
    hd_lua_taking taking = hd_lua_begin_taking(host, L);
    void *bytes = hd_lua_new_scratch(L, hd_lua_size_of(desc), hd_lua_align_of(desc));
    *count = hd_lua_take(&taking, value, desc, bytes, &step);
    return bytes;
}

/* Stores a part of a counted array, and then its counter, as one change. */
static void store_counted(hd_lua_host *host, lua_State *L, int component, const hd_lua_place *array,
                          const hd_lua_place *part, const void *bytes, size_t count) {
    const hd_lua_place counter = hd_lua_locate_part(host, L, component, counter_path(L, array));
    const hd_property of_counter = property_of(L, &counter),
                      of_part = part ? property_of(L, part) : of_counter;
    const bool is_own = array->root_desc->flags & HD_PROPERTY_READ_ONLY;
    hd_batch_begin(host->world);
    if (!part || (is_own ? hd_assign_property(of_part, bytes)
                         : hd_write_value(
                               of_part, hd_box(hd_lua_unnamed_type(&part->desc), bytes))) == HD_OK)
        hd_write_value(of_counter, HD_VALUE((int)count));
    hd_batch_end(host->world);
}

/* Taking the value may run a getter, so the place is found again. */
void hd_lua_write_part(hd_lua_host *host, lua_State *L, int component, const char *path,
                       int value) {
    hd_lua_place place = hd_lua_locate_part(host, L, component, path);
    size_t count = 0;
    const void *bytes = take(host, L, &place, &place.desc, value, &count);
    place = hd_lua_locate_part(host, L, component, path);
    if (place.desc.counted_by)
        store_counted(host, L, component, &place, &place, bytes, count);
    else
        store(L, &place, bytes);
}

static hd_lua_place locate_resizable(hd_lua_host *host, lua_State *L, int component,
                                     const char *path, bool grows) {
    const hd_lua_place list = hd_lua_locate_part(host, L, component, path);
    hd_lua_need_writable(host, L, list.component, list.root_desc);
    need_editable(L, &list);
    if (!hd_lua_is_list(&list.desc) &&
        (!list.desc.counted_by || (grows && list.count == list.desc.length)))
        hd_lua_raise(host, L, HD_ERROR_RANGE, "%s is an array of %zu", describe_part(L, &list),
                     list.desc.length);
    return list;
}

void hd_lua_insert_item(hd_lua_host *host, lua_State *L, int component, const char *path,
                        size_t position, int value) {
    const hd_lua_place list = locate_resizable(host, L, component, path, true);
    const hd_property_desc item = hd_lua_item_of(&list.desc);
    const void *bytes = take(host, L, &list, &item, value, &(size_t){0});
    if (hd_lua_is_list(&list.desc)) {
        hd_insert_value(property_of(L, &list), position, hd_box(hd_lua_unnamed_type(&item), bytes));
        return;
    }
    hd_lua_place last = list;
    last.path = lua_pushfstring(L, "%s[%I]", path, (lua_Integer)position);
    last.desc = item;
    store_counted(host, L, component, &list, &last, bytes, position + 1);
}

void hd_lua_remove_item(hd_lua_host *host, lua_State *L, int component, const char *path,
                        size_t position) {
    const hd_lua_place list = locate_resizable(host, L, component, path, false);
    if (hd_lua_is_list(&list.desc))
        hd_remove_items(property_of(L, &list), position, 1);
    else
        store_counted(host, L, component, &list, NULL, NULL, position);
}
