/* Classes in C for scripts to work on, with a property and an argument of every kind. */
#ifndef HERALD_TESTS_ZOO_H
#define HERALD_TESTS_ZOO_H

#include "testing.h"

#include <herald/lua.h>

typedef enum { FIRE, ICE = 5 } Element;
typedef struct {
    const char *name;
    int count;
    HD_ITEMS(const char *) tags;
    hd_vec2 spots[2];
    int spot_count;
} Loot;
typedef struct {
    float force;
    Element element;
} Blow;
typedef struct {
    int secret;
} Sealed;

HD_EVENT(tick, (float, dt));
HD_EVENT(hurt, (float, amount), (int, kind));
HD_SELECTOR(void, wound, (float, amount), (int, kind));
HD_SELECTOR(float, lifeLeft);
HD_SELECTOR(const char *, title);
HD_SELECTOR(Blow, parry, (Blow, blow));
HD_SELECTOR(Element, opposite, (Element, element));
HD_SELECTOR(hd_object, rival, (hd_object, other));
HD_SELECTOR(hd_vec3, lift, (hd_vec2, flat), (bool, is_high));
HD_SELECTOR(void, endWorld);

typedef struct {
    float points;
    int hits;
} Life;
HD_DECLARE_CLASS(Life);
HD_PROPERTIES(Life, (points, HD_FORMERLY(health)), (hits, HD_READ_ONLY));

/* Registers them, and gives scripts the helpers of the prelude. Returns false if that fails. */
bool open_zoo(const hd_lua_desc *desc);

/* Runs code that must succeed, and gives what the console would print, less its newline. */
const char *evaluate(const char *code);
#define assert_lua(code, text) assert_string_equal(evaluate(code), text)

#endif
