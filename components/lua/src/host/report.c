/* Tracebacks are written into the locator's buffer from Lua's debug interface alone, so they are
 * there for Herald's own errors too, and when memory has run out. */
#include "host/report.h"

#include "host/names.h"
#include "objects/component.h"

#include <herald/monitor.h>

#include <stdarg.h>
#include <stdio.h>

enum { LONGEST_MESSAGE = 900, LONGEST_TRACEBACK = 1800, MOST_LINES = 12, MOST_LEVELS = 200 };

typedef struct buffer {
    char *text;
    size_t size, length;
} buffer;

HD_PRINTF_(2, 0) static void add_list(buffer *to, const char *format, va_list arguments) {
    const size_t room = to->size - to->length;
    const int length = vsnprintf(to->text + to->length, room, format, arguments);
    if (length > 0) to->length += (size_t)length < room ? (size_t)length : room - 1;
}

HD_PRINTF_(2, 3) static void add(buffer *to, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_list(to, format, arguments);
    va_end(arguments);
}

/* Lua cuts a long path short, which an editor cannot follow. */
static const char *file_of(const lua_Debug *place) {
    return *place->source == '@' ? place->source + 1 : place->short_src;
}

/* Finds the first Lua function from a level on, and returns the level after it, or 0. */
static int find_level(lua_State *L, int level, lua_Debug *place) {
    while (level < MOST_LEVELS && lua_getstack(L, level++, place))
        if (lua_getinfo(L, "Sln", place) && place->currentline > 0) return level;
    return 0;
}

const char *hd_lua_where_defined(const hd_lua_host *host, lua_State *L, int index) {
    lua_Debug place;
    lua_pushvalue(L, index);
    lua_getinfo(L, ">S", &place);
    lua_pushfstring(L, "%s:%d", file_of(&place), place.linedefined);
    return hd_lua_intern(host, L);
}

const char *hd_lua_where_now(const hd_lua_host *host, lua_State *L) {
    lua_Debug place;
    if (!find_level(L, 0, &place)) return "[C]:0";
    lua_pushfstring(L, "%s:%d", file_of(&place), place.currentline);
    return hd_lua_intern(host, L);
}

/* lua_error does not return, but is not declared so. */
_Noreturn static void raise_error(hd_lua_host *host, lua_State *L, hd_status code,
                                  const char *message, bool is_known) {
    luaL_checkstack(L, 1, NULL);
    host->raised_message = lua_pushstring(L, message);
    host->raised_code = code;
    host->is_raised_known = is_known;
    for (;;) lua_error(L);
}

void hd_lua_raise(hd_lua_host *host, lua_State *L, hd_status code, const char *format, ...) {
    buffer message = {(char[LONGEST_MESSAGE]){0}, LONGEST_MESSAGE, 0};
    lua_Debug place;
    if (find_level(L, 0, &place)) add(&message, "%s:%d: ", file_of(&place), place.currentline);
    va_list arguments;
    va_start(arguments, format);
    add_list(&message, format, arguments);
    va_end(arguments);
    raise_error(host, L, code, message.text, false);
}

void hd_lua_raise_as_it_is(hd_lua_host *host, lua_State *L, hd_status code, const char *message) {
    raise_error(host, L, code, message, false);
}

void hd_lua_give_up(hd_lua_host *host, lua_State *L, hd_status code) {
    raise_error(host, L, code, hd_status_text(code), true);
}

void hd_lua_raise_unknown(hd_lua_host *host, lua_State *L, const char *what, const char *name,
                          const char *nearest) {
    hd_lua_raise(host, L, HD_ERROR_UNKNOWN_NAME, "%s '%.200s'%s%s%s", what, name,
                 nearest ? "; did you mean '" : "", nearest ? nearest : "", nearest ? "'?" : "");
}

/* Whether Lua complains of a nil that came from the field which an object last lacked. */
static bool is_about_miss(const hd_lua_host *host, const char *message) {
    const char *name = strstr(message, "a nil value (") ? strrchr(message, ' ') : NULL;
    const size_t length = strlen(host->missed);
    return name && length && name[1] == '\'' && !strncmp(name + 2, host->missed, length) &&
           !strcmp(name + 2 + length, "')");
}

