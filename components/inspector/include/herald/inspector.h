/* The inspector: a panel over the game that shows its objects, messages and time. */
#ifndef HERALD_INSPECTOR_H
#define HERALD_INSPECTOR_H

#include <herald/components/buttons.h>

HD_BEGIN_C_

/* A service, on an object of its own; a world has at most one. It takes the world's
 * monitor. In a world that rewinds, attach it before the first snapshot. */
typedef struct hd_inspector {
    bool is_open;
    hd_button button;   /* opens and closes it, and reaches the game too; default F1 */
    hd_object selected; /* the object that it shows */
} hd_inspector;
HD_DECLARE_BUILT_IN_(hd_inspector);
HD_PROPERTIES(hd_inspector, is_open, selected);

HD_END_C_

#endif
