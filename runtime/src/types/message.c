/* What a message borrows, and why an argument does not fit it. */
#include "types/message.h"

#include "types/value.h"

/* Finds the pointer to the bytes that a value borrows, and their size, which is 0 if there are
 * none. */
static size_t find_borrowed(const hd_type *type, const void *data, const void *const **pointer) {
    if (type->tag == HD_TYPE_VALUE) {
        const hd_value *value = data;
        *pointer = &value->data_.borrowed;
        if (value->type.size > HD_VALUE_CAPACITY) return value->type.size;
        type = &value->type;
    } else {
        *pointer = data;
    }
    return type->tag == HD_TYPE_STRING && **pointer ? strlen(**pointer) + 1 : 0;
}

unsigned char *hd_keep_borrowed_value(const hd_type *type, void *data, unsigned char *storage) {
    const void *const *pointer = NULL;
    const size_t size = find_borrowed(type, data, &pointer);
    if (size) *(const void **)pointer = memcpy(storage, *pointer, size);
    return storage + size;
}

size_t hd_borrowed_size_of(const hd_type *type, const void *data) {
    const void *const *pointer = NULL;
    return find_borrowed(type, data, &pointer);
}

size_t hd_borrowed_size(const hd_signature *signature, const void *message) {
    size_t size = 0;
    for (size_t at = 0; at < signature->argument_count; at++)
        size +=
            hd_borrowed_size_of(&signature->arguments[at].type,
                                (const unsigned char *)message + signature->arguments[at].offset);
    return size;
}

void hd_keep_borrowed(const hd_signature *signature, void *message, unsigned char *storage) {
    for (size_t at = 0; at < signature->argument_count; at++)
        storage = hd_keep_borrowed_value(&signature->arguments[at].type,
                                         (unsigned char *)message + signature->arguments[at].offset,
                                         storage);
}

void hd_strbuf_add_bad_argument(hd_strbuf *text, const hd_signature *signature, size_t index,
                                const hd_value *value) {
    const hd_argument *argument = &signature->arguments[index];
    hd_strbuf_add(text, "argument '%s' of '%s': ", argument->name, signature->name);
    hd_strbuf_add_misfit(text, &value->type, hd_value_data(value), &argument->type);
}
