#include "zoo.h"

#include <stdio.h>

HD_ENUM(Element, (FIRE, "fire"), (ICE, "ice"));
HD_STRUCT(Loot, name, count, (tags, HD_GROWABLE), (spots, HD_COUNTED_BY(spot_count)), spot_count);
HD_STRUCT(Blow, force, (element, HD_OF(Element)));

HD_METHOD(Life, wound) {
    self->hits++;
    hd_write(owner, (Life, self), points, self->points - msg->amount);
    hd_emit(owner, self, hurt, msg->amount, msg->kind);
}
HD_METHOD(Life, lifeLeft) { return self->points; }
HD_CLASS(Life, HD_DEFAULTS(.points = 100), HD_METHODS(Life, wound, lifeLeft), HD_EMITS(hurt));

typedef struct {
    bool flag;
    int8_t tiny;
    uint16_t small;
    uint32_t bits;
    uint64_t huge;
    double precise;
    long double longest;
    const char *label;
    char code[4];
    hd_object friend;
    hd_vec3 position;
    hd_color tint;
    hd_mat4 matrix;
    Element element;
    Blow blow;
    float weights[3];
    hd_vec2 corners[3];
    int corner_count;
    HD_ITEMS(Loot) loot;
    HD_ITEMS(int) numbers;
    HD_ITEMS(hd_object) crowd;
    float level;
} Chest;
HD_PROPERTIES(Chest, flag, tiny, small, bits, huge, precise, longest, label, code, friend, position,
              tint, matrix, (element, HD_OF(Element)), (blow, HD_OF(Blow)), (weights, HD_ARRAY),
              (corners, HD_COUNTED_BY(corner_count)), corner_count,
              (loot, HD_GROWABLE, HD_OF(Loot)), (numbers, HD_GROWABLE), (crowd, HD_GROWABLE), level,
              (twice, HD_COMPUTED(float), HD_UNSAVED),
              (echo, HD_COMPUTED(Blow), HD_OF(Blow), HD_UNSAVED));
HD_SETTER(Chest, float, level) {
    self->level = value > 10 ? 10 : value;
    return value < 0 ? hd_fail(hd_world_of(owner), HD_ERROR_INVALID, "no level below zero") : HD_OK;
}
HD_GETTER(Chest, float, twice) { return (float)self->precise * 2; }
HD_SETTER(Chest, float, twice) { return self->precise = value / 2, HD_OK; }
HD_GETTER(Chest, Blow, echo) { return self->blow; }
HD_SETTER(Chest, Blow, echo) { return self->blow = value, HD_OK; }

HD_SELECTOR(Sealed, seal, (int, secret));
HD_SELECTOR(int, unseal, (Sealed, sealed));
HD_SELECTOR(void *, address, (void *, given));
HD_SELECTOR(hd_value, mirror, (hd_value, value));
HD_SELECTOR(int, weigh, (Loot, loot));

HD_METHOD(Chest, title) { return self->label; }
HD_METHOD(Chest, parry) { return (Blow){-msg->blow.force, msg->blow.element}; }
HD_METHOD(Chest, opposite) { return msg->element == FIRE ? ICE : msg->element == ICE ? FIRE : 9; }
HD_METHOD(Chest, rival) { return msg->other; }
HD_METHOD(Chest, lift) { return HD_VEC3(msg->flat.x, msg->flat.y, msg->is_high); }
HD_METHOD(Chest, seal) { return (Sealed){msg->secret}; }
HD_METHOD(Chest, unseal) { return msg->sealed.secret; }
HD_METHOD(Chest, address) { return msg->given ? NULL : self; }
HD_METHOD(Chest, mirror) { return msg->value; }
HD_METHOD(Chest, weigh) { return (int)(strlen(msg->loot.name) + msg->loot.tags.count); }
HD_CLASS(Chest, HD_GETTERS(Chest, twice, echo), HD_SETTERS(Chest, level, twice, echo),
         HD_METHODS(Chest, title, parry, opposite, rival, lift, seal, unseal, address, mirror,
                    weigh));

/* What only C can do for a script. */
HD_SELECTOR(void, advance, (double, seconds));
HD_SELECTOR(const char *, nextError);
HD_SELECTOR(void, wakeQuietly, (hd_object, object), (float, points));
HD_SELECTOR(int, statusOf, (hd_object, object), (const char *, name));

typedef struct {
    char unused;
} Keeper;
HD_METHOD(Keeper, advance) { hd_flush(hd_world_of(owner), msg->seconds); }
HD_METHOD(Keeper, nextError) { return take_error(); }
HD_METHOD(Keeper, wakeQuietly) {
    Life *life = hd_get(msg->object, Life);
    if (life) life->points = msg->points;
}
HD_METHOD(Keeper, statusOf) { return (int)hd_perform(msg->object, msg->name); }
HD_METHOD(Keeper, endWorld) { end_world(); }
HD_CLASS(Keeper, .is_service = true,
         HD_METHODS(Keeper, advance, nextError, wakeQuietly, statusOf, endWorld));

HD_FUNCTION(float, halve, (float, value)) { return value / 2; }

static const char prelude[] =
    "keeper = herald.spawn('keeper') herald.attach(keeper, 'Keeper')\n"
    "function advance(seconds) keeper:advance(seconds or 0) end\n"
    "function equal(a, b)\n"
    "    if a ~= b then error(('expected %s, but got %s'):format(b, a), 2) end\n"
    "end\n"
    "local function has(text, part)\n"
    "    if not tostring(text):find(part, 1, true) then\n"
    "        error(('expected \"%s\" in: %s'):format(part, text), 3)\n"
    "    end\n"
    "end\n"
    "function fails(part, body, ...) has(select(2, pcall(body, ...)), part) end\n"
    "function reported(...)\n"
    "    local text = keeper:nextError()\n"
    "    for _, part in ipairs{...} do has(text, part) end\n"
    "end\n"
    "local notes = {}\n"
    "function note(...) for _, each in ipairs{...} do notes[#notes + 1] = tostring(each) end end\n"
    "function noted(text)\n"
    "    local all = table.concat(notes, ' ') notes = {}\n"
    "    if all ~= text then error(('expected \"%s\", but noted \"%s\"'):format(text, all), 2) "
    "end\n"
    "end\n"
    "function with(...)\n"
    "    local object = herald.spawn()\n"
    "    for _, class in ipairs{...} do herald.attach(object, class) end\n"
    "    return object\n"
    "end";

bool open_zoo(const hd_lua_desc *desc) {
    return !HD_REGISTER(world, Life, Chest, Keeper) && !HD_REGISTER_SELECTORS(world, tick) &&
           !hd_function_register(world, HD_FUNCTION_OF(halve)) && !hd_lua_open_with(world, desc) &&
           !hd_lua_run(world, prelude, NULL, NULL);
}

static char printed[4096];

static void print(const char *text, size_t size, void *user) {
    (void)user;
    (void)snprintf(printed, sizeof printed, "%.*s", (int)size - 1, text);
}

const char *evaluate(const char *code) {
    printed[0] = '\0';
    if (hd_lua_run(world, code, print, NULL) != HD_OK) fail_msg("%s", last_error());
    return printed;
}
