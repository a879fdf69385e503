/* A send of plain values to an object is made at once, from the C stack. Any other is a verb. */
#include "objects/sends.h"

#include "classes/classes.h"
#include "host/checks.h"
#include "objects/component.h"
#include "objects/handle.h"
#include "objects/object.h"
#include "values/values.h"

typedef struct sender {
    hd_lua_host *host;
    const hd_selector *selector;
    const hd_signature *signature;
    bool is_small; /* its message and result fit the stack, and the result points to nothing */
} sender;

/* Sends the values from an index to the top, and pushes the result. */
static int send_values(hd_lua_host *host, lua_State *L, const hd_address *address,
                       const hd_selector *selector, int first) {
    const hd_signature *signature = hd_signature_of(selector);
    hd_lua_taking taking = hd_lua_begin_taking(host, L);
    const void *message = hd_lua_take_message(&taking, first, signature);
    const hd_type type = signature->result;
    void *result = type.size ? hd_lua_new_scratch(L, type.size, type.align) : NULL;
    hd_send_message(address, selector, message, result);
    if (!result || address->route == HD_ROUTE_DOWN) return 0;
    hd_lua_push_typed(host, L, type, result);
    return 1;
}

static hd_address address_of(hd_route route, const hd_lua_component *component) {
    return (hd_address){route, component->tether.object, component->address, NULL};
}

static hd_address check_receiver(hd_lua_host *host, lua_State *L) {
    if (hd_lua_test(host, L, 1, HD_LUA_COMPONENT))
        return address_of(HD_ROUTE_COMPONENT, hd_lua_check_component(host, L, 1));
    return (hd_address){.object = hd_lua_check_object(host, L, 1)};
}

/* The sender is on top of the stack. */
static int send_carefully(hd_lua_host *host, lua_State *L) {
    const sender *self = lua_touserdata(L, -1);
    lua_pop(L, 1);
    if (!hd_lua_test(host, L, 1, HD_LUA_OBJECT) && !hd_lua_test(host, L, 1, HD_LUA_COMPONENT))
        hd_lua_raise(host, L, HD_ERROR_TYPE, "a message is sent with a colon, as in object:%s()",
                     self->signature->name);
    const hd_address address = check_receiver(host, L);
    return send_values(host, L, &address, self->selector, 2);
}

/* hd_lua_take_plain, with no call for the floats and ints that most arguments are. */
static inline bool take_argument(const hd_lua_host *host, lua_State *L, int index,
                                 const hd_type *type, void *out) {
    if (type->size == 4 && lua_type(L, index) == LUA_TNUMBER) {
        const lua_Number number = lua_tonumber(L, index);
        if (fabs(number) <= 0x1p24 && type->tag == HD_TYPE_FLOAT)
            return *(float *)out = (float)number, true;
        if (fabs(number) <= 0x1p24 && type->tag == HD_TYPE_INT)
            return (*(int32_t *)out = (int32_t)number) == number;
    }
    return hd_lua_take_plain(host, L, index, type, out);
}

static int send(lua_State *L) {
    static const hd_lua_verb careful = {"a send", send_carefully};
    const sender *self = lua_touserdata(L, lua_upvalueindex(1));
    hd_lua_host *host = self->host;
    const hd_signature *signature = self->signature;
    const int count = (int)signature->argument_count;
    const hd_lua_object *receiver =
        lua_gettop(L) == count + 1 ? hd_lua_object_at(host, L, 1) : NULL;
    _Alignas(max_align_t) unsigned char message[HD_INVOCATION_CAPACITY], result[HD_VALUE_CAPACITY];
    bool is_plain = receiver && self->is_small && host->world;
    for (int at = 0; is_plain && at < count; at++)
        is_plain = take_argument(host, L, at + 2, &signature->arguments[at].type,
                                 message + signature->arguments[at].offset);
    if (!is_plain) {
        lua_pushvalue(L, lua_upvalueindex(1));
        return hd_lua_call_verb(host, L, &careful);
    }
    hd_lua_frame frame;
    hd_lua_enter(host, L, &frame);
    hd_send_message(&(hd_address){.object = receiver->handle}, self->selector, message, result);
    hd_lua_leave(host, &frame);
    if (!signature->result.size) return 0;
    if (hd_lua_push_scalar(L, &signature->result, result)) return 1;
    hd_lua_need_world(host, L);
    hd_lua_push_typed(host, L, signature->result, result);
    return 1;
}

