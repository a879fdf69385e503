/* Connections, and emitting to them. An emit reaches the connections that existed when it began,
 * oldest first. One whose receiver takes the event's message as it is goes straight to the hit
 * path. */
#include "links/connection.h"

#include "base/descriptor.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/nesting.h"
#include "base/sharing.h"
#include "base/strbuf.h"
#include "links/link.h"
#include "store/composition.h"
#include "store/describe.h"
#include "store/slot.h"
#include "types/class.h"
#include "types/function.h"
#include "types/message.h"
#include "types/registry.h"
#include "types/selector.h"
#include "types/value.h"

/* Its first edge leads to the command, and its second to the receiver, if that is an object or a
 * component. */
typedef struct connection_link {
    hd_link link;
    hd_object to, owner;
    const hd_selector *selector;
    const hd_function *function, *guard;
    void *user;
    size_t taken; /* how many of the event's arguments the receiver gets */
    bool once, is_transient;
    /* The selector's key, if the event's message goes as it is to an object and has no result. Else
     * 0, which no entry has. */
    uint32_t plain_key;
    /* The receiver's message with its fixed arguments, and then their strings. */
    _Alignas(16) unsigned char fixed[];
} connection_link;

static const void *component_of(const connection_link *along) {
    return along->to.slot_ ? along->link.edges[1].node->component : NULL;
}

static const hd_signature *receiver_of(const hd_selector *selector, const hd_function *function) {
    return selector ? &selector->signature : function->signature;
}

static bool refuse(const hd_connection_desc *desc, const hd_signature *receiver, hd_status code,
                   const char *reason) {
    hd_strbuf sentence = HD_SENTENCE();
    hd_strbuf_add(&sentence, "cannot connect ");
    hd_strbuf_add_signature(&sentence, &desc->command.event->signature);
    hd_strbuf_add(&sentence, " of ");
    hd_strbuf_add_object(&sentence, desc->command.object);
    if (receiver) {
        hd_strbuf_add(&sentence, " to ");
        hd_strbuf_add_signature(&sentence, receiver);
    }
    hd_strbuf_add(&sentence, ": %s", reason);
    return hd_failed(hd_fail_with(hd_world_of(desc->command.object), code, &sentence));
}

static bool check_command(const hd_connection_desc *desc) {
    const hd_command *command = &desc->command;
    const int32_t index = hd_index_of(command->object.slot_, command->component);
    if (index < 0)
        return refuse(desc, NULL, HD_ERROR_NOT_ATTACHED, "it does not have the component");
    const hd_class_desc *source = &hd_class_at(command->object.slot_, (size_t)index)->desc;
    hd_strbuf reason = HD_SENTENCE();
    hd_strbuf_add(&reason, "%s emits %s", source->name, source->event_count ? "only" : "nothing");
    for (size_t at = 0; at < source->event_count; at++) {
        if (source->events[at] == command->event) return true;
        hd_strbuf_add(&reason, " '%s'", source->events[at]->signature.name);
    }
    return refuse(desc, NULL, HD_ERROR_UNKNOWN_NAME, reason.buffer);
}

static bool check_receiver(hd_world *world, const hd_connection_desc *desc) {
    if (!desc->selector == !desc->function)
        return refuse(desc, NULL, HD_ERROR_INVALID, "it needs either a selector or a function");
    if (desc->selector && hd_check_selector(world, desc->selector)) return false;
    if ((desc->selector || desc->to.slot_) && !hd_alive(desc->to))
        return hd_failed(hd_fail_dead(desc->to, "connect to it"));
    if (desc->to.slot_ && hd_world_of(desc->to) != world)
        return refuse(desc, NULL, HD_ERROR_INVALID, "the receiver is in another world");
    if (desc->component && (!desc->to.slot_ || hd_index_of(desc->to.slot_, desc->component) < 0))
        return refuse(desc, NULL, HD_ERROR_NOT_ATTACHED,
                      "the receiver does not have the component");
    return true;
}

static bool check_arguments(const hd_connection_desc *desc, const hd_signature *receiver,
                            size_t fixed_count) {
    const hd_signature *event = &desc->command.event->signature;
    if (fixed_count > receiver->argument_count)
        return refuse(desc, receiver, HD_ERROR_ARGUMENT_COUNT,
                      "there are too many fixed arguments");
    if (receiver->argument_count - fixed_count > event->argument_count)
        return refuse(desc, receiver, HD_ERROR_ARGUMENT_COUNT,
                      "the event has too few arguments; give the rest as .fixed");
    for (size_t at = 0; at < receiver->argument_count - fixed_count; at++)
        if (!hd_types_fit(&event->arguments[at].type, &receiver->arguments[at].type))
            return refuse(desc, receiver, HD_ERROR_TYPE, "their arguments do not fit");
    return true;
}

static bool check_guard(const hd_connection_desc *desc) {
    if (!desc->guard) return true;
    const hd_signature *guard = desc->guard->signature;
    if (guard->result.tag == HD_TYPE_BOOL) return check_arguments(desc, guard, 0);
    return refuse(desc, guard, HD_ERROR_TYPE, "a guard must return bool");
}

