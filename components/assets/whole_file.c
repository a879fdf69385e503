#include "assets/catalog.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

const char hd_too_large[] = "it is too large";

const char *hd_read_whole(const char *path, size_t most, hd_file *file) {
    *file = (hd_file){0};
    struct stat facts;
    if (stat(path, &facts) != 0) return strerror(errno);
    if (!S_ISREG(facts.st_mode)) return "it is not a plain file";
    if ((uintmax_t)facts.st_size > most) return hd_too_large;
    FILE *stream = fopen(path, "rb");
    if (!stream) return strerror(errno);
    file->bytes = calloc((size_t)facts.st_size + 1, 1);
    if (file->bytes) file->size = fread(file->bytes, 1, (size_t)facts.st_size, stream);
    const char *fault = !file->bytes || ferror(stream) ? strerror(errno) : NULL;
    (void)fclose(stream);
    return fault;
}

void hd_complain_of_file(hd_object owner, const char *class_name, const char *path,
                         const char *fault) {
    char hint[HD_HINT_SIZE];
    if (hd_is_service(owner))
        hd_fail(hd_world_of(owner), HD_ERROR_FILE, "cannot read %s: %s%s", path, fault,
                hd_hint_for(path, hint));
    else
        hd_complain(owner, class_name, HD_ERROR_FILE, "cannot read %s: %s%s", path, fault,
                    hd_hint_for(path, hint));
}
