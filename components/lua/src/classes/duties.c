/* A method whose `self` is known and whose arguments are numbers is resumed directly. All else is
 * done inside the thread, where converting a value may raise. */
#include "classes/duties.h"

#include "classes/classes.h"
#include "objects/component.h"
#include "objects/fields.h"
#include "objects/links.h"
#include "tasks/tasks.h"
#include "values/values.h"

const hd_lua_hook hd_lua_hooks[] = {{"set_up", HD_DUTY_SET_UP},
                                    {"detached", HD_DUTY_DETACHED},
                                    {"clean_up", HD_DUTY_CLEAN_UP},
                                    {"rebuild", HD_DUTY_REBUILD},
                                    {"reparented", HD_DUTY_REPARENTED},
                                    {"forward_to", HD_DUTY_FORWARD_TO},
                                    {"catch_all", HD_DUTY_CATCH_ALL},
                                    {"catches", HD_DUTY_CATCHES},
                                    {NULL, HD_DUTY_METHOD}};

bool hd_lua_hook_named(const char *name) {
    const hd_lua_hook *each = hd_lua_hooks;
    while (each->name && strcmp(each->name, name) != 0) each++;
    return each->name != NULL;
}

/* A function that returns nothing has said no. */
void hd_lua_take_result(hd_lua_host *host, lua_State *L, const char *label, hd_type type,
                        void *result) {
    if (!type.size ||
        (type.tag == HD_TYPE_BOOL && lua_isnil(L, -1) && memset(result, 0, type.size)))
        return;
    hd_lua_taking taking = hd_lua_begin_taking(host, L);
    lua_pushvalue(L, -2);
    hd_lua_take_typed(&taking, -1, type, result,
                      &(hd_lua_step){NULL, "the result of %s", .a = label});
    hd_lua_lend(&taking);
}

typedef struct errand {
    const hd_request *request;
    hd_lua_component *self; /* once it counts as running */
} errand;

static bool builds(hd_duty kind) { return kind == HD_DUTY_SET_UP || kind == HD_DUTY_REBUILD; }

static void push_self(hd_lua_host *host, lua_State *L, errand *work) {
    const hd_request *request = work->request;
    const hd_lua_callback *callback = request->user;
    hd_lua_component *self = work->self =
        hd_lua_push_self(host, L, request->owner, request->self, callback->class_name);
    self->running++;
    host->frame->self = self;
    if (!builds(request->duty)) return;
    self->set_ups++;
    self->is_being_built = true;
    self->is_newborn = !hd_class_of_component(request->owner, request->self);
}

static int push_arguments(hd_lua_host *host, lua_State *L, const hd_request *request) {
    const hd_duty kind = request->duty;
    const bool names =
        kind == HD_DUTY_FORWARD_TO || kind == HD_DUTY_CATCHES || kind == HD_DUTY_CATCH_ALL;
    if (names) lua_pushstring(L, request->signature->name);
    if (kind == HD_DUTY_SET)
        return hd_lua_push_value(host, L, request->property, request->message), 1;
    const bool has_message =
        kind == HD_DUTY_METHOD || kind == HD_DUTY_CATCH_ALL || kind == HD_DUTY_FUNCTION;
    return names +
           (has_message ? hd_lua_push_arguments(host, L, request->signature, request->message) : 0);
}

static void take_result(hd_lua_host *host, lua_State *L, const hd_request *request) {
    const char *label = ((const hd_lua_callback *)request->user)->label;
    if (request->duty == HD_DUTY_CATCHES) {
        *(bool *)request->result = lua_toboolean(L, -1);
    } else if (request->duty == HD_DUTY_GET) {
        hd_lua_taking taking = hd_lua_begin_taking(host, L);
        lua_pushvalue(L, -2);
        hd_lua_take(&taking, -1, request->property, request->result,
                    &(hd_lua_step){NULL, "the result of %s", .a = label});
        hd_lua_lend(&taking);
    } else if (request->duty == HD_DUTY_FORWARD_TO) {
        hd_lua_take_result(host, L, label, HD_TYPE(hd_object), request->result);
    } else if (request->signature) {
        hd_lua_take_result(host, L, label, request->signature->result, request->result);
    }
}

static void perform(hd_lua_host *host, lua_State *L, void *context) {
    errand *work = context;
    const hd_request *request = work->request;
    const hd_lua_callback *callback = request->user;
    const bool has_self = request->duty != HD_DUTY_FUNCTION;
    if (has_self) push_self(host, L, work);
    if (callback->function == LUA_NOREF || callback->is_stopped) return;
    lua_rawgeti(L, LUA_REGISTRYINDEX, callback->function);
    if (has_self) lua_pushvalue(L, 1);
    lua_call(L, has_self + push_arguments(host, L, request), 1);
    take_result(host, L, request);
    if (builds(request->duty)) hd_lua_write_shadows(host, L, 1);
}

