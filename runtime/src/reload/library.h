/* One loaded copy of a module's file. */
#ifndef HERALD_SRC_RELOAD_LIBRARY_H
#define HERALD_SRC_RELOAD_LIBRARY_H

#include "base/strbuf.h"
#include "reload/symbols.h"

typedef struct hd_span {
    uintptr_t start, size;
} hd_span;

static inline bool hd_span_has(hd_span span, uintptr_t address) {
    return address - span.start < span.size;
}

typedef struct hd_library {
    struct hd_library *older; /* a replaced one that something still points into */
    void *handle;
    uintptr_t base; /* where it is loaded */
    hd_span whole, code;
    hd_symbols symbols;
    const struct hd_module_contents *contents;
    bool is_pinned, has_followed;
} hd_library;

/* Returns false, with the reason written, if the file is not a whole module. */
bool hd_library_open(hd_library *library, const char *path, hd_strbuf *reason);
void hd_library_close(hd_library *library);

#endif
