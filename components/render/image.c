/* A canvas's images. */
#include "render/drawing.h"

#include <errno.h>
#include <stb_image.h>
#include <stdio.h>

/* What current graphics drivers take, and a bound on what a broken header can ask for. */
enum { LARGEST_SIDE = 8192 };

/* Returns what is wrong, or NULL. After a fault the image is as it was. */
static const char *read_image(hd_image *image) {
    FILE *file = fopen(image->entry.name, "rb");
    if (!file) return strerror(errno);
    const char *fault = "it is not a whole PNG image";
    unsigned char *pixels = NULL;
    int width = 0, height = 0;
    if (stbi_info_from_file(file, &width, &height, NULL)) {
        if (width > LARGEST_SIDE || height > LARGEST_SIDE)
            fault = "it is more than 8192 pixels across";
        else
            pixels = stbi_load_from_file(file, &width, &height, NULL, 4);
    }
    (void)fclose(file);
    if (!pixels) return fault;
    stbi_image_free(image->pixels);
    image->pixels = pixels;
    image->width = width;
    image->height = height;
    image->version++;
    return NULL;
}

static void read_for(hd_image *image, hd_object owner) {
    const char *fault = read_image(image);
    if (fault)
        hd_complain(owner, "Sprite", HD_ERROR_FILE, "cannot read %s: %s%s", image->entry.name,
                    fault, hd_hint_for(image->entry.name, (char[HD_HINT_SIZE]){0}));
}

static hd_image *add_image(hd_drawing *drawing, hd_object owner, const char *path) {
    hd_array *images = &drawing->images;
    if (!hd_array_reserve(drawing->world, images, images->count + 1, sizeof(hd_image *)))
        return NULL;
    hd_image *image = hd_catalog_add(drawing->world, &drawing->image_names, path, sizeof *image);
    if (!image) return NULL;
    image->index = (int)images->count++;
    ((hd_image **)images->items)[image->index] = image;
    image->stamp = hd_stamp_of(path);
    read_for(image, owner);
    return image;
}

int hd_expect_image(hd_drawing *drawing, hd_object owner, const char *path) {
    hd_image *image = hd_catalog_find(drawing->image_names, path);
    if (image)
        image->wants_look = true;
    else
        image = add_image(drawing, owner, path);
    return image ? image->index : HD_NO_IMAGE;
}

int hd_image_index(hd_drawing *drawing, hd_object owner, const char *path, int guess) {
    if (!path) return HD_NO_IMAGE;
    hd_image *image = (size_t)guess < drawing->images.count ? hd_image_at(drawing, guess) : NULL;
    if (!image || strcmp(image->entry.name, path) != 0)
        image = hd_catalog_find(drawing->image_names, path);
    if (!image && !(image = add_image(drawing, owner, path))) return HD_NO_IMAGE;
    if (image->wants_look) {
        image->wants_look = false;
        if (hd_renew_stamp(&image->stamp, path, 0)) read_for(image, owner);
    }
    return image->index;
}

void hd_reload_images(hd_world *world, const hd_reloading *asked) {
    const hd_canvas *canvas = hd_the_built_in(world, "Canvas", "hd_canvas");
    for (size_t at = 0; canvas && at < canvas->drawing_->images.count; at++) {
        hd_image *image = hd_image_at(canvas->drawing_, (int)at);
        const char *path = image->entry.name;
        if (hd_renew_stamp(&image->stamp, path, asked->settled_for))
            hd_tell_of_reload(world, asked, path, read_image(image));
    }
}

void hd_images_release(hd_drawing *drawing) {
    while (drawing->image_names) {
        stbi_image_free(((hd_image *)drawing->image_names)->pixels);
        hd_catalog_remove(drawing->world, &drawing->image_names, drawing->image_names);
    }
    hd_array_release(drawing->world, &drawing->images, sizeof(hd_image *));
}