static void explain_miss(buffer *to, const hd_lua_host *host) {
    const char *name = host->missed, *nearest = NULL;
    const hd_object object = host->missed_on;
    const hd_property property = hd_find_property(object, NULL, name);
    if (property.component) {
        add(to, "; it is a property, so write .%s.%s",
            hd_class_name(hd_class_of_component(object, property.component)), name);
    } else if (hd_class_named(host->world, name)) {
        add(to, "; the object %s", hd_alive(object) ? "has no such component" : "is dead");
    } else {
        hd_component each;
        for (size_t at = 0; hd_component_at(object, at, &each); at++)
            nearest = hd_nearer_name(name, nearest, each.name);
        nearest = hd_lua_nearest_selector(name, hd_lua_nearest_class(host->world, name, nearest));
        add(to, "; no selector, class or component has that name");
        if (nearest) add(to, "; did you mean '%s'?", nearest);
    }
}

hd_status hd_lua_report(hd_lua_host *host, const hd_lua_frame *run, int outcome) {
    lua_State *thread = run->thread;
    buffer text = {(char[LONGEST_MESSAGE]){0}, LONGEST_MESSAGE, 0};
    const char *message = lua_type(thread, -1) == LUA_TSTRING ? lua_tostring(thread, -1) : NULL;
    if (outcome == LUA_YIELD)
        add(&text, "only a task can yield; see herald.start");
    else if (message)
        add(&text, "%s", message);
    else if (lua_type(thread, -1) == LUA_TNUMBER)
        add(&text, "error %.14g", lua_tonumber(thread, -1));
    else
        add(&text, "an error was raised with a %s value", luaL_typename(thread, -1));
    if (is_about_miss(host, text.text)) explain_miss(&text, host);
    const bool is_ours = message && message == host->raised_message;
    const hd_status code = outcome == LUA_ERRMEM ? HD_ERROR_OUT_OF_MEMORY
                           : is_ours             ? host->raised_code
                                                 : HD_ERROR_SCRIPT;
    host->raised_message = NULL;
    if (is_ours && host->is_raised_known && !run->raises) return code;
    if (run->self) hd_blame(run->self->tether.object);
    return (run->raises ? hd_raise : hd_fail)(host->world, code, "%s", text.text);
}

/* Whether a message begins as "poison.lua:3:" does. */
static bool has_place(const char *message) {
    for (const char *at = message; (at = strchr(at, ':')) && at[1] != ' '; at++) {
        const size_t digits = strspn(at + 1, "0123456789");
        if (digits && at[1 + digits] == ':') return true;
    }
    return false;
}

static void add_owner(buffer *to, const hd_lua_frame *frame) {
    if (!frame->self) return;
    const hd_object owner = frame->self->tether.object;
    if (hd_name(owner))
        add(to, ", of object \"%.100s\"", hd_name(owner));
    else
        add(to, ", of object #%llu", hd_id(owner));
}

/* Adds a thread's lines, and returns how many more may follow. Lua has no name for the function
 * that Herald called, but its run has. */
static int add_levels(buffer *to, lua_State *thread, const hd_lua_frame *run, int lines_left) {
    lua_Debug place, next;
    for (int level = find_level(thread, 0, &place); level && lines_left >= 0; place = next) {
        level = find_level(thread, level, &next);
        if (!lines_left--) {
            add(to, "\n  ...");
            break;
        }
        add(to, "\n  %s:%d: in ", file_of(&place), place.currentline);
        if (!level && run && run->label) {
            add(to, "%s", run->label);
            add_owner(to, run);
        } else if (place.name) {
            add(to, "function '%s'", place.name);
        } else {
            add(to, *place.what == 'm' ? "the main chunk" : "a function");
        }
    }
    return lines_left;
}

static bool add_place(buffer *to, const hd_lua_frame *frame) {
    for (lua_Debug place; frame; frame = frame->outer) {
        if (find_level(frame->thread, 0, &place))
            add(to, "%s:%d: ", file_of(&place), place.currentline);
        else if (frame->is_run && frame->where)
            add(to, "%s: ", frame->where);
        if (to->length) return true;
    }
    return false;
}

bool hd_lua_locate(const char *message, char *text, size_t size, void *user) {
    const hd_lua_host *host = user;
    buffer located = {text, size, 0}, lines = {(char[LONGEST_TRACEBACK]){0}, LONGEST_TRACEBACK, 0};
    if (!add_place(&located, host->frame)) return false;
    if (has_place(message)) located.length = 0;
    int lines_left = MOST_LINES;
    for (const hd_lua_frame *frame = host->frame; frame && lines_left >= 0; frame = frame->outer)
        if (!frame->outer || frame->outer->thread != frame->thread)
            lines_left =
                add_levels(&lines, frame->thread, frame->is_run ? frame : NULL, lines_left);
    add(&located, "%s%s%s", message, lines.length ? "\nstack traceback:" : "", lines.text);
    return true;
}
