#include "ui/usher.h"

#include <herald/components/vectors.h>

#include "input/panel.h"
#include "loop/pace.h"
#include "transform/view.h"

/* A Button that can be seen, where it is now. All zeroes is none. */
typedef struct placed {
    hd_ui_button *button;
    hd_object owner;
    hd_mat4 to_clip;
    bool is_on_screen;
} placed;

static placed place(hd_object owner, hd_ui_button *button, const hd_mat4 *world_to_clip) {
    hd_world *world = hd_world_of(owner);
    const hd_mat4 matrix = hd_world_matrix(owner);
    const bool is_on_screen = hd_is_anchored(world, &matrix);
    if (is_on_screen && matrix.m[3][0] < HD_HIDDEN_X / 2) return (placed){0};
    const hd_mat4 to_clip = is_on_screen ? hd_screen_to_clip(hd_aspect_of(world)) : *world_to_clip;
    return (placed){button, owner, hd_mat4_multiply(to_clip, matrix), is_on_screen};
}

/* `later` comes later in the order of drawing. */
static bool covers(const placed *later, const placed *earlier) {
    if (!earlier->button) return true;
    if (later->is_on_screen != earlier->is_on_screen) return later->is_on_screen;
    return later->button->order >= earlier->button->order;
}

static hd_vec2 center_of(const placed *each) {
    return hd_vec3_xy(hd_mat4_apply(each->to_clip, hd_vec2_with_z(each->button->offset, 0)));
}

static bool is_under(const placed *each, hd_vec2 pointer) {
    const hd_vec2 at =
        hd_vec2_subtract(hd_point_in_plane(&each->to_clip, pointer), each->button->offset);
    return fabsf(at.x) <= each->button->size.x / 2 && fabsf(at.y) <= each->button->size.y / 2;
}

/* The nearest enabled Menu at or above an object, and its object. */
static hd_menu *menu_above(hd_object object, hd_object *its_owner) {
    for (; hd_alive(object); object = hd_parent(object)) {
        hd_menu *menu = hd_find_enabled(object, HD_CLASS_IF_USED(hd_world_of(object), hd_menu));
        if (menu && its_owner) *its_owner = object;
        if (menu) return menu;
    }
    return NULL;
}

/* The Buttons as they stand. */
typedef struct survey {
    hd_world *world;
    hd_mat4 to_clip;
    placed hovered;
    hd_menu *menu; /* that takes the keys, or NULL */
    hd_object menu_owner;
} survey;

static survey look_over(hd_world *world, const hd_panel *panel) {
    survey found = {.world = world, .to_clip = hd_world_to_clip(world)};
    placed topmost = {0};
    HD_EACH(world, hd_ui_button, button, owner) {
        if (!hd_is_enabled(owner, button)) continue;
        const placed each = place(owner, button, &found.to_clip);
        if (!each.button) continue;
        if (panel->has_pointer && covers(&each, &found.hovered) && is_under(&each, panel->pointer))
            found.hovered = each;
        if (covers(&each, &topmost) && menu_above(owner, NULL)) topmost = each;
    }
    if (topmost.button) found.menu = menu_above(topmost.owner, &found.menu_owner);
    return found;
}

/* What a move to a Button costs. Straying sideways counts double. One that lies behind is reached
 * by going off the edge and round, so it costs more than any ahead, and the furthest costs least.
 * With no direction they go in the order of reading. */
static float cost_of(hd_vec2 way, hd_vec2 direction) {
    if (hd_vec2_length(direction) == 0) return way.x / 100 - way.y;
    const float ahead = hd_vec2_dot(way, direction), aside = fabsf(hd_vec2_cross(way, direction));
    return fabsf(ahead) < 1e-4f ? INFINITY : ahead + 2 * aside + (ahead < 0 ? 1000.0f : 0);
}

/* The menu's Button in a direction from a point of clip space; it may be none. */
static placed neighbour(const survey *found, hd_vec2 from, hd_vec2 direction) {
    placed best = {0};
    float least = INFINITY;
    HD_EACH(found->world, hd_ui_button, button, owner) {
        if (!hd_is_enabled(owner, button) || menu_above(owner, NULL) != found->menu) continue;
        const placed each = place(owner, button, &found->to_clip);
        if (!each.button) continue;
        const float cost = cost_of(hd_vec2_subtract(center_of(&each), from), direction);
        if (cost < least) best = each, least = cost;
    }
    return best;
}