static void zero_result(const hd_request *request) {
    const size_t size = request->duty == HD_DUTY_GET ? hd_lua_size_of(request->property)
                        : request->duty == HD_DUTY_FORWARD_TO || request->duty == HD_DUTY_CATCHES ||
                                !request->signature
                            ? 0
                            : request->signature->result.size;
    if (size) memset(request->result, 0, size);
}

/* When a reload cleans a component up, its set_up is about to make the same tasks and links again.
 */
static void end_duty(hd_lua_host *host, const errand *work, hd_status status) {
    const hd_request *request = work->request;
    hd_lua_component *self = work->self;
    if (self) self->running--;
    if (self && builds(request->duty)) self->is_newborn = self->is_being_built = false;
    if (request->duty == HD_DUTY_CLEAN_UP && !self)
        self = hd_lua_find_component(host, request->owner, request->self);
    if (!self || (request->duty != HD_DUTY_CLEAN_UP && !(builds(request->duty) && status))) return;
    hd_lua_end_tasks_of_set_up(self);
    hd_lua_cut_links(self, true);
    hd_lua_end_set_up(self);
}

static hd_status run_duty(const hd_request *request) {
    hd_lua_callback *callback = request->user;
    hd_lua_host *host = callback->anchor->host;
    if (!host)
        return request->duty == HD_DUTY_DETACHED || request->duty == HD_DUTY_CLEAN_UP
                   ? HD_OK
                   : hd_fail(callback->anchor->world, HD_ERROR_DEAD,
                             "a script cannot run, because its Lua state has been closed");
    if (callback->is_stopped) zero_result(request);
    errand work = {request, NULL};
    hd_lua_frame frame = hd_lua_frame_for(callback, NULL);
    const hd_status status = hd_lua_protect(host, &frame, perform, &work);
    end_duty(host, &work, status);
    /* The siblings of a dying component keep their userdata for their own hooks. */
    if (request->duty != HD_DUTY_DETACHED) hd_lua_tidy(host);
    return status;
}

/* The result is below the request on the stack. */
static int convert_result(lua_State *L) {
    const hd_request *request = lua_touserdata(L, 2);
    lua_pop(L, 1);
    take_result(((const hd_lua_callback *)request->user)->anchor->host, L, request);
    return 0;
}

static hd_status finish_method(hd_lua_host *host, hd_lua_frame *frame, const hd_request *request) {
    lua_State *L = frame->thread;
    const hd_type *type = &request->signature->result;
    lua_settop(L, 1);
    if (type->tag != HD_TYPE_STRING && hd_lua_take_plain(host, L, 1, type, request->result))
        return HD_OK;
    lua_pushcfunction(L, convert_result);
    lua_insert(L, 1);
    lua_pushlightuserdata(L, (void *)request);
    return hd_lua_resume(host, frame, &(int){2});
}

static hd_status run_method(const hd_request *request) {
    hd_lua_callback *callback = request->user;
    hd_lua_host *host = callback->anchor->host;
    lua_State *L = host && host->depth < HD_LUA_DEEPEST ? host->threads[host->depth] : NULL;
    hd_lua_component *self = L ? hd_lua_find_component(host, request->owner, request->self) : NULL;
    if (!self || callback->is_stopped) return run_duty(request);
    const hd_signature *signature = request->signature;
    lua_rawgeti(L, LUA_REGISTRYINDEX, callback->function);
    lua_rawgeti(L, LUA_REGISTRYINDEX, self->ref);
    for (size_t at = 0; at < signature->argument_count; at++) {
        const hd_argument *each = &signature->arguments[at];
        if (hd_lua_push_scalar(L, &each->type, (const char *)request->message + each->offset))
            continue;
        lua_settop(L, 0);
        return run_duty(request);
    }
    hd_lua_frame frame = hd_lua_frame_for(callback, self);
    frame.thread = L;
    self->running++;
    int count = 1 + (int)signature->argument_count;
    hd_status status = hd_lua_resume(host, &frame, &count);
    if (!status && signature->result.size) status = finish_method(host, &frame, request);
    if (!status && (count || signature->result.size)) lua_settop(L, 0);
    self->running--;
    hd_lua_tidy(host);
    return status;
}

hd_closure hd_lua_closure_for(hd_lua_host *host, lua_State *L, int function, hd_duty duty,
                              const char *class_name, const char *name) {
    const bool is_accessor = duty == HD_DUTY_GET || duty == HD_DUTY_SET;
    lua_pushfstring(L, "%s%s%s", class_name ? class_name : "",
                    !class_name   ? ""
                    : is_accessor ? "."
                                  : ":",
                    name);
    hd_lua_callback *callback = hd_lua_new_callback(host, L, function, hd_lua_intern(host, L));
    callback->class_name = class_name;
    return (hd_closure){duty, .call = duty == HD_DUTY_METHOD ? run_method : run_duty,
                        .user = callback, .release = hd_lua_drop_callback};
}
