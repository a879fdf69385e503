/* Opening a module's file. It is read whole and checked first, and then loaded from a private copy,
 * because the system's loader crashes on a half-written file and never loads one path twice. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for dlinfo */
#define _GNU_SOURCE
#include "reload/library.h"

#ifndef __ELF__

bool hd_library_open(hd_library *library, const char *path, hd_strbuf *reason) {
    (void)library, (void)path;
    hd_strbuf_add(reason, "this system does not have ELF libraries");
    return false;
}

void hd_library_close(hd_library *library) { (void)library; }

#else

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLANK_RUN = 1024 };

typedef struct image {
    unsigned char *bytes;
    size_t size;
} image;

/* Each of these returns what is wrong, or NULL. */
static const char *read_image(const char *path, image *file) {
    struct stat before, after;
    if (stat(path, &before) != 0) return strerror(errno);
    if (!S_ISREG(before.st_mode)) return "it is not a file";
    FILE *stream = fopen(path, "rb");
    if (!stream) return strerror(errno);
    file->bytes = malloc((size_t)before.st_size + 1);
    if (file->bytes) file->size = fread(file->bytes, 1, (size_t)before.st_size + 1, stream);
    const bool is_still = fstat(fileno(stream), &after) == 0 &&
                          file->size == (size_t)before.st_size &&
                          after.st_mtim.tv_sec == before.st_mtim.tv_sec &&
                          after.st_mtim.tv_nsec == before.st_mtim.tv_nsec;
    (void)fclose(stream);
    return !file->bytes ? "out of memory" : is_still ? NULL : "it is still being written";
}

static bool holds(const image *file, uint64_t offset, uint64_t size) {
    return offset <= file->size && size <= file->size - offset;
}

static bool is_blank(const unsigned char *bytes, size_t size) {
    return !bytes[0] && !memcmp(bytes, bytes + 1, size - 1);
}

/* A linker may make the file at its full size and fill it in afterwards. Code is never blank. */
static bool has_hole(const image *file, const ElfW(Shdr) * section) {
    const unsigned char *bytes = file->bytes + section->sh_offset;
    const size_t size = section->sh_size;
    if (section->sh_type == SHT_DYNAMIC || section->sh_type == SHT_DYNSYM ||
        section->sh_type == SHT_RELA || section->sh_type == SHT_STRTAB)
        return size > 1 && is_blank(bytes, size);
    for (size_t at = 0; (section->sh_flags & SHF_EXECINSTR) && at < size; at += BLANK_RUN / 2)
        if ((!at || size - at >= BLANK_RUN) &&
            is_blank(bytes + at, size - at < BLANK_RUN ? size - at : BLANK_RUN))
            return true;
    return false;
}

static void widen(hd_span *span, uintptr_t start, uintptr_t size) {
    if (!span->size) span->start = start;
    span->size = start + size - span->start;
}

/* The system's loader would crash on a file that is cut short, so that is checked first. */
static const char *survey(const image *file, hd_library *library) {
    static const char partial[] = "it is cut short, or only half written";
    ElfW(Ehdr) head;
    if (file->size < sizeof head) return partial;
    memcpy(&head, file->bytes, sizeof head);
    if (memcmp(head.e_ident, ELFMAG, SELFMAG) != 0 || head.e_type != ET_DYN ||
        head.e_phentsize != sizeof(ElfW(Phdr)))
        return "it is not a shared library for this system";
    if (!holds(file, head.e_phoff, head.e_phnum * sizeof(ElfW(Phdr))) ||
        !holds(file, head.e_shoff, head.e_shnum * sizeof(ElfW(Shdr))))
        return partial;
    for (size_t at = 1; at < head.e_shnum; at++) {
        ElfW(Shdr) section;
        memcpy(&section, file->bytes + head.e_shoff + at * sizeof section, sizeof section);
        if (section.sh_type == SHT_NULL ||
            (section.sh_type != SHT_NOBITS &&
             (!holds(file, section.sh_offset, section.sh_size) || has_hole(file, &section))))
            return partial;
    }
    for (size_t at = 0; at < head.e_phnum; at++) {
        ElfW(Phdr) segment;
        memcpy(&segment, file->bytes + head.e_phoff + at * sizeof segment, sizeof segment);
        if (segment.p_type != PT_LOAD) continue;
        if (!holds(file, segment.p_offset, segment.p_filesz)) return partial;
        widen(&library->whole, segment.p_vaddr, segment.p_memsz);
        if (segment.p_flags & PF_X) widen(&library->code, segment.p_vaddr, segment.p_memsz);
    }
    return NULL;
}

