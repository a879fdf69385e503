/* A canvas's images. */
#include "render/drawing.h"

#include <errno.h>
#include <stb_image.h>
#include <stdio.h>

/* What current graphics drivers take, and a bound on what a broken header can ask for. */
enum { LARGEST_SIDE = 8192 };

/* Returns what is wrong, or NULL. */
static const char *read_image(hd_image *image) {
    FILE *file = fopen(image->path, "rb");
    if (!file) return strerror(errno);
    const char *fault = "it is not a whole PNG image";
    if (stbi_info_from_file(file, &image->width, &image->height, NULL)) {
        if (image->width > LARGEST_SIDE || image->height > LARGEST_SIDE)
            fault = "it is more than 8192 pixels across";
        else
            image->pixels = stbi_load_from_file(file, &image->width, &image->height, NULL, 4);
    }
    (void)fclose(file);
    return image->pixels ? NULL : fault;
}

int hd_image_index(hd_drawing *drawing, hd_object owner, const char *path, int guess) {
    if (!path) return HD_NO_IMAGE;
    const hd_image *images = drawing->images.items;
    if ((size_t)guess < drawing->images.count && !strcmp(images[guess].path, path)) return guess;
    for (size_t at = 0; at < drawing->images.count; at++)
        if (!strcmp(images[at].path, path)) return (int)at;
    char *copy = hd_copy_name(drawing->world, path);
    hd_image *image =
        copy ? hd_array_add(drawing->world, &drawing->images, 1, sizeof *image) : NULL;
    if (!image) {
        hd_release_name(drawing->world, copy);
        return HD_NO_IMAGE;
    }
    *image = (hd_image){.path = copy};
    const int index = (int)drawing->images.count - 1;
    const char *fault = read_image(image);
    if (fault) hd_complain(owner, "Sprite", HD_ERROR_FILE, "cannot read %s: %s", path, fault);
    return index;
}

void hd_images_release(hd_drawing *drawing) {
    const hd_image *images = drawing->images.items;
    for (size_t at = 0; at < drawing->images.count; at++) {
        stbi_image_free(images[at].pixels);
        hd_release_name(drawing->world, images[at].path);
    }
    hd_array_release(drawing->world, &drawing->images, sizeof *images);
}