/* The Button that has the menu's focus, which is put right if none has. */
static placed focus_of(const survey *found) {
    const hd_object focus = found->menu->focus;
    hd_ui_button *button = hd_find_enabled(focus, HD_CLASS_OF(found->world, hd_ui_button));
    const placed focused = button && menu_above(focus, NULL) == found->menu
                               ? place(focus, button, &found->to_clip)
                               : (placed){0};
    if (focused.button) return focused;
    const placed first = neighbour(found, HD_VEC2(0, 0), HD_VEC2(0, 0));
    found->menu->focus = first.owner;
    return first;
}

static hd_vec2 direction_of(hd_button button) {
    switch (button) {
    case HD_KEY_LEFT:
    case HD_PAD_LEFT:
    case HD_STICK_LEFT: return HD_VEC2(-1, 0);
    case HD_KEY_RIGHT:
    case HD_PAD_RIGHT:
    case HD_STICK_RIGHT: return HD_VEC2(1, 0);
    case HD_KEY_UP:
    case HD_PAD_UP:
    case HD_STICK_UP: return HD_VEC2(0, 1);
    case HD_KEY_DOWN:
    case HD_PAD_DOWN:
    case HD_STICK_DOWN: return HD_VEC2(0, -1);
    default: return HD_VEC2(0, 0);
    }
}

static bool is_direction(hd_button button) { return hd_vec2_length(direction_of(button)) > 0; }

static bool clicks(hd_button button) {
    return button == HD_MOUSE_LEFT || button == HD_KEY_ENTER || button == HD_KEY_SPACE ||
           button == HD_PAD_A;
}

static void press(const survey *found, hd_button button) {
    const placed chosen = button == HD_MOUSE_LEFT ? found->hovered
                          : found->menu           ? focus_of(found)
                                                  : (placed){0};
    if (chosen.button && clicks(button)) {
        chosen.button->held_by_ = button;
    } else if (chosen.button) {
        const placed next = neighbour(found, center_of(&chosen), direction_of(button));
        if (next.button) found->menu->focus = next.owner;
    }
}

static void release(const survey *found, hd_button released) {
    HD_EACH(found->world, hd_ui_button, button, owner) {
        if (button->held_by_ != released) continue;
        button->held_by_ = HD_BUTTON_NONE;
        button->clicks_ += hd_is_enabled(owner, button) &&
                           (released != HD_MOUSE_LEFT || button == found->hovered.button);
    }
}

HD_METHOD(hd_usher, buttonChanged) {
    const hd_button button = msg->button;
    hd_panel *panel = hd_the(hd_world_of(owner), hd_panel);
    if (!panel || !(clicks(button) || is_direction(button))) return;
    const survey found = look_over(hd_world_of(owner), panel);
    if (!self->has_taken[button] &&
        (button == HD_MOUSE_LEFT ? !!found.hovered.button : !!found.menu))
        self->has_taken[button] = hd_take_button(panel, button, msg->value);
    const bool is_down = self->has_taken[button] && msg->value > 0.5f;
    if (is_down != self->is_down[button]) (is_down ? press : release)(&found, button);
    self->is_down[button] = is_down;
    self->has_taken[button] &= msg->value > 0;
}

HD_METHOD(hd_usher, pointerMoved) { self->has_pointer_moved = true; }

static void refresh(hd_usher *self, hd_world *world) {
    const hd_panel *panel = hd_the(world, hd_panel);
    if (!panel) return;
    const survey found = look_over(world, panel);
    if (found.menu && self->has_pointer_moved &&
        menu_above(found.hovered.owner, NULL) == found.menu)
        found.menu->focus = found.hovered.owner;
    self->has_pointer_moved = false;
    const hd_ui_button *focused = found.menu ? focus_of(&found).button : NULL;
    HD_EACH(world, hd_ui_button, button, owner) {
        button->hovered = button == found.hovered.button;
        button->focused = button == focused;
        button->pressed =
            button->held_by_ && (button->held_by_ != HD_MOUSE_LEFT || button->hovered);
        button->is_in_menu_ = found.menu && menu_above(owner, NULL) == found.menu;
    }
    if (found.menu) hd_changed(found.menu_owner, found.menu->focus);
}

HD_METHOD(hd_usher, beginStep) { refresh(self, hd_world_of(owner)); }

HD_METHOD(hd_usher, beginFrame) {
    if (hd_is_slow(hd_loop_if_used(hd_world_of(owner)))) refresh(self, hd_world_of(owner));
}

HD_CLASS(hd_usher, .name = "herald:Usher", .is_service = true, .phase = HD_PHASE_HOST - 55,
         HD_METHODS(hd_usher, buttonChanged, pointerMoved, beginStep, beginFrame));
