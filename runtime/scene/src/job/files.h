/* Reading and replacing files, and the paths of assets. Failures are reported to the job. */
#ifndef HERALD_SCENE_FILES_H
#define HERALD_SCENE_FILES_H

#include "job/job.h"

/* Reads the job's file. Returns false if it cannot, or if it is longer than `most`. */
bool hd_read_file(hd_job *job, size_t most, hd_textbuf *text);
/* Writes a temporary file, syncs it, and renames it over the job's. Where that would change the
 * file's owner or split its hard links, the text is then written in place instead. */
void hd_replace_file(hd_job *job, const char *text, size_t size);

/* Sets the job's folder to that of its path, or with none to the working one. */
bool hd_find_folder(hd_job *job);
/* From a path as a file gives it to one that works from anywhere, and back. */
const char *hd_path_from_file(hd_job *job, const char *path);
const char *hd_path_for_file(hd_job *job, const char *path);

#endif