static bool pack_fixed(const hd_connection_desc *desc, const hd_signature *receiver,
                       unsigned char *message) {
    const hd_world *world = hd_world_of(desc->command.object);
    const size_t first = receiver->argument_count - desc->fixed.count;
    memset(message, 0, receiver->message_size);
    for (size_t at = first; at < receiver->argument_count; at++) {
        const hd_argument *argument = &receiver->arguments[at];
        const hd_value *value = &desc->fixed.values[at - first];
        if (hd_store_argument(world, value, &argument->type, message + argument->offset)) continue;
        hd_strbuf reason = HD_SENTENCE();
        hd_strbuf_add_bad_argument(&reason, receiver, at, value);
        hd_strbuf_add_choices(&reason, world, value, &argument->type);
        return refuse(desc, NULL, HD_ERROR_TYPE, reason.buffer);
    }
    return true;
}

/* A struct of the first few arguments begins as a struct of them all does. */
static bool takes_message_as_it_is(const hd_signature *event, const hd_signature *receiver) {
    for (size_t at = 0; at < receiver->argument_count; at++)
        if (!hd_types_plainly_equal(&event->arguments[at].type, &receiver->arguments[at].type))
            return false;
    return true;
}

static connection_link *make_link(hd_world *world, const hd_connection_desc *desc,
                                  const void *message) {
    const hd_signature *receiver = receiver_of(desc->selector, desc->function);
    const hd_command *command = &desc->command;
    const size_t size = receiver->message_size + hd_borrowed_size(receiver, message);
    connection_link *made =
        (connection_link *)hd_link_make(world, HD_LINK_CONNECTION, sizeof *made + size, 2);
    if (!made) return NULL;
    made->to = desc->to;
    made->owner = desc->to.slot_ ? desc->to : command->object;
    made->selector = desc->selector;
    made->function = desc->function;
    made->guard = desc->guard;
    made->user = desc->user;
    made->once = desc->once;
    made->is_transient = desc->is_transient;
    made->taken = receiver->argument_count - desc->fixed.count;
    if (desc->selector && !desc->component && !desc->guard && !desc->once && !desc->fixed.count &&
        !receiver->result.size && takes_message_as_it_is(&command->event->signature, receiver))
        made->plain_key = desc->selector->key;
    memcpy(made->fixed, message, receiver->message_size);
    hd_keep_borrowed(receiver, made->fixed, made->fixed + receiver->message_size);

    const hd_node source = {.object = command->object,
                            .component = (void *)command->component,
                            .event = command->event};
    const hd_node sink = {.object = desc->to, .component = (void *)desc->component};
    if (hd_link_to(&made->link, &source, true) &&
        (!desc->to.slot_ || hd_link_to(&made->link, &sink, false)) &&
        hd_link_keep_data(world, &made->link, desc->user, desc->release)) {
        hd_userdata_accept(made->link.data);
        return made;
    }
    hd_link_remove(world, &made->link);
    return NULL;
}

static connection_link *connect_checked(hd_world *world, hd_connection_desc *desc) {
    if (!hd_alive(desc->command.object)) {
        hd_fail_dead(desc->command.object, "connect it");
        return NULL;
    }
    /* HD_COMMAND has reported a component that it did not find. */
    if (!desc->command.component || hd_check_selector(world, desc->command.event) ||
        !check_command(desc) || !check_receiver(world, desc) ||
        hd_function_keep(world, &desc->function) || hd_function_keep(world, &desc->guard))
        return NULL;
    const hd_signature *receiver = receiver_of(desc->selector, desc->function);
    if (!check_arguments(desc, receiver, desc->fixed.count) || !check_guard(desc)) return NULL;
    hd_buffer message;
    connection_link *made = NULL;
    if (!hd_buffer_open(world, &message, receiver->message_size, receiver->message_align) ||
        (pack_fixed(desc, receiver, message.data) &&
         !(made = make_link(world, desc, message.data))))
        refuse(desc, receiver, HD_ERROR_OUT_OF_MEMORY, "out of memory");
    hd_buffer_close(world, &message);
    return made;
}

hd_connection hd_connect_sized(const hd_connection_desc *theirs, size_t desc_size) {
    const hd_connection none = {NULL, 0};
    hd_connection_desc desc;
    if (hd_read_desc(NULL, &desc, sizeof desc, theirs, desc_size)) return none;
    hd_world *world = hd_world_of(desc.command.object);
    if (!world || hd_refuses(world, "connect")) return none;
    hd_enter(world);
    const connection_link *made = connect_checked(world, &desc);
    const hd_connection connection =
        made ? (hd_connection){world, hd_link_number(world, &made->link)} : none;
    return hd_leave(world) ? connection : none;
}

bool hd_disconnect(hd_connection connection) {
    if (hd_refuses(connection.world, "disconnect")) return false;
    hd_link *link = hd_link_find(connection.world, HD_LINK_CONNECTION, connection.number);
    if (link) hd_link_remove(connection.world, link);
    return link != NULL;
}

