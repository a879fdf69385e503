/* A library that a module links. */
#include "cart.h"

HD_METHOD(Wheel, version) { return self->spokes; }
HD_CLASS(Wheel, HD_DEFAULTS(.spokes = 32), HD_METHODS(Wheel, version));
