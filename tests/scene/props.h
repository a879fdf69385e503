/* Classes and helpers for the tests of scenes. */
#ifndef HERALD_TESTS_PROPS_H
#define HERALD_TESTS_PROPS_H

#include <herald/scene.h>

#include "process.h"
#include "testing.h"

typedef enum Mood { CALM = 1, ANGRY = 5 } Mood;
HD_ENUM(Mood, (CALM, "calm"), (ANGRY, "angry"));

typedef struct Stop {
    hd_vec2 at;
    const char *name;
    hd_object guard;
} Stop;
HD_STRUCT(Stop, at, name, guard);

/* Has a property of every sort. */
typedef struct Thing {
    bool flag;
    int8_t small;
    uint64_t large;
    float single;
    double precise;
    long double longest;
    Mood mood;
    const char *name, *picture;
    hd_vec3 place;
    hd_quat turn;
    hd_mat3 matrix;
    hd_color color;
    hd_object friend;
    Stop home, route[3];
    int stop_count, class, scratch;
    float level_;
} Thing;
HD_DECLARE_CLASS(Thing);
HD_PROPERTIES(Thing, flag, small, large, single, precise, longest, (mood, HD_OF(Mood)),
              (name, HD_FORMERLY(title)), (picture, HD_ASSET), place, turn, matrix, color, friend,
              (home, HD_OF(Stop)), (route, HD_OF(Stop), HD_COUNTED_BY(stop_count)),
              (stop_count, HD_HIDDEN), class, (scratch, HD_UNSAVED), (level, HD_COMPUTED(float)));

/* Notes its tag on start and ring; answers say; emits rung; refuses a negative value at set-up. */
typedef struct Bell {
    const char *tag;
    float value;
    hd_object next;
} Bell;
HD_DECLARE_CLASS(Bell);
HD_PROPERTIES(Bell, tag, value, next);

/* Requires a Bell. */
typedef struct Clapper {
    int weight;
} Clapper;
HD_DECLARE_CLASS(Clapper);
HD_PROPERTIES(Clapper, weight);

HD_EVENT(ring);
HD_EVENT(rung, (float, loudness));
HD_SELECTOR(void, say, (const char *, words), (hd_object, about));

/* Registered: twice, half, sum, watch, isLoud and shout. */
HD_DECLARE_FUNCTION(twice);

/* Replaces the world with one that knows all of these, and whatever `register_more` adds. */
void fresh_world(void);
extern void (*register_more)(void);

/* Single quotes stand for double ones. The text lasts until the next call. */
const char *json(const char *text);
hd_status load(const char *text);
/* `objects` goes inside the list of a scene. */
hd_status load_objects(const char *objects);
/* The text lasts until the call after the next. */
const char *save(void);
/* Saves, loads that into a fresh world, and checks that saving again gives the same bytes. */
const char *round_trip(void);
size_t object_count(void);

#endif
