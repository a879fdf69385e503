/* The process's protocols are one list under the lock of names. None changes or goes. */
#include "types/protocol.h"

#include "base/error.h"
#include "types/class.h"

#include <stdlib.h>
#include <utlist.h>

typedef struct record {
    hd_protocol protocol; /* first, so that the public pointer is the record's */
    struct record *next;
    bool has_name;                  /* no other has taken it over */
    const hd_selector *selectors[]; /* and then the name */
} record;

static record *all;

static record *add(const char *name, const hd_selector *const *selectors, size_t count) {
    const size_t list_size = count * sizeof *selectors, name_size = strlen(name) + 1;
    const uint32_t key = hd_take_send_key();
    record *added = key ? calloc(1, sizeof *added + list_size + name_size) : NULL;
    if (!added) return NULL;
    added->protocol = (hd_protocol){key, memcpy(added->selectors + count, name, name_size),
                                    memcpy(added->selectors, selectors, list_size), count};
    LL_APPEND(all, added);
    return added;
}

static const hd_protocol *intern_locked(const char *name, const hd_selector *const *selectors,
                                        size_t count) {
    record *found = all;
    while (found && (strcmp(found->protocol.name, name) != 0 || found->protocol.count != count ||
                     memcmp(found->selectors, selectors, count * sizeof *selectors) != 0))
        found = found->next;
    if (!found && !(found = add(name, selectors, count))) return NULL;
    for (record *each = all; each; each = each->next)
        if (!strcmp(each->protocol.name, name)) each->has_name = each == found;
    return &found->protocol;
}

static const hd_protocol *intern(hd_world *world, const char *name,
                                 const hd_selector *const *selectors, size_t count) {
    hd_lock_names();
    const hd_protocol *protocol = intern_locked(name, selectors, count);
    hd_unlock_names();
    if (!protocol) hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "out of memory for protocol '%s'", name);
    return protocol;
}

const hd_protocol *hd_protocol_register(hd_world *world, const char *name,
                                        const hd_selector *const *selectors, size_t count) {
    if (!name || !*name || !selectors || !count) {
        hd_fail(world, HD_ERROR_INVALID, "a protocol needs a name and at least one selector");
        return NULL;
    }
    for (size_t at = 0; at < count; at++)
        if (hd_check_selector(world, selectors[at])) return NULL;
    return intern(world, name, selectors, count);
}

/* A selector that is in conflict is kept, so that each use of the protocol reports it. */
const hd_protocol *hd_intern_protocol_(struct hd_protocol_site *site) {
    const hd_selector *selectors[HD_MOST_IN_PROTOCOL_];
    for (size_t at = 0; at < site->count; at++)
        if (!(selectors[at] = hd_selector_at_(site->selectors[at]))) return NULL;
    const hd_protocol *protocol = intern(NULL, site->name, selectors, site->count);
    if (protocol) HD_PUBLISH(const hd_protocol *, site->protocol, protocol);
    return protocol;
}

const hd_protocol *hd_next_protocol(const hd_protocol *previous) {
    hd_lock_names();
    const record *each = previous ? ((const record *)previous)->next : all;
    while (each && !each->has_name) each = each->next;
    hd_unlock_names();
    return each ? &each->protocol : NULL;
}

const hd_protocol *hd_protocol_named(const char *name) {
    const hd_protocol *each = name ? hd_next_protocol(NULL) : NULL;
    while (each && strcmp(each->name, name) != 0) each = hd_next_protocol(each);
    return each;
}

bool hd_require_(hd_world *world, hd_class_desc *desc, struct hd_class_source *source) {
    hd_class *required = hd_class_from_source_(world, source);
    ((hd_class **)desc->required)[desc->required_count++] = required;
    return required != NULL;
}

bool hd_require_protocol_(hd_world *world, hd_class_desc *desc, struct hd_protocol_site *site) {
    (void)world; /* registering the class reports a protocol that could not be made */
    ((const hd_protocol **)desc->required_protocols)[desc->required_protocol_count++] =
        hd_protocol_at_(site);
    return true;
}

static bool are_all_given(const hd_protocol *const *list, size_t count) {
    for (size_t at = 0; at < count; at++)
        if (!list || !list[at]) return false;
    return true;
}

bool hd_find_protocol_fault(const hd_class_desc *desc, hd_strbuf *fault) {
    if (!are_all_given(desc->protocols, desc->protocol_count) ||
        !are_all_given(desc->required_protocols, desc->required_protocol_count)) {
        hd_strbuf_add(fault, "a protocol is NULL");
        return true;
    }
    for (size_t at = 0; at < desc->protocol_count && !fault->length; at++) {
        const hd_protocol *claim = desc->protocols[at];
        for (const hd_selector *const *each = claim->selectors;
             each < claim->selectors + claim->count; each++) {
            if (hd_desc_answers(desc, *each)) continue;
            if (!fault->length)
                hd_strbuf_add(fault, "it claims %s, but has no method for", claim->name);
            hd_strbuf_add(fault, " '%s'", (*each)->signature.name);
        }
    }
    return fault->length > 0;
}

const hd_protocol *hd_claim_with(const hd_class *of_class, const hd_selector *selector) {
    for (size_t at = 0; at < of_class->desc.protocol_count; at++) {
        const hd_protocol *claim = of_class->desc.protocols[at];
        for (size_t index = 0; index < claim->count; index++)
            if (claim->selectors[index] == selector) return claim;
    }
    return NULL;
}
