/* An object is shown by its name or its id, and its first few classes. */
#include "store/describe.h"

#include "base/error.h"

enum { MOST_CLASSES_SHOWN = 12, LONGEST_NAME_SHOWN = 120 };

void hd_strbuf_add_name(hd_strbuf *text, hd_object object) {
    const char *name = hd_name(object);
    if (hd_is_nil(text->subject)) text->subject = object;
    if (name)
        hd_strbuf_add(text, "\"%.*s\"", LONGEST_NAME_SHOWN, name);
    else
        hd_strbuf_add(text, "#%llu", hd_id(object));
}

void hd_strbuf_add_object(hd_strbuf *text, hd_object object) {
    if (!hd_world_of(object)) {
        hd_strbuf_add(text, "nil");
        return;
    }
    hd_strbuf_add(text, "object ");
    hd_strbuf_add_name(text, object);
    if (!hd_alive(object)) {
        hd_strbuf_add(text, " (destroyed)");
        return;
    }
    hd_strbuf_add(text, " (");
    hd_component component;
    size_t shown = 0;
    for (; shown < MOST_CLASSES_SHOWN && hd_component_at(object, shown, &component); shown++)
        hd_strbuf_add(text, "%s%s%s", shown ? ", " : "", component.enabled ? "" : "disabled ",
                      hd_class_name(component.of_class));
    if (hd_component_at(object, shown, &component)) hd_strbuf_add(text, ", ...");
    hd_strbuf_add(text, "%s)", shown ? "" : "no components");
}

hd_status hd_fail_at(hd_object object, hd_status code, const char *format, ...) {
    hd_strbuf sentence = HD_SENTENCE();
    hd_strbuf_add_object(&sentence, object);
    hd_strbuf_add(&sentence, " ");
    HD_ADD_FORMATTED(sentence, format);
    return hd_fail_with(hd_world_of(object), code, &sentence);
}

hd_status hd_fail_dead(hd_object object, const char *attempt) {
    return object.slot_ ? hd_fail_at(object, HD_ERROR_DEAD, "is dead: cannot %s", attempt)
                        : HD_ERROR_DEAD;
}

hd_status hd_fail_not_attached(hd_object object, const char *attempt) {
    return hd_fail_at(object, HD_ERROR_NOT_ATTACHED, "does not have the component to %s", attempt);
}
