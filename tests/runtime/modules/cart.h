/* What the cart module, the library that it may link, and their test share. */
#ifndef HERALD_TESTS_CART_H
#define HERALD_TESTS_CART_H

#include <herald/herald.h>

typedef void (*errand)(hd_object cart);

HD_SELECTOR(int, version);
/* Gives a callback that binds the cart's `echo` to its `count` through a function of the module. */
HD_SELECTOR(errand, lendErrand);
/* Registers Made, whose set_up is the module's. */
HD_SELECTOR(void, makeClass);

typedef struct Wheel {
    int spokes;
} Wheel;
HD_DECLARE_CLASS(Wheel);

#endif
