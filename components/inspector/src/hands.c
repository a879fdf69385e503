/* Who gets the pointer and the keys. That is decided as each input comes, perhaps several in a
 * frame. The GUI only looks at what is down once a frame, so they wait their turn for it. */
#include "state.h"

#include <math.h>

/* A click, Enter or Tab may give a field the keys, which takes the GUI this long. */
enum { FRAMES_TO_FOCUS = 2 };

static bool is_mouse(hd_button button) {
    return button >= HD_MOUSE_LEFT && button <= HD_MOUSE_MIDDLE;
}
static bool is_wheel(hd_button button) { return button == HD_WHEEL_UP || button == HD_WHEEL_DOWN; }

static bool may_move_focus(const hd_raw_input *input) {
    return input->is_down && (input->button == HD_MOUSE_LEFT || input->button == HD_KEY_ENTER ||
                              input->button == HD_KEY_TAB);
}

static hd_vec2 place_of(const hd_hands *hands, hd_vec2 pointer) {
    if (!isfinite(pointer.x + pointer.y)) return HD_VEC2(-1e6f, -1e6f);
    return HD_VEC2(roundf(pointer.x * hands->input.size.x),
                   roundf((1 - pointer.y) * hands->input.size.y));
}

static bool is_over_panel(const hd_desk *desk, hd_vec2 pointer) {
    const hd_vec2 at = place_of(&desk->hands, pointer);
    for (const hd_vec4 *box = desk->panels; box < desk->panels + HD_PANELS; box++)
        if (at.x >= box->x && at.x < box->z && at.y >= box->y && at.y < box->w) return true;
    return false;
}

static bool is_move(const hd_raw_input *input) { return !input->button && !input->character; }

/* The last places are kept for releases, or a button might stay down for good. */
static void add_waiting(hd_hands *hands, const hd_raw_input *input) {
    const bool is_release = input->button && !input->is_down;
    if (hands->count && is_move(input) && is_move(&hands->waiting[hands->count - 1]))
        hands->count--;
    if (hands->count < HD_MOST_WAITING - (is_release ? 0 : 32))
        hands->waiting[hands->count++] = *input;
}

void hd_offer_input(hd_desk *desk, hd_raw_input *input) {
    hd_hands *hands = &desk->hands;
    const hd_button button = input->button;
    const bool is_pointing = is_move(input) || is_mouse(button) || is_wheel(button);
    const bool is_modifier = button >= HD_KEY_SHIFT && button <= HD_KEY_ALT;
    const bool is_ours = is_pointing
                             ? hands->wants.pointer || is_over_panel(desk, input->pointer)
                             : hands->wants.keys || hands->frames_since_click < FRAMES_TO_FOCUS;
    if (is_ours || is_modifier || (is_pointing && !is_wheel(button)) || (button && !input->is_down))
        add_waiting(hands, input);
    input->is_taken |= is_ours;
    if (desk->game_scale > 0)
        input->pointer = HD_VEC2((input->pointer.x - desk->game_corner.x) / desk->game_scale,
                                 (input->pointer.y - desk->game_corner.y) / desk->game_scale);
    if (is_ours && may_move_focus(input)) {
        hands->frames_since_click = -1;
    } else if (button == HD_MOUSE_LEFT && input->is_down && (hands->picks || desk->chooser)) {
        input->is_taken = hands->has_pick = true;
        hands->pick = input->pointer;
    }
}

/* Whether the GUI does anything with a key, other than take the character that it types. */
static bool is_command(const hd_gui_input *now, hd_button button) {
    return button >= HD_KEY_ESCAPE || now->is_down[HD_KEY_CONTROL];
}

void hd_feed_input(hd_desk *desk) {
    hd_hands *hands = &desk->hands;
    hd_gui_input *now = &hands->input;
    now->wheel = 0;
    now->typed_count = 0;
    if (hands->frames_to_wait) hands->frames_to_wait--;
    size_t fed = 0;
    for (bool has_moved = false, is_full = false; fed < hands->count && !is_full; fed++) {
        const hd_raw_input *next = &hands->waiting[fed];
        if (is_move(next)) {
            now->pointer = place_of(hands, next->pointer);
            has_moved = true;
        } else if (is_wheel(next->button)) {
            if (next->is_down) now->wheel += next->button == HD_WHEEL_UP ? 1 : -1;
        } else if (next->character) {
            if (hands->frames_to_wait) break;
            if (next->character >= ' ') now->typed[now->typed_count++] = next->character;
            is_full = now->typed_count == sizeof now->typed / sizeof now->typed[0];
        } else {
            is_full = is_command(now, next->button) && now->is_down[next->button] != next->is_down;
            if (is_full && (has_moved || now->typed_count)) break;
            now->is_down[next->button] = next->is_down;
            if (may_move_focus(next)) hands->frames_to_wait = FRAMES_TO_FOCUS + 1;
        }
    }
    memmove(hands->waiting, hands->waiting + fed, (hands->count -= fed) * sizeof *hands->waiting);
    if (!hands->count && hands->frames_since_click < FRAMES_TO_FOCUS) hands->frames_since_click++;
}

void hd_let_go(hd_desk *desk) {
    hd_hands *hands = &desk->hands;
    memset(hands->input.is_down, 0, sizeof hands->input.is_down);
    hands->count = 0;
    hands->wants = (hd_gui_wants){false, false};
    hands->frames_since_click = FRAMES_TO_FOCUS;
    hands->has_pick = false;
    desk->chooser = 0;
    hd_gui_let_go(desk->gui);
}