bool hd_lua_push_sender(hd_lua_host *host, lua_State *L, const char *name) {
    if (hd_lua_get_entry(host, L, HD_LUA_SENDERS, name) != LUA_TNIL) return true;
    lua_pop(L, 1);
    const hd_selector *selector = hd_selector_named(name);
    if (!selector) return false;
    const hd_signature *signature = hd_signature_of(selector);
    const uint16_t tag = signature->result.tag;
    sender *made = lua_newuserdatauv(L, sizeof *made, 0);
    *made = (sender){host, selector, signature,
                     signature->message_size <= HD_INVOCATION_CAPACITY && tag != HD_TYPE_STRING &&
                         tag < HD_TYPE_STRUCT};
    hd_lua_push_table(host, L, HD_LUA_HOST);
    lua_pushcclosure(L, send, 2);
    lua_pushvalue(L, -1);
    hd_lua_set_entry(host, L, HD_LUA_SENDERS, name);
    return true;
}

/* The runtime's table is behind a lock, so the senders are asked first. */
const hd_selector *hd_lua_selector_named(hd_lua_host *host, lua_State *L, const char *name) {
    if (!hd_lua_push_sender(host, L, name)) return NULL;
    lua_getupvalue(L, -1, 1);
    const sender *found = lua_touserdata(L, -1);
    lua_pop(L, 2);
    return found->selector;
}

const hd_selector *hd_lua_check_selector(hd_lua_host *host, lua_State *L, int index) {
    const char *name = hd_lua_check_string(host, L, index);
    const hd_selector *selector = hd_lua_selector_named(host, L, name);
    if (!selector)
        hd_lua_raise_unknown(host, L, "there is no selector", name,
                             hd_lua_nearest_selector(name, NULL));
    return selector;
}

static int send_by(hd_lua_host *host, lua_State *L, hd_address address, int name) {
    return send_values(host, L, &address, hd_lua_check_selector(host, L, name), name + 1);
}

static int send_named(hd_lua_host *host, lua_State *L) {
    return send_by(host, L, check_receiver(host, L), 2);
}

static int send_up(hd_lua_host *host, lua_State *L) {
    return send_by(host, L, (hd_address){HD_ROUTE_UP, .object = hd_lua_check_object(host, L, 1)},
                   2);
}

static int send_down(hd_lua_host *host, lua_State *L) {
    return send_by(host, L, (hd_address){HD_ROUTE_DOWN, .object = hd_lua_check_object(host, L, 1)},
                   2);
}

static int pass(hd_lua_host *host, lua_State *L) {
    return send_by(host, L, address_of(HD_ROUTE_NEXT, hd_lua_check_component(host, L, 1)), 2);
}

static int super(hd_lua_host *host, lua_State *L) {
    const hd_class *of_class = hd_lua_check_class(host, L, 1);
    hd_address address = address_of(HD_ROUTE_SUPER, hd_lua_check_component(host, L, 2));
    address.of_class = of_class;
    return send_by(host, L, address, 3);
}

/* Takes a selector's name at an index, and the arguments that follow it. */
static const void *take_named(hd_lua_host *host, lua_State *L, int name,
                              const hd_selector **selector, bool must_be_whole) {
    *selector = hd_lua_check_selector(host, L, name);
    hd_lua_taking taking = hd_lua_begin_taking(host, L);
    const void *message = hd_lua_take_message(&taking, name + 1, hd_signature_of(*selector));
    if (must_be_whole) hd_lua_need_whole(&taking);
    return message;
}

