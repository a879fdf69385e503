/* The component library as a whole. */
#ifndef HERALD_COMPONENTS_LIBRARY_H
#define HERALD_COMPONENTS_LIBRARY_H

#include <herald/herald.h>

HD_BEGIN_C_

/* Registers every class of this build, so that scene files can name them. */
HD_API hd_status hd_register_components(hd_world *world);

HD_END_C_

#endif
