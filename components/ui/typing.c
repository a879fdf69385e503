#include <herald/components/typing.h>

#include "input/panel.h"
#include "loop/pace.h"

#include "text/utf8.h"

enum { LONGEST = 1 << 16 };

/* Writes the first `kept` bytes of the text, and then `added`. */
static void rewrite(hd_typing *self, hd_object owner, size_t kept, const char *added) {
    const size_t size = kept + strlen(added) + 1;
    char *text = hd_allocate(hd_world_of(owner), size, 1);
    if (!text) return;
    if (kept) memcpy(text, self->text, kept);
    memcpy(text + kept, added, size - kept);
    hd_write(owner, (hd_typing, self), text, text);
    hd_release(hd_world_of(owner), text, size);
}

static void type(hd_typing *self, hd_object owner, int32_t character) {
    const char *text = self->text ? self->text : "";
    const size_t size = strlen(text);
    size_t last = 0;
    int length = 0;
    for (size_t at = 0; at < size; length++) last = at, hd_next_character(text, &at);
    char added[5] = "";
    if (character == '\n') {
        hd_emit(owner, self, textEntered, text);
    } else if (character == '\b') {
        rewrite(self, owner, last, "");
    } else if (utf8proc_codepoint_valid(character) &&
               utf8proc_category(character) != UTF8PROC_CATEGORY_CC) {
        utf8proc_encode_char(character, (utf8proc_uint8_t *)added);
        if (length < self->max_length) rewrite(self, owner, size, added);
        hd_emit(owner, self, textTyped, added);
    }
}

/* A handler may disable it, or type more. */
static void type_waiting(hd_typing *self, hd_object owner) {
    hd_keep_within(owner, "Typing", "max_length", &self->max_length, 0, LONGEST);
    const hd_typing waiting = *self;
    self->waiting_count_ = 0;
    for (int at = 0; at < waiting.waiting_count_ && hd_is_enabled(owner, self); at++)
        type(self, owner, (int32_t)waiting.waiting_[at]);
}

HD_METHOD(hd_typing, hd_typed) {
    self->waiting_[self->waiting_count_++] = msg->character;
    if (self->waiting_count_ == sizeof self->waiting_ / sizeof self->waiting_[0])
        type_waiting(self, owner);
}

HD_METHOD(hd_typing, beginStep) { type_waiting(self, owner); }

HD_METHOD(hd_typing, beginFrame) {
    if (hd_is_slow(hd_loop_if_used(hd_world_of(owner)))) type_waiting(self, owner);
}

HD_METHOD(hd_typing, buttonChanged) {
    const hd_button key = msg->button;
    hd_panel *panel = hd_the(hd_world_of(owner), hd_panel);
    if (panel && ((key >= ' ' && key <= '`') || key == HD_KEY_ENTER || key == HD_KEY_BACKSPACE ||
                  (key >= HD_KEY_KEYPAD_0 && key < HD_MOUSE_LEFT)))
        hd_take_button(panel, key, msg->value);
}

HD_HOOK(hd_typing, set_up) {
    self->waiting_count_ = 0;
    return hd_panel_of(owner) ? HD_OK : HD_ERROR_OUT_OF_MEMORY;
}

/* It takes keys before a Menu can. */
HD_CLASS(hd_typing, .name = "Typing", .phase = HD_PHASE_HOST - 58,
         HD_DEFAULTS(.text = "", .max_length = 64),
         HD_METHODS(hd_typing, hd_typed, buttonChanged, beginStep, beginFrame),
         HD_HOOKS(hd_typing, set_up), HD_EMITS(textTyped, textEntered));
