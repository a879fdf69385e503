/* Reading ELF symbol tables. They are copied, because the file may be replaced at any time. */
#include "reload/symbols.h"

#include <stdlib.h>
#include <string.h>

#ifdef __ELF__
#include <link.h>

static ElfW(Shdr) section_at(const unsigned char *image, size_t index) {
    ElfW(Ehdr) head;
    ElfW(Shdr) section = {0};
    memcpy(&head, image, sizeof head);
    if (index && index < head.e_shnum)
        memcpy(&section, image + head.e_shoff + index * sizeof section, sizeof section);
    return section;
}

/* A stripped library has only the table of what it exports. */
static ElfW(Shdr) fullest_table(const unsigned char *image) {
    ElfW(Shdr) table = {0}, each;
    for (size_t at = 1; (each = section_at(image, at)).sh_type != SHT_NULL; at++)
        if (each.sh_type == SHT_SYMTAB || (each.sh_type == SHT_DYNSYM && !table.sh_type))
            table = each;
    return table;
}

hd_symbols hd_symbols_read(const unsigned char *image) {
    const ElfW(Shdr) table = fullest_table(image), names = section_at(image, table.sh_link);
    const size_t count = table.sh_size / sizeof(ElfW(Sym));
    if (!count || names.sh_type != SHT_STRTAB) return (hd_symbols){0};
    hd_symbols symbols = {calloc(count, sizeof(hd_symbol)), 0, calloc(names.sh_size + 1, 1)};
    if (!symbols.list || !symbols.names) return symbols;
    memcpy(symbols.names, image + names.sh_offset, names.sh_size);
    const char *file = "";
    for (size_t at = 0; at < count; at++) {
        ElfW(Sym) entry;
        memcpy(&entry, image + table.sh_offset + at * sizeof entry, sizeof entry);
        if (entry.st_name >= names.sh_size) continue;
        const char *name = symbols.names + entry.st_name;
        const bool is_static = ELF32_ST_BIND(entry.st_info) == STB_LOCAL;
        if (ELF32_ST_TYPE(entry.st_info) == STT_FILE) file = name;
        if (ELF32_ST_TYPE(entry.st_info) == STT_FUNC && entry.st_shndx != SHN_UNDEF)
            symbols.list[symbols.count++] =
                (hd_symbol){entry.st_value, name, is_static ? file : "", false};
    }
    return symbols;
}
#endif

void hd_symbols_free(hd_symbols *symbols) {
    free(symbols->list);
    free(symbols->names);
    *symbols = (hd_symbols){0};
}

hd_symbol *hd_symbol_at(const hd_symbols *symbols, uintptr_t offset) {
    for (size_t at = 0; at < symbols->count; at++)
        if (symbols->list[at].offset == offset) return &symbols->list[at];
    return NULL;
}

hd_symbol *hd_namesake_of(const hd_symbols *symbols, const hd_symbol *other) {
    hd_symbol *anywhere = NULL, *in_file = NULL;
    size_t count = 0, count_in_file = 0;
    for (size_t at = 0; at < symbols->count; at++) {
        hd_symbol *each = &symbols->list[at];
        if (strcmp(each->name, other->name) != 0) continue;
        anywhere = each, count++;
        if (!strcmp(each->file, other->file)) in_file = each, count_in_file++;
    }
    return count == 1 ? anywhere : count_in_file == 1 ? in_file : NULL;
}