static int broadcast(hd_lua_host *host, lua_State *L) {
    const hd_selector *selector = NULL;
    const void *message = take_named(host, L, 1, &selector, false);
    hd_broadcast_message(host->world, selector, message);
    return 0;
}

static int emit(hd_lua_host *host, lua_State *L) {
    const hd_lua_component *self = hd_lua_check_component(host, L, 1);
    const hd_selector *event = NULL;
    const void *message = take_named(host, L, 2, &event, false);
    const hd_class_desc *desc = hd_class_desc_of(self->of_class);
    size_t at = 0;
    while (at < desc->event_count && desc->events[at] != event) at++;
    if (at == desc->event_count)
        hd_lua_raise(host, L, HD_ERROR_UNKNOWN_NAME, "%s does not list '%s' among what it emits",
                     desc->name, hd_signature_of(event)->name);
    hd_emit_message(self->tether.object, self->address, event, message);
    return 0;
}

static int post_from(hd_lua_host *host, lua_State *L, double seconds, int name) {
    const hd_object object = hd_lua_check_object(host, L, 1);
    const hd_selector *selector = NULL;
    const void *message = take_named(host, L, name, &selector, true);
    hd_lua_handle *handle = hd_lua_new_handle(host, L);
    handle->ticket = hd_post_message(object, seconds, selector, message);
    return handle->ticket.world ? 1 : 0;
}

static int post(hd_lua_host *host, lua_State *L) { return post_from(host, L, 0, 2); }

static int post_after(hd_lua_host *host, lua_State *L) {
    return post_from(host, L, hd_lua_check_number(host, L, 2), 3);
}

/* The list of answers is on top of the stack, and an error takes its place. */
typedef struct asking {
    hd_lua_host *host;
    lua_State *L;
    hd_type type;
    const void *answer;
    bool has_failed;
} asking;

static int add_answer(lua_State *L) {
    const asking *self = lua_touserdata(L, 2);
    hd_lua_push_typed(self->host, L, self->type, self->answer);
    hd_lua_append(L, 1);
    return 0;
}

static void take_answer(const void *result, hd_object owner, void *component, void *user) {
    (void)owner, (void)component;
    asking *self = user;
    if (self->has_failed) return;
    self->answer = result;
    lua_pushcfunction(self->L, add_answer);
    lua_pushvalue(self->L, -2);
    lua_pushlightuserdata(self->L, self);
    self->has_failed = lua_pcall(self->L, 2, 0, 0) != LUA_OK;
}

static int ask_all(hd_lua_host *host, lua_State *L) {
    const hd_object object = hd_lua_check_object(host, L, 1);
    const hd_selector *selector = NULL;
    const void *message = take_named(host, L, 2, &selector, false);
    asking self = {host, L, .type = hd_signature_of(selector)->result};
    lua_newtable(L);
    hd_ask_all_message(object, selector, message, take_answer, &self);
    return self.has_failed ? lua_error(L) : 1;
}

static int responds_to(hd_lua_host *host, lua_State *L) {
    const hd_object object = hd_lua_check_object(host, L, 1);
    lua_pushboolean(L, hd_responds_to(object, hd_lua_check_selector(host, L, 2)));
    return 1;
}

const hd_lua_verb hd_lua_send_verbs[] = {{"herald.send", send_named},
                                         {"herald.send_up", send_up},
                                         {"herald.send_down", send_down},
                                         {"herald.pass", pass},
                                         {"herald.super", super},
                                         {"herald.broadcast", broadcast},
                                         {"herald.emit", emit},
                                         {"herald.post", post},
                                         {"herald.post_after", post_after},
                                         {"herald.ask_all", ask_all},
                                         {"herald.responds_to", responds_to},
                                         {NULL, NULL}};
