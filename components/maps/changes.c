/* Tiles that differ from the file's, and the text in which they are saved. That is a list of runs,
 * each a layer's id, the cell at which it starts, and the tiles from there to the right:
 *
 *     2:10,4=17,17,0 2:3,5=9
 */
#include "maps/tilemap.h"

#include <stdio.h>
#include <stdlib.h>

/* Unlike a catalog, these are game state. */
#undef uthash_malloc
#define uthash_malloc(size) hd_allocate(world, size, _Alignof(max_align_t))

static hd_block *block_at(const hd_tilemap_state *state, const hd_layer *layer, int x, int y) {
    const struct hd_block_key key = {layer->id, y / HD_BLOCK_SIDE, x / HD_BLOCK_SIDE};
    hd_block *block = NULL;
    /* NOLINTNEXTLINE(clang-analyzer-core.Undefined*): it misreads a struct taken as bytes. */
    HASH_FIND(hh, state->blocks, &key, sizeof key, block);
    return block;
}

static uint32_t tile_in_file(const hd_map *map, const hd_layer *layer, int x, int y) {
    return layer->cells[(size_t)(map->height - 1 - y) * (size_t)map->width + (size_t)x];
}

static bool is_changed(const hd_block *block, int x, int y) {
    return block && block->changed[y % HD_BLOCK_SIDE] >> x % HD_BLOCK_SIDE & 1;
}

uint32_t hd_tile_under(hd_cursor *cursor, int x, int y) {
    if (cursor->row != y / HD_BLOCK_SIDE + 1 || cursor->column != x / HD_BLOCK_SIDE + 1) {
        cursor->row = y / HD_BLOCK_SIDE + 1;
        cursor->column = x / HD_BLOCK_SIDE + 1;
        cursor->block = block_at(cursor->state, cursor->layer, x, y);
    }
    return is_changed(cursor->block, x, y)
               ? cursor->block->tiles[y % HD_BLOCK_SIDE][x % HD_BLOCK_SIDE]
               : tile_in_file(cursor->map, cursor->layer, x, y);
}

static hd_block *add_block(hd_tilemap_state *state, const hd_layer *layer, int x, int y) {
    hd_world *world = hd_world_of(state->terrain.owner);
    hd_block *block = hd_allocate_zeroed(world, sizeof *block);
    if (!block) return NULL;
    block->key = (struct hd_block_key){layer->id, y / HD_BLOCK_SIDE, x / HD_BLOCK_SIDE};
    HASH_ADD(hh, state->blocks, key, sizeof block->key, block);
    if (block->hh.tbl) return block;
    hd_release(world, block, sizeof *block);
    return NULL;
}

hd_status hd_change_tile(hd_tilemap *tilemap, const hd_layer *layer, int x, int y, uint32_t tile) {
    hd_cursor cursor = hd_cursor_on(tilemap, layer);
    const uint32_t before = hd_tile_under(&cursor, x, y);
    if (tile == before) return HD_OK;
    hd_block *block = block_at(tilemap->state_, layer, x, y);
    if (!block && !(block = add_block(tilemap->state_, layer, x, y))) return HD_ERROR_OUT_OF_MEMORY;
    const unsigned bit = 1U << x % HD_BLOCK_SIDE, row = block->changed[y % HD_BLOCK_SIDE];
    block->changed[y % HD_BLOCK_SIDE] =
        (uint16_t)(tile == tile_in_file(cursor.map, layer, x, y) ? row & ~bit : row | bit);
    block->tiles[y % HD_BLOCK_SIDE][x % HD_BLOCK_SIDE] = tile;
    if (hd_is_solid_tile(cursor.map, layer, before) || hd_is_solid_tile(cursor.map, layer, tile))
        hd_forget_shapes(tilemap, x, y);
    return HD_OK;
}

void hd_undo_changes(hd_tilemap *tilemap) {
    hd_world *world = hd_world_of(tilemap->state_->terrain.owner);
    hd_block *each = tilemap->state_->blocks, *next = NULL;
    HASH_CLEAR(hh, tilemap->state_->blocks);
    for (; each; each = next) {
        next = each->hh.next;
        hd_forget_shapes(tilemap, each->key.column * HD_BLOCK_SIDE, each->key.row * HD_BLOCK_SIDE);
        hd_release(world, each, sizeof *each);
    }
}