/* Fills in the receiver's first `taken` arguments from the event's. */
static bool take_arguments(const hd_node *command, const void *from, const hd_signature *receiver,
                           size_t taken, unsigned char *message) {
    for (size_t at = 0; at < taken; at++) {
        const hd_argument *given = &command->event->arguments[at];
        const void *value = (const unsigned char *)from + given->offset;
        const hd_argument *wanted = &receiver->arguments[at];
        if (hd_convert(&given->type, value, &wanted->type, message + wanted->offset)) continue;
        hd_strbuf reason = HD_SENTENCE();
        const hd_value boxed = hd_box(given->type, value);
        hd_strbuf_add_bad_argument(&reason, receiver, at, &boxed);
        return hd_failed(hd_fail_at(command->object, HD_ERROR_TYPE, "emitted '%s' in vain: %s",
                                    command->event->signature.name, reason.buffer));
    }
    return true;
}

/* Calls the guard, and returns what it says; or else the receiver. */
static bool call(hd_world *world, const connection_link *along, const void *from, bool is_guard) {
    const hd_node *command = along->link.edges[0].node;
    const hd_function *function = is_guard ? along->guard : along->function;
    const hd_signature *receiver = function ? function->signature : &along->selector->signature;
    hd_buffer message, result;
    hd_buffer_open(world, &message, receiver->message_size, receiver->message_align);
    hd_buffer_open(world, &result, receiver->result.size, receiver->result.align);
    bool went =
        (message.data && result.data) ||
        hd_failed(hd_fail_at(command->object, HD_ERROR_OUT_OF_MEMORY,
                             "cannot emit '%s': out of memory", command->event->signature.name));
    if (went && !is_guard) memcpy(message.data, along->fixed, receiver->message_size);
    went = went && take_arguments(command, from, receiver,
                                  is_guard ? receiver->argument_count : along->taken, message.data);
    if (went && function)
        went =
            hd_function_call(world, function, along->user, along->owner, message.data, result.data);
    else if (went)
        hd_send_message(&(hd_address){component_of(along) ? HD_ROUTE_COMPONENT : HD_ROUTE_OBJECT,
                                      along->to, component_of(along), NULL},
                        along->selector, message.data, result.data);
    went = went && is_guard && *(const bool *)result.data;
    hd_buffer_close(world, &result);
    hd_buffer_close(world, &message);
    return went;
}

HD_NOINLINE static void fire(hd_world *world, connection_link *along, const void *message) {
    if (along->guard && (!call(world, along, message, true) || along->link.is_removed)) return;
    if (along->once) hd_link_remove(world, &along->link);
    call(world, along, message, false);
}

static inline bool send_plainly(const connection_link *along, const void *message) {
    return hd_send_directly_(along->to, along->plain_key, true, message, NULL);
}

HD_NOINLINE static void fire_all(const hd_node *command, const void *message) {
    hd_world *world = hd_world_of(command->object);
    if (hd_check_message(world, command->event, &message) ||
        hd_refuses_named(world, "emit", command->event->signature.name))
        return;
    const uint64_t newest = world->links.serial;
    hd_enter(world);
    for (const hd_edge *edge = command->listeners; edge; edge = edge->next) {
        connection_link *along = (connection_link *)edge->link;
        if (!along->link.is_removed && along->link.serial <= newest &&
            !send_plainly(along, message))
            fire(world, along, message);
    }
    hd_leave(world);
}

void hd_emit_message(hd_object object, const void *component, const hd_selector *event,
                     const void *message) {
    if (!hd_may_have_links_(object)) return;
    const hd_node *node = hd_nodes_of(object.slot_);
    while (node && (node->event != event || node->component != component)) node = node->next;
    if (!node || !event) return;
    /* A lone connection is a send and nothing more. */
    const hd_edge *first = node->listeners;
    if (first->next || !message || !send_plainly((const connection_link *)first->link, message))
        fire_all(node, message);
}

hd_connection_desc hd_describe_connection(const hd_link *link) {
    const connection_link *along = (const connection_link *)link;
    const hd_node *command = along->link.edges[0].node;
    hd_connection_desc ours = {.command = {command->object, command->component, command->event},
                               .to = along->to,
                               .component = component_of(along),
                               .selector = along->selector,
                               .function = along->function,
                               .guard = along->guard,
                               .once = along->once,
                               .user = along->user,
                               .is_transient = along->is_transient};
    const hd_signature *receiver = receiver_of(along->selector, along->function);
    for (size_t at = along->taken; at < receiver->argument_count; at++)
        ours.fixed.values[ours.fixed.count++] =
            hd_box(receiver->arguments[at].type, along->fixed + receiver->arguments[at].offset);
    return ours;
}

hd_connection hd_next_connection_sized(hd_world *world, hd_connection previous,
                                       hd_connection_desc *desc, size_t desc_size) {
    const hd_link *link = hd_link_after(world, HD_LINK_CONNECTION, previous.number);
    if (!link) return (hd_connection){NULL, 0};
    const hd_connection_desc ours = hd_describe_connection(link);
    hd_write_desc(desc, desc_size, &ours, sizeof ours);
    return (hd_connection){world, hd_link_number(world, link)};
}
