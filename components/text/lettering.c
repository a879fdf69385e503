/* Measuring and drawing text.
 *
 * Text that is upright and unstretched is put on the pixel grid, hinted, with a texel for each
 * pixel. Any other is filtered, from glyphs a little larger than they are seen. */
#include "text/fonts.h"
#include "text/utf8.h"

enum { LARGEST_EM = 2048, LARGEST_PHASED_EM = 64 };

/* A width that was measured must hold its text again, however it has been rounded. */
static float most_ems(const hd_typeface *typeface, const hd_text_style *style) {
    return style->width > 0 ? style->width / (style->height * typeface->em) * 1.00001f : INFINITY;
}

static hd_vec2 measure(hd_fonts *fonts, hd_typeface *typeface, const char *text,
                       const hd_text_style *style) {
    float widest = 0;
    size_t lines = 0;
    for (hd_line line = {0}; line.next != SIZE_MAX; lines++) {
        line = hd_line_at(fonts, typeface, text, line.next, most_ems(typeface, style));
        widest = fmaxf(widest, line.width);
    }
    return HD_VEC2(widest * typeface->em * style->height, (float)lines * style->height);
}

typedef struct setting {
    hd_canvas *canvas;
    const hd_pen *pen;
    hd_mat4 to_clip;
    float em;       /* in the pen's units */
    float scale;    /* pixels for each of those, if the text is on the grid; else 0 */
    hd_vec2 origin; /* in pixels */
} setting;

static hd_vec2 pixel_at(const setting *set, float x, float y) {
    const hd_vec4 clip = hd_to_clip(&set->to_clip, x, y);
    return HD_VEC2((clip.x / clip.w + 1) / 2 * (float)set->canvas->width,
                   (clip.y / clip.w + 1) / 2 * (float)set->canvas->height);
}

static void find_grid(setting *set) {
    const hd_mat4 *to_clip = &set->to_clip;
    const float(*m)[4] = to_clip->m;
    const float across = m[0][0] / m[3][3] * (float)set->canvas->width / 2;
    const float up = m[1][1] / m[3][3] * (float)set->canvas->height / 2;
    if (m[0][1] != 0 || m[1][0] != 0 || m[0][3] != 0 || m[1][3] != 0 ||
        !(fabsf(across - up) < up / 100 && up * set->em >= 2 && up * set->em <= LARGEST_EM))
        return;
    const hd_vec2 origin = pixel_at(set, 0, 0);
    set->scale = up;
    set->origin = HD_VEC2(roundf(origin.x), roundf(origin.y));
}

static void draw_on_grid(const setting *set, const hd_letter *letter, hd_vec2 at) {
    const float pixels = set->em * set->scale;
    const float parts = pixels <= LARGEST_PHASED_EM ? HD_PHASES : 1;
    const float x = roundf(at.x * set->scale * parts) / parts, whole = floorf(x);
    const hd_glyph *glyph =
        hd_glyph_of(set->canvas->drawing_->fonts, letter, roundf(pixels * parts) / parts,
                    (int)((x - whole) * HD_PHASES));
    if (!glyph || glyph->image == HD_NO_IMAGE) return;
    /* From pixels to clip space, less the sixteenth of a pixel by which flat things are nudged. */
    const float w = set->to_clip.m[3][3], across = 2 * w / (float)set->canvas->width,
                up = 2 * w / (float)set->canvas->height;
    const float left = set->origin.x + whole - 1.0f / 16;
    const float base = set->origin.y + roundf(at.y * set->scale) - 1.0f / 16;
    const hd_mat4 to_clip = {{{across, 0, 0, 0},
                              {0, up, 0, 0},
                              {0, 0, 0, 0},
                              {left * across - w, base * up - w, set->to_clip.m[3][2], w}}};
    hd_add_box(set->canvas, set->pen, &to_clip, glyph->image, glyph->box, glyph->texels);
}