static int by_key(const hd_block *a, const hd_block *b) {
    if (a->key.layer != b->key.layer) return a->key.layer < b->key.layer ? -1 : 1;
    return a->key.row != b->key.row ? a->key.row - b->key.row : a->key.column - b->key.column;
}

static bool write_block(hd_world *world, hd_array *text, const hd_block *block) {
    enum { LONGEST_ITEM = 48 };
    for (int cell = 0; cell < HD_BLOCK_SIDE * HD_BLOCK_SIDE; cell++) {
        const int x = cell % HD_BLOCK_SIDE, y = cell / HD_BLOCK_SIDE;
        if (!is_changed(block, x, y)) continue;
        if (!hd_array_reserve(world, text, text->count + LONGEST_ITEM, 1)) return false;
        char *end = (char *)text->items + text->count;
        const unsigned long tile = block->tiles[y][x];
        text->count += (size_t)(x && is_changed(block, x - 1, y)
                                    ? snprintf(end, LONGEST_ITEM, ",%lu", tile)
                                    : snprintf(end, LONGEST_ITEM, " %d:%d,%d=%lu", block->key.layer,
                                               block->key.column * HD_BLOCK_SIDE + x,
                                               block->key.row * HD_BLOCK_SIDE + y, tile));
    }
    return true;
}

const char *hd_write_changes(hd_tilemap *tilemap) {
    hd_tilemap_state *state = tilemap->state_;
    HASH_SORT(state->blocks, by_key);
    state->text.count = 0;
    for (const hd_block *each = state->blocks; each; each = each->hh.next)
        if (!write_block(hd_world_of(state->terrain.owner), &state->text, each)) return NULL;
    return state->text.count ? (const char *)state->text.items + 1 : "";
}

/* Reads a number and the sign after it, which is one of `signs`, or the text's end if they have a
 * space. Returns that sign, or 0. */
static char read_number(const char **at, long long *number, const char *signs) {
    char *end = NULL;
    *number = strtoll(*at, &end, 10);
    const char sign = (char)(*end ? *end : ' ');
    if (end == *at || !strchr(signs, sign)) return 0;
    *at = end + (*end != '\0');
    return sign;
}

static const hd_layer *layer_numbered(const hd_map *map, long long id) {
    for (size_t at = 0; at < map->layer_count; at++)
        if (map->layers[at].id == id && map->layers[at].cells) return &map->layers[at];
    return NULL;
}

/* Returns how many have no cell, or -1 for a text that is wrong or a lack of memory. */
static long long read_runs(hd_tilemap *tilemap, const char *at, bool applies) {
    const hd_map *map = hd_map_of(tilemap);
    long long homeless = 0;
    for (long long id, x, y, tile; *(at += strspn(at, " "));) {
        if (!read_number(&at, &id, ":") || !read_number(&at, &x, ",") ||
            !read_number(&at, &y, "=") || x < 0 || y < 0 || x > INT32_MAX)
            return -1;
        const hd_layer *layer = layer_numbered(map, id);
        for (char sign = ','; sign == ','; x++) {
            if (!(sign = read_number(&at, &tile, ", ")) || tile < 0 || tile > UINT32_MAX) return -1;
            if (!layer || x >= map->width || y >= map->height)
                homeless++;
            else if (applies && hd_change_tile(tilemap, layer, (int)x, (int)y, (uint32_t)tile))
                return -1;
        }
    }
    return homeless;
}

hd_status hd_read_changes(hd_tilemap *tilemap, const char *text) {
    const hd_object owner = tilemap->state_->terrain.owner;
    const long long homeless = read_runs(tilemap, text, false);
    if (homeless < 0)
        return hd_complain(owner, "Tilemap", HD_ERROR_SYNTAX,
                           "its changes must be as in \"2:10,4=17,0 2:3,5=9\"");
    hd_undo_changes(tilemap);
    if (read_runs(tilemap, text, true) < 0) return HD_ERROR_OUT_OF_MEMORY;
    if (homeless)
        hd_complain(owner, "Tilemap", HD_WARNING,
                    "%lld changed tiles are left out, because %.300s no longer has their cells",
                    homeless, tilemap->file);
    return HD_OK;
}
