/* Changing a part of a property, or the length of a list. */
#ifndef HERALD_SRC_LINKS_EDIT_H
#define HERALD_SRC_LINKS_EDIT_H

#include "types/path.h"

typedef enum hd_edit_sort { HD_EDIT_WRITE, HD_EDIT_INSERT, HD_EDIT_REMOVE } hd_edit_sort;

typedef struct hd_edit {
    const hd_property_info *info; /* the part to write, or the list */
    hd_edit_sort sort;
    const void *value;
    size_t position, count; /* in the list; HD_AT_END is replaced by the position that it meant */
} hd_edit;

/* Makes an edit, and tells no one. Failures are reported. The world is held. */
hd_status hd_edit_part(hd_object object, void *component, hd_edit *edit);

/* The outermost list on the way to a part, or NULL; and the part's position in it. */
const hd_property_info *hd_list_around(const hd_property_info *info, size_t *position);

#endif
