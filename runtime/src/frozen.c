/* The layouts that compiled programs hold, and what the inline code assumes of private structs. If
 * one of these fails, the change needs a new major version. tests/package/abi.py covers the rest of
 * the public headers. */
#include "store/composition.h"
#include "types/class.h"
#include "types/function.h"
#include "types/selector.h"

#define AT(type, field, offset) \
    _Static_assert(offsetof(type, field) == (offset), #type "." #field " has moved")
#define SIZE(type, size) _Static_assert(sizeof(type) == (size), #type " has changed its size")

/* The hit path reaches these through a cast. */
AT(hd_world, gate, 0);
AT(hd_selector, key, 0);
AT(hd_class, the_one, 0);
AT(hd_class, desc, 2 * sizeof(void *));
AT(hd_blank_table, entry, sizeof(struct hd_table));
AT(hd_function_record, function, 0);
_Static_assert(HD_INLINE_COMPONENTS_ == 3 && HD_SLOT_PAGE_BITS_ == 9, "the hit path's constants");
_Static_assert(HD_ANSWER_NO_ == 0 && HD_ANSWER_YES_ == 1 && HD_ANSWER_ASK_ == 2, "its answers");

/* An array of members is a hash key. */
SIZE(hd_member, 3 * sizeof(void *));

#if UINTPTR_MAX == UINT64_MAX
SIZE(hd_object, 16);
AT(hd_object, id_, 8);

AT(struct hd_gate, depth_left, 0);
AT(struct hd_gate, settle_at, 4);
AT(struct hd_gate, slot_pages, 8);
AT(struct hd_gate, classes_by_key, 16);
AT(struct hd_gate, class_key_capacity, 24);

SIZE(struct hd_slot, 64);
AT(struct hd_slot, table, 0);
AT(struct hd_slot, id, 8);
AT(struct hd_slot, components, 16);
AT(struct hd_slot, send_mask, 24);
AT(struct hd_slot, has_links, 28);
AT(struct hd_slot, details, 32);

SIZE(struct hd_table, 48);
AT(struct hd_table, gate, 0);
AT(struct hd_table, gets, 8);
AT(struct hd_table, get_mask, 16);

SIZE(struct hd_send_entry, 32);
AT(struct hd_send_entry, direct_key, 0);
AT(struct hd_send_entry, index, 4);
AT(struct hd_send_entry, method, 8);
AT(struct hd_send_entry, call_list, 16);
AT(struct hd_send_entry, key, 24);
AT(struct hd_send_entry, answer, 28);

SIZE(struct hd_get_entry, 8);
AT(struct hd_get_entry, index, 4);

AT(struct hd_selector_site, key, 0);
AT(struct hd_selector_site, selector, 8);
AT(struct hd_selector_site, signature_size, 16);
AT(struct hd_selector_site, signature, 24);

SIZE(struct hd_class_source, 16);
AT(struct hd_class_source, define, 8);

AT(struct hd_run_, components, 0);
AT(struct hd_run_, owners, 8);
AT(struct hd_run_, slot_pages, 16);
AT(struct hd_run_, count, 24);
AT(struct hd_run_, bits, 32);
AT(struct hd_run_, interrupted, 40);
AT(struct hd_run_, siblings, 48);
AT(struct hd_run_, is_in_step, 80);
AT(struct hd_run_, stride, 88);

/* Programs make these, and pass them with no size. */
SIZE(hd_type, 16);
SIZE(hd_value, 80);
SIZE(hd_values, 648);
SIZE(hd_argument, 32);
SIZE(hd_invocation, 256);
SIZE(hd_address, 40);
SIZE(hd_method_desc, 24);
SIZE(struct hd_method_traits_, 48);
SIZE(hd_property_desc, 88);
SIZE(hd_layout, 40);
SIZE(hd_enumerator, 16);
SIZE(hd_property, 32);
SIZE(hd_command, 32);
SIZE(hd_component, 48);
SIZE(hd_function, 24);
SIZE(hd_posted, 40);
SIZE(hd_ticket, 16);
SIZE(hd_binding, 16);
SIZE(hd_connection, 16);
SIZE(hd_visitor_entry, 16);
SIZE(hd_list, 48);
SIZE(struct hd_list_loop, 32);
SIZE(struct hd_kind_part, 16);
#endif
