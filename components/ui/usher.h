/* The service that decides which Button gets the pointer and the keys.
 *
 * It hears raw input before any Input does, and takes what is meant for a Button. It only writes
 * the Buttons' fields and counts their clicks; each tells the game itself, at the start of a step,
 * which is where a replay has them too. */
#ifndef HERALD_COMPONENTS_USHER_H
#define HERALD_COMPONENTS_USHER_H

#include <herald/components/menu.h>

typedef struct hd_usher {
    bool has_taken[HD_MAX_BUTTONS], is_down[HD_MAX_BUTTONS];
    bool has_pointer_moved; /* since the last step */
} hd_usher;
HD_DECLARE_CLASS(hd_usher);

#endif