/* The copy goes beside the file if it can, where the library looks for its own libraries. */
static const char *load_copy(const image *file, const char *path, hd_library *library) {
    const char *slash = strrchr(path, '/'), *temporary = getenv("TMPDIR");
    char name[PATH_MAX];
    (void)snprintf(name, sizeof name, "%.*s/.herald-XXXXXX", slash ? (int)(slash - path) : 1,
                   slash ? path : ".");
    int copy = mkstemp(name);
    if (copy < 0) {
        (void)snprintf(name, sizeof name, "%s/.herald-XXXXXX", temporary ? temporary : P_tmpdir);
        copy = mkstemp(name);
    }
    if (copy < 0) return strerror(errno);
    const bool is_written = write(copy, file->bytes, file->size) == (ssize_t)file->size;
    if (close(copy) == 0 && is_written) library->handle = dlopen(name, RTLD_NOW | RTLD_LOCAL);
    unlink(name);
    if (library->handle) return NULL;
    const char *reason = dlerror();
    if (!reason) return "there is no room for a copy of it";
    return strncmp(reason, name, strlen(name)) ? reason : reason + strlen(name) + strlen(": ");
}

/* A world may take classes and functions from the libraries that a module links, so they stay. */
static void keep_linked_libraries(const struct link_map *map, hd_span whole) {
    uintptr_t names = 0;
    for (const ElfW(Dyn) *entry = map->l_ld; entry->d_tag != DT_NULL; entry++)
        if (entry->d_tag == DT_STRTAB) names = entry->d_un.d_ptr;
    /* Only some loaders relocate it. */
    if (!hd_span_has(whole, names)) names += map->l_addr;
    for (const ElfW(Dyn) *entry = map->l_ld; entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag != DT_NEEDED) continue;
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): ELF gives addresses as numbers */
        const char *name = (const char *)(names + entry->d_un.d_val);
        void *linked = dlopen(name, RTLD_NOW | RTLD_NOLOAD | RTLD_NODELETE);
        if (linked) dlclose(linked);
    }
}

/* The loader prefers a symbol that is already loaded, and the module's own would never run. */
static bool is_displaced(const hd_library *library, const void *listed, hd_strbuf *reason) {
    if (hd_span_has(library->whole, (uintptr_t)listed)) return false;
    Dl_info other = {0};
    dladdr(listed, &other);
    const char *name = other.dli_sname ? strstr(other.dli_sname, "_for_") : NULL;
    hd_strbuf_add(
        reason,
        "it defines %s, which %s exports too; rename one of them, or link the module with "
        "-Wl,-Bsymbolic",
        name ? name + strlen("_for_") : "a class or a function",
        other.dli_fname ? other.dli_fname : "the program");
    return true;
}

static bool has_displaced(const hd_library *library, hd_strbuf *reason) {
    const struct hd_module_contents *contents = library->contents;
    for (struct hd_class_source *const *each = contents->classes; each != contents->classes_end;
         each++)
        if (is_displaced(library, *each, reason)) return true;
    for (const hd_function *const *each = contents->functions; each != contents->functions_end;
         each++)
        if (is_displaced(library, *each, reason)) return true;
    return false;
}

bool hd_library_open(hd_library *library, const char *path, hd_strbuf *reason) {
    *library = (hd_library){0};
    image file = {0};
    const char *fault = read_image(path, &file);
    if (!fault) fault = survey(&file, library);
    if (!fault) fault = load_copy(&file, path, library);
    if (!fault) library->symbols = hd_symbols_read(file.bytes);
    free(file.bytes);
    struct link_map *map = NULL;
    if (!fault && dlinfo(library->handle, RTLD_DI_LINKMAP, &map) == 0) {
        library->base = map->l_addr;
        library->whole.start += map->l_addr;
        library->code.start += map->l_addr;
        library->contents = dlsym(library->handle, "hd_module_contents");
        keep_linked_libraries(map, library->whole);
    }
    if (!fault && !hd_span_has(library->whole, (uintptr_t)library->contents))
        fault = "it has no entry point; write HD_MODULE in one of its files";
    if (!fault && library->contents->size > sizeof *library->contents)
        fault = "it was built for a newer Herald library";
    if (!fault && !has_displaced(library, reason)) return true;
    if (fault) hd_strbuf_add(reason, "%s", fault);
    hd_library_close(library);
    return false;
}

void hd_library_close(hd_library *library) {
    if (library->handle) dlclose(library->handle);
    library->handle = NULL;
    hd_symbols_free(&library->symbols);
}

#endif