static void draw_freely(const setting *set, const hd_letter *letter, hd_vec2 at) {
    const hd_vec2 foot = pixel_at(set, at.x, at.y), right = pixel_at(set, at.x + set->em, at.y),
                  top = pixel_at(set, at.x, at.y + set->em);
    const float seen =
        fmaxf(hypotf(right.x - foot.x, right.y - foot.y), hypotf(top.x - foot.x, top.y - foot.y));
    const float pixels = fminf(exp2f(ceilf(3 * log2f(fmaxf(seen, 2))) / 3), LARGEST_EM);
    const hd_glyph *glyph = hd_glyph_of(set->canvas->drawing_->fonts, letter, pixels, HD_UNHINTED);
    if (!glyph || glyph->image == HD_NO_IMAGE) return;
    const float unit = set->em / pixels;
    hd_add_box(set->canvas, set->pen, &set->to_clip, glyph->image,
               HD_VEC4(at.x + glyph->box.x * unit, at.y + glyph->box.y * unit,
                       at.x + glyph->box.z * unit, at.y + glyph->box.w * unit),
               glyph->texels);
}

static void draw_letter(const setting *set, const hd_letter *letter, hd_vec2 at) {
    const hd_vec4 around = {at.x - set->em, at.y - set->em, at.x + (letter->advance + 1) * set->em,
                            at.y + 2 * set->em};
    if (letter->source && hd_is_in_view(&set->to_clip, around))
        (set->scale > 0 ? draw_on_grid : draw_freely)(set, letter, at);
}

static void draw_lines(hd_canvas *canvas, const hd_pen *pen, hd_typeface *typeface,
                       const char *text, const hd_text_style *style) {
    hd_fonts *fonts = canvas->drawing_->fonts;
    setting set = {canvas, pen, hd_pen_to_clip(canvas, pen), .em = style->height * typeface->em};
    find_grid(&set);
    const float top = measure(fonts, typeface, text, style).y * (1 - style->align.y);
    size_t start = 0;
    for (size_t count = 0; start != SIZE_MAX; count++) {
        const hd_line line = hd_line_at(fonts, typeface, text, start, most_ems(typeface, style));
        hd_vec2 at = {-line.width * set.em * style->align.x,
                      top - ((float)count + typeface->ascent) * style->height};
        for (const hd_letter *before = NULL, *letter; start < line.end; before = letter) {
            if (!(letter = hd_letter_of(fonts, typeface, hd_next_character(text, &start)))) return;
            at.x += hd_kerning(before, letter) * set.em;
            draw_letter(&set, letter, at);
            at.x += letter->advance * set.em;
        }
        start = line.next;
    }
}

static hd_typeface *typeface_for(const hd_canvas *canvas, const char *text,
                                 const hd_text_style *style) {
    return text && style && hd_is_positive(style->height) && hd_is_finite2(style->align)
               ? hd_typeface_of(canvas->drawing_, canvas->drawing_->owner, style->font, false)
               : NULL;
}

void hd_draw_styled_text(hd_canvas *canvas, const hd_pen *pen, const char *text,
                         const hd_text_style *style) {
    hd_typeface *typeface = hd_is_drawing(canvas) && pen ? typeface_for(canvas, text, style) : NULL;
    if (typeface) draw_lines(canvas, pen, typeface, text, style);
}

void hd_draw_text(hd_canvas *canvas, const hd_pen *pen, const char *text, float height,
                  hd_vec2 align) {
    hd_draw_styled_text(canvas, pen, text, &(hd_text_style){.height = height, .align = align});
}

hd_vec2 hd_measure_text(hd_canvas *canvas, const char *text, const hd_text_style *style) {
    if (!canvas) return HD_VEC2(0, 0);
    hd_world *world = canvas->drawing_->world;
    hd_hold(world);
    hd_typeface *typeface = typeface_for(canvas, text, style);
    const hd_vec2 size =
        typeface ? measure(canvas->drawing_->fonts, typeface, text, style) : HD_VEC2(0, 0);
    hd_unhold(world);
    return size;
}
