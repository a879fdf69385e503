/* A module whose every VERSION from 2 on is 1 with one change: 2 reshapes Cart and Crate, 3 gives
 * Lamp hooks, 4 lacks Trailer, 5 has a larger Trailer, 6 defines the game's Health, and 7 requires
 * a Wheel. */
#include "cart.h"

#include <stdlib.h>

#if VERSION == 2
typedef enum Gear { FIRST, HIGH } Gear;
HD_ENUM(Gear, FIRST, HIGH);
#define ROOM 2
#define USUAL_GEAR FIRST
#else
typedef enum Gear { LOW, MIDDLE, HIGH } Gear;
HD_ENUM(Gear, LOW, MIDDLE, HIGH);
#define ROOM 4
#define USUAL_GEAR LOW
#endif

HD_DECLARE_CLASS(Cart);
typedef struct Cart {
    int load[ROOM], count, echo;
    Gear gear;
    const char *name;
    char *kept_note;
} Cart;
HD_PROPERTIES(Cart, (load, HD_COUNTED_BY(count)), count, echo, (gear, HD_OF(Gear)), name,
              (note, HD_COMPUTED(const char *)));

HD_GETTER(Cart, const char *, note) { return self->kept_note; }
HD_SETTER(Cart, const char *, note) {
    const size_t size = value ? strlen(value) + 1 : 0;
    char *copy = size ? malloc(size) : NULL;
    if (copy) memcpy(copy, value, size);
    free(self->kept_note);
    self->kept_note = copy;
    return HD_OK;
}

HD_HOOK(Cart, set_up) { return self->name = "fresh", HD_OK; }
HD_HOOK(Cart, clean_up) {
    if (self->kept_note) *(volatile char *)self->kept_note = '?';
    free(self->kept_note);
}

HD_FUNCTION(int, plus_version, (int, number)) { return number + VERSION; }

static void bind_echo(hd_object cart) {
    hd_bind(HD_PROPERTY(cart, Cart, echo), HD_PROPERTY(cart, Cart, count),
            .converter = HD_FUNCTION_OF(plus_version));
}

static hd_status set_up_made(void *self, hd_object owner) {
    (void)owner;
    *(int *)self = VERSION;
    return HD_OK;
}

HD_METHOD(Cart, lendErrand) { return bind_echo; }
HD_METHOD(Cart, makeClass) {
    hd_class_register(hd_world_of(owner),
                      &(hd_class_desc){.name = "Made", .size = sizeof(int), .set_up = set_up_made});
}

#if VERSION == 7
#define NEEDS HD_REQUIRES(Wheel), .adds_required = true
#else
#define NEEDS .adds_required = false
#endif
HD_CLASS(Cart, HD_DEFAULTS(.gear = USUAL_GEAR), NEEDS, HD_METHODS(Cart, lendErrand, makeClass),
         HD_HOOKS(Cart, set_up, clean_up), HD_GETTERS(Cart, note), HD_SETTERS(Cart, note));

typedef struct Crate {
#if VERSION == 2
    double weight;
#endif
    const char *name;
    HD_ITEMS(const char *) stamps;
#if VERSION != 2
    int weight;
#endif
} Crate;
HD_STRUCT(Crate, name, (stamps, HD_GROWABLE), weight);

/* It starts with a crate that lies in the library, and so does all that the crate points to. */
typedef struct Rack {
    HD_ITEMS(Crate) crates;
} Rack;
HD_PROPERTIES(Rack, (crates, HD_GROWABLE, HD_OF(Crate)));
HD_HOOK(Rack, set_up) {
    static const char *stamps[] = {"fragile"};
    static Crate crates[] = {{.name = "eggs", .stamps = {stamps, 1}, .weight = VERSION}};
    self->crates.at = crates, self->crates.count = 1;
    return HD_OK;
}
HD_METHOD(Rack, version) {
    hd_append(owner, self->crates, (Crate){.name = "nails", .weight = 10 * VERSION});
    return VERSION;
}
HD_CLASS(Rack, HD_HOOKS(Rack, set_up), HD_METHODS(Rack, version));

typedef struct Lamp {
    const char *tint;
} Lamp;
HD_PROPERTIES(Lamp, tint);
#if VERSION == 3
HD_HOOK(Lamp, set_up) { return ++*(int *)hd_world_user(hd_world_of(owner)), HD_OK; }
HD_HOOK(Lamp, clean_up) { --*(int *)hd_world_user(hd_world_of(owner)); }
HD_CLASS(Lamp, HD_HOOKS(Lamp, set_up, clean_up));
#else
HD_CLASS(Lamp);
#endif

#if VERSION != 4
typedef struct Trailer {
    int axles[VERSION == 5 ? 64 : 1];
} Trailer;
HD_METHOD(Trailer, version) { return VERSION; }
HD_CLASS(Trailer, HD_METHODS(Trailer, version));
#endif

#if VERSION == 6
typedef struct Health {
    char other;
} Health;
HD_CLASS(Health, .name = "CartHealth");
#endif

HD_MODULE { return HD_OK; }
