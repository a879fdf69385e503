/* A module in many versions. VERSION picks one, and each from 10 on has something that is refused.
 */
#include "counter.h"

#include <herald/rewind.h>

#include <stdlib.h>

#define IS_RESHAPED (VERSION == 3 || VERSION == 4)

#if IS_RESHAPED
typedef enum Mood { SLEEPY, ANGRY, CALM } Mood;
HD_ENUM(Mood, SLEEPY, ANGRY, CALM);
typedef struct Spot {
    double y, z;
} Spot;
HD_STRUCT(Spot, y, z);
typedef struct Counter {
    _Alignas(32) int bonus;
    int *cache;
    Spot spots[3];
    double total;
    const char *title, *motto;
    Mood mood;
    int speed;
    hd_vec2 shape;
    float volume_;
} Counter;
HD_PROPERTIES(Counter, bonus, (spots, HD_OF(Spot), HD_ARRAY), (total, HD_FORMERLY(count)),
              (title, HD_FORMERLY(label)), motto, (mood, HD_OF(Mood)), speed, shape,
              (volume, HD_COMPUTED(float)));
#define COUNT total
#define DEFAULTS .bonus = 9, .motto = "new"
#else
typedef enum Mood { CALM, ANGRY } Mood;
HD_ENUM(Mood, CALM, ANGRY);
typedef struct Spot {
    float x, y;
} Spot;
HD_STRUCT(Spot, x, y);
typedef struct Counter {
    int count;
    const char *label;
    Mood mood;
    float speed, shape, volume_;
    Spot spots[2];
    int *cache;
    int (*step)(void);
} Counter;
#if VERSION == 14
HD_PROPERTIES(Counter, label);
#else
HD_PROPERTIES(Counter, count, label, (mood, HD_OF(Mood)), speed, shape,
              (spots, HD_OF(Spot), HD_ARRAY), (volume, HD_COMPUTED(float)));
#endif
static int step(void) { return VERSION; }
#define COUNT count
#define DEFAULTS .label = "old", .step = step
#endif

HD_METHOD(Counter, bump) {
    self->COUNT += VERSION;
    hd_changed(owner, self->COUNT);
    hd_emit(owner, self, bumped);
}

HD_METHOD(Counter, version) {
#if IS_RESHAPED
    return *self->cache;
#else
    return self->step();
#endif
}

static int secret(void) { return VERSION; }
HD_METHOD(Counter, lendCallback) { return secret; }
HD_METHOD(Counter, lendText) { return "a literal"; }

static void raise_flag(void *flag) { *(bool *)flag = true; }
HD_METHOD(Counter, leaseFlag) { hd_lease_begin(hd_world_of(owner), msg->is_released, raise_flag); }

static hd_status make_cache(Counter *self, hd_object owner) {
    self->cache = hd_allocate(hd_world_of(owner), sizeof(int), _Alignof(int));
    if (self->cache) *self->cache = VERSION;
    return self->cache ? HD_OK : HD_ERROR_OUT_OF_MEMORY;
}

HD_HOOK(Counter, set_up) {
    self->speed = 1;
    return make_cache(self, owner);
}
HD_HOOK(Counter, clean_up) { hd_release(hd_world_of(owner), self->cache, sizeof(int)); }

#if VERSION == 3
HD_HOOK(Counter, rebuild) { return self->speed < 0 ? HD_ERROR_INVALID : make_cache(self, owner); }
#define HOOKS set_up, clean_up, rebuild
#else
#define HOOKS set_up, clean_up
#endif

#if VERSION == 14
#define ACCESSORS .priority = 0
#else
HD_GETTER(Counter, float, volume) { return self->volume_; }
HD_SETTER(Counter, float, volume) {
    self->volume_ = value;
    return HD_OK;
}
#define ACCESSORS HD_GETTERS(Counter, volume), HD_SETTERS(Counter, volume)
#endif

HD_CLASS(Counter, HD_DEFAULTS(DEFAULTS),
         HD_METHODS(Counter, bump, version, lendCallback, lendText, leaseFlag),
         HD_HOOKS(Counter, HOOKS), ACCESSORS, HD_EMITS(bumped));

#if VERSION != 13
typedef struct Spare {
    int number;
} Spare;
HD_CLASS(Spare);
#endif

#if VERSION != 15
HD_FUNCTION(double, scaled, (double, number)) { return number * VERSION; }
#endif

/* A selector that is new in 2, and that 16 has wrong. It is only sent, and never answered. */
#if VERSION == 2
HD_EVENT(novelty, (int, amount));
#elif VERSION == 16
HD_EVENT(novelty, (float, amount));
#elif VERSION == 12
HD_EVENT(update, (double, dt));
void never_called(hd_object object);
void never_called(hd_object object) { hd_send(object, update, 1); }
#elif VERSION == 11
void missing_function(void);
void never_called(void);
void never_called(void) { missing_function(); }
#endif

#if VERSION != 10
HD_MODULE {
#if VERSION == 2 || VERSION == 16
    if (!HD_SEL(novelty) || VERSION == 16)
        return hd_fail(world, HD_ERROR_INVALID, "it has changed its mind");
#endif
#if VERSION == 15
    return HD_OK;
#else
    return hd_function_register(world, HD_FUNCTION_OF(scaled));
#endif
}
#endif
