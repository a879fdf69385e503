/* Text that the player types, in the keyboard's own layout. */
#ifndef HERALD_COMPONENTS_TYPING_H
#define HERALD_COMPONENTS_TYPING_H

#include <herald/herald.h>

HD_BEGIN_C_

/* "Typing": while it is enabled, it takes the keys that type, which no Input then hears. Backspace
 * takes away the last character, and Enter emits `textEntered`. Bind a Text to it. */
typedef struct hd_typing {
    const char *text;
    int max_length; /* in characters; default 64 */

    int waiting_count_;
    uint32_t waiting_[32];
} hd_typing;
HD_DECLARE_BUILT_IN_(hd_typing);
HD_PROPERTIES(hd_typing, text, max_length);

/* Its commands, which come at the start of a step. The first is for each character, as UTF-8. */
HD_EVENT(textTyped, (const char *, text));
HD_EVENT(textEntered, (const char *, text));

HD_END_C_

#endif
