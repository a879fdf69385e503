/* Reading fonts, and finding their letters. */
#include "text/fonts.h"

#include "text/packaged.h"
#include "text/utf8.h"

#include <stdlib.h>
#include FT_ADVANCES_H

enum { LARGEST_FILE = 64 << 20 };

static void forget_letters(hd_world *world, hd_typeface *typeface) {
    hd_letter *each = typeface->letters, *next = NULL;
    HASH_CLEAR(hh, typeface->letters);
    for (; each; each = next) {
        next = each->hh.next;
        hd_release(world, each, sizeof *each);
    }
}

static void close_typeface(hd_world *world, hd_typeface *typeface) {
    forget_letters(world, typeface);
    FT_Done_Face(typeface->face);
    free(typeface->bytes);
    typeface->bytes = NULL;
}

/* These two return what is wrong, or NULL. After a fault the typeface is as it was. */
static const char *open_bytes(hd_fonts *fonts, hd_typeface *typeface, const void *bytes,
                              size_t size) {
    FT_Face face = NULL;
    if (FT_New_Memory_Face(fonts->library, bytes, (FT_Long)size, 0, &face))
        return "it is not a whole TrueType or OpenType font";
    if (!FT_IS_SCALABLE(face) || !face->units_per_EM || face->ascender <= face->descender) {
        FT_Done_Face(face);
        return "it has no outlines";
    }
    close_typeface(fonts->drawing->world, typeface);
    const float line = (float)(face->ascender - face->descender);
    typeface->face = face;
    typeface->serial = ++fonts->last_serial;
    typeface->em = (float)face->units_per_EM / line;
    typeface->ascent = (float)face->ascender / line;
    return NULL;
}

static const char *read_typeface(hd_fonts *fonts, hd_typeface *typeface) {
    hd_file file;
    const char *fault = hd_read_whole(typeface->entry.name, LARGEST_FILE, &file);
    if (!fault) fault = open_bytes(fonts, typeface, file.bytes, file.size);
    if (fault)
        free(file.bytes);
    else
        typeface->bytes = file.bytes;
    return fault == hd_too_large ? "it is larger than 64 MB" : fault;
}

void hd_fonts_release(hd_drawing *drawing) {
    hd_fonts *fonts = drawing->fonts;
    if (!fonts) return;
    hd_glyphs_release(fonts);
    while (fonts->typefaces) {
        close_typeface(drawing->world, (hd_typeface *)fonts->typefaces);
        hd_catalog_remove(drawing->world, &fonts->typefaces, fonts->typefaces);
    }
    FT_Done_FreeType(fonts->library);
    hd_lineage_release(drawing->world, &fonts->nearest);
    hd_release(drawing->world, fonts, sizeof *fonts);
    drawing->fonts = NULL;
}

static hd_fonts *start_fonts(hd_drawing *drawing) {
    hd_fonts *fonts = hd_outside_zeroed(drawing->world, sizeof *fonts);
    if (!fonts) return NULL;
    fonts->drawing = drawing;
    hd_typeface *packaged = hd_catalog_add(drawing->world, &fonts->typefaces, "", sizeof *packaged);
    drawing->fonts = fonts;
    if (packaged && !FT_Init_FreeType(&fonts->library) &&
        !open_bytes(fonts, packaged, hd_packaged_font, hd_packaged_font_size))
        return fonts;
    hd_fonts_release(drawing);
    if (packaged) hd_fail(drawing->world, HD_ERROR_FILE, "cannot open the packaged font");
    return NULL;
}

hd_typeface *hd_typeface_of(hd_drawing *drawing, hd_object owner, const char *path,
                            bool looks_again) {
    hd_fonts *fonts = drawing->fonts ? drawing->fonts : start_fonts(drawing);
    if (!fonts) return NULL;
    hd_typeface *packaged = (hd_typeface *)fonts->typefaces;
    if (!path || !*path) return packaged;
    hd_typeface *typeface = hd_catalog_find(fonts->typefaces, path);
    const bool is_new = !typeface;
    if (is_new &&
        !(typeface = hd_catalog_add(drawing->world, &fonts->typefaces, path, sizeof *typeface)))
        return NULL;
    if (is_new) typeface->stamp = hd_stamp_of(path);
    const char *fault = is_new || (looks_again && hd_renew_stamp(&typeface->stamp, path, 0))
                            ? read_typeface(fonts, typeface)
                            : NULL;
    if (fault) hd_complain_of_file(owner, "Font", path, fault);
    return typeface->face ? typeface : packaged;
}

void hd_reload_fonts(hd_world *world, const hd_reloading *asked) {
    const hd_canvas *canvas = hd_the_built_in(world, "Canvas", "hd_canvas");
    hd_fonts *fonts = canvas ? canvas->drawing_->fonts : NULL;
    for (hd_entry *each = fonts ? fonts->typefaces->hh.next : NULL; each; each = each->hh.next)
        if (hd_renew_stamp(&((hd_typeface *)each)->stamp, each->name, asked->settled_for))
            hd_tell_of_reload(world, asked, each->name, read_typeface(fonts, (hd_typeface *)each));
}

static void describe(const hd_fonts *fonts, const hd_typeface *typeface, hd_letter *letter) {
    const hd_typeface *packaged = (const hd_typeface *)fonts->typefaces;
    const int32_t character = letter->character == '\t' ? ' ' : letter->character;
    const utf8proc_property_t *facts = utf8proc_get_property(character);
    if (facts->category == UTF8PROC_CATEGORY_CC || facts->ignorable) return;
    const FT_ULong code = (FT_ULong)character;
    const bool borrows =
        !FT_Get_Char_Index(typeface->face, code) && FT_Get_Char_Index(packaged->face, code);
    letter->source = borrows ? packaged : typeface;
    FT_Face face = letter->source->face;
    FT_Fixed advance = 0;
    letter->glyph = FT_Get_Char_Index(face, code);
    FT_Get_Advance(face, letter->glyph, FT_LOAD_NO_SCALE, &advance);
    letter->advance = (float)advance / (float)face->units_per_EM;
}

const hd_letter *hd_letter_of(hd_fonts *fonts, hd_typeface *typeface, int32_t character) {
    hd_world *world = fonts->drawing->world;
    hd_letter *letter = NULL;
    HASH_FIND(hh, typeface->letters, &character, sizeof character, letter);
    if (letter || !(letter = hd_outside_zeroed(world, sizeof *letter))) return letter;
    letter->character = character;
    describe(fonts, typeface, letter);
    HASH_ADD(hh, typeface->letters, character, sizeof character, letter);
    if (letter->hh.tbl) return letter;
    hd_release(world, letter, sizeof *letter);
    return NULL;
}

float hd_kerning(const hd_letter *before, const hd_letter *letter) {
    if (!before || !letter->source || before->source != letter->source) return 0;
    FT_Face face = letter->source->face;
    FT_Vector kerning = {0};
    FT_Get_Kerning(face, before->glyph, letter->glyph, FT_KERNING_UNSCALED, &kerning);
    return (float)kerning.x / (float)face->units_per_EM;
}
