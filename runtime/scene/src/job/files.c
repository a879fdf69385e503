/* Files and paths. No failure, and no kill, may leave less than there was before. */
#include "job/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_file(hd_job *job, const char *attempt) {
    return hd_job_fail(job, HD_ERROR_FILE, NULL, NULL, "cannot %s: %s", attempt, strerror(errno));
}

bool hd_read_file(hd_job *job, size_t most, hd_textbuf *text) {
    FILE *file = fopen(job->path, "rb");
    if (!file) return fail_file(job, "read it");
    struct stat info;
    const size_t expected =
        fstat(fileno(file), &info) == 0 && S_ISREG(info.st_mode) ? (size_t)info.st_size : 0;
    if (expected <= most && (text->text = hd_job_allocate(job, expected + 1)))
        text->capacity = expected + 1;
    char piece[1 << 14];
    for (size_t size = 1; size && expected <= most && text->length <= most && !job->status;) {
        size = fread(piece, 1, sizeof piece, file);
        if (ferror(file)) fail_file(job, "read it");
        hd_textbuf_write(text, piece, size);
    }
    (void)fclose(file);
    if (expected > most || text->length > most)
        hd_job_fail(job, HD_ERROR_LIMIT, NULL, NULL, "it is larger than the limit of %zu bytes",
                    most);
    return !job->status;
}

static bool write_all(int file, const char *text, size_t size) {
    while (size) {
        const ssize_t written = write(file, text, size);
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return false;
        text += written;
        size -= (size_t)written;
    }
    return true;
}

/* Closes the file, and leaves in errno whichever failure came first. */
static bool close_after(int file, bool is_written) {
    const int reason = errno;
    const bool is_closed = close(file) == 0;
    if (!is_written) errno = reason;
    return is_written && is_closed;
}

static const char *folder_of(hd_job *job, const char *path) {
    const char *slash = path ? strrchr(path, '/') : NULL;
    return slash ? hd_job_format(job, "%.*s/", (int)(slash - path), path) : ".";
}

/* Follows links, even to a file that is not there yet. */
static const char *end_of_links(hd_job *job, const char *path) {
    enum { MOST_LINKS = 40 };
    char target[PATH_MAX];
    for (int count = 0; count < MOST_LINKS; count++) {
        const ssize_t length = readlink(path, target, sizeof target);
        if (length <= 0) return path;
        path = hd_job_format(job, "%s%.*s",
                             *target == '/' || !strchr(path, '/') ? "" : folder_of(job, path),
                             (int)length, target);
    }
    errno = ELOOP;
    fail_file(job, "write it");
    return path;
}

static bool write_in_place(const char *path, const char *text, size_t size, bool is_regular) {
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    return file >= 0 && close_after(file, write_all(file, text, size) &&
                                              (!is_regular || (ftruncate(file, (off_t)size) == 0 &&
                                                               fsync(file) == 0)));
}

static int open_temporary(hd_job *job, const char *folder, const char **name) {
    int file = -1;
    for (unsigned attempt = 0; file < 0 && !job->status; attempt++) {
        *name = hd_job_format(job, "%s/.herald-%ld-%u.tmp", folder, (long)getpid(), attempt);
        file = job->status ? -1 : open(*name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file < 0 && errno != EEXIST) fail_file(job, "write it");
    }
    return file;
}

/* Returns whether the new file can stand for the old one, with its owner and all its names. */
static bool take_after(int file, const struct stat *old) {
    const bool has_owner = fchown(file, old->st_uid, old->st_gid) == 0;
    fchmod(file, old->st_mode & 0777);
    return has_owner && old->st_nlink == 1;
}

void hd_replace_file(hd_job *job, const char *text, size_t size) {
    struct stat old;
    const bool exists = stat(job->path, &old) == 0;
    /* A pipe or a device is written to, not replaced. */
    if (exists && !S_ISREG(old.st_mode)) {
        if (!write_in_place(job->path, text, size, false)) fail_file(job, "write it");
        return;
    }
    /* A rename would not ask the file's permission. */
    if (exists && (!(old.st_mode & 0222) || access(job->path, W_OK) != 0)) {
        hd_job_fail(job, HD_ERROR_FILE, NULL, NULL, "cannot write it: it is read-only");
        return;
    }
    const char *path = end_of_links(job, job->path), *folder = folder_of(job, path);
    const char *temporary = NULL;
    const int file = open_temporary(job, folder, &temporary);
    if (file < 0) return;
    const bool renames = !exists || take_after(file, &old);
    if (!close_after(file, write_all(file, text, size) && fsync(file) == 0) ||
        (renames && rename(temporary, path) != 0)) {
        fail_file(job, "write it");
    } else if (!renames && !write_in_place(path, text, size, true)) {
        fail_file(job, hd_job_format(job, "write it (the whole save is in %s)", temporary));
        return;
    }
    unlink(temporary);
    const int directory = open(folder, O_RDONLY | O_CLOEXEC);
    if (directory >= 0) close_after(directory, fsync(directory) == 0);
}

/* Joins two paths, the first absolute, and takes out each `.` and `..`. The root is "". */
static const char *joined(hd_job *job, const char *folder, const char *path) {
    const char *whole = hd_job_format(job, "%s/%s", path[0] == '/' ? "" : folder, path);
    char *tidy = hd_job_allocate(job, strlen(whole) + 1);
    size_t length = 0;
    for (const char *part = whole; tidy && *(part += strspn(part, "/"));) {
        const size_t size = strcspn(part, "/");
        if (hd_same_word_as(part, size, "..")) {
            while (length && tidy[--length] != '/') continue;
        } else if (!hd_same_word_as(part, size, ".")) {
            memcpy(tidy + length, part - 1, size + 1);
            length += size + 1;
        }
        tidy[length] = '\0';
        part += size;
    }
    return tidy ? tidy : "";
}

/* Links are followed, so that `..` in an asset's path means what the system takes it to mean. */
static const char *absolute(hd_job *job, const char *path, bool follows_links) {
    char buffer[PATH_MAX];
    if (follows_links && realpath(path, buffer)) return joined(job, "", buffer);
    if (path[0] == '/') return joined(job, "", path);
    if (getcwd(buffer, sizeof buffer)) return joined(job, buffer, path);
    fail_file(job, "find the working folder");
    return "";
}

bool hd_find_folder(hd_job *job) {
    job->folder = absolute(job, folder_of(job, job->path), true);
    return !job->status;
}

const char *hd_path_from_file(hd_job *job, const char *path) {
    return job->folder && *path ? joined(job, job->folder, path) : path;
}

const char *hd_path_for_file(hd_job *job, const char *path) {
    if (!job->folder || !*path) return path;
    const char *folder = job->folder, *whole = absolute(job, path, false);
    size_t common = 0;
    for (size_t at = 0; whole[at]; at++) {
        if (whole[at] == '/' && (folder[at] == '/' || !folder[at])) common = at;
        if (whole[at] != folder[at]) break;
    }
    hd_textbuf relative = {.job = job};
    for (const char *each = folder + common; *each; each++)
        if (*each == '/') hd_textbuf_add(&relative, "../");
    hd_textbuf_add(&relative, "%s", *whole ? whole + common + 1 : ".");
    return relative.text ? relative.text : "";
}
