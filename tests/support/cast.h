/* Classes that many runtime tests use. */
#ifndef HERALD_TESTS_CAST_H
#define HERALD_TESTS_CAST_H

#include "testing.h"

HD_EVENT(update, (float, dt));
HD_SELECTOR(void, takeDamage, (float, amount), (int, kind));
HD_SELECTOR(float, hitPoints);
HD_SELECTOR(void, setColor, (hd_color, color));
HD_EVENT(ping);
HD_SELECTOR(int, who);
HD_SELECTOR(void, say, (const char *, words));

/* Answers update, takeDamage and hitPoints; destroys its object when it runs out. */
typedef struct Health {
    float points, regeneration;
    int last_kind;
} Health;
HD_DECLARE_CLASS(Health);

/* Notes its tag on ping and who (which returns it), then runs `then`; notes the words of say. */
typedef struct Probe {
    char tag;
    void (*then)(struct Probe *self, hd_object owner);
} Probe;
HD_DECLARE_CLASS(Probe);

/* Notes +tag, ~tag and -tag in set_up, detached and clean_up, and runs the matching callback. */
typedef struct Hooked {
    char tag;
    hd_status (*on_set_up)(struct Hooked *self, hd_object owner);
    void (*on_detached)(struct Hooked *self, hd_object owner);
    void (*on_clean_up)(struct Hooked *self, hd_object owner);
} Hooked;
HD_DECLARE_CLASS(Hooked);

/* Has no methods. */
typedef struct Physics {
    float mass;
} Physics;
HD_DECLARE_CLASS(Physics);

/* Has properties, and emits ping and turned. `limited` is clamped to 100. */
typedef struct Dial {
    float value, limited;
    int steps;
    const char *label;
} Dial;
HD_DECLARE_CLASS(Dial);
HD_PROPERTIES(Dial, value, limited, steps, label);
HD_EVENT(turned, (float, by), (int, clicks));

/* Properties by name. A test fails if it is not there. */
double number_of(hd_object object, const char *name);
const char *text_of(hd_object object, const char *name);
#define SET_PROPERTY(object, name, value) \
    assert_int_equal(hd_write_value(hd_property_named(object, name), HD_VALUE(value)), HD_OK)

/* Callbacks for Probe. */
void destroy_owner(Probe *self, hd_object owner);
void detach_self(Probe *self, hd_object owner);

#endif
