/* Sending messages. A send to HD_NIL or a dead object does nothing, reports nothing and yields
 * zero; a send that fails is reported and yields zero too. */
#ifndef HERALD_SEND_H
#define HERALD_SEND_H

#include <herald/object.h>

HD_BEGIN_C_

/* Sends a message and gives its result: hd_send(ninja, takeDamage, 5, 0). The compiler checks the
 * arguments as it would a function call's. */
#define hd_send(object, ...) HD_SEND_(object, __VA_ARGS__, HD_END_)

/* Sends to every responder in the world (for a selector, each object's first responder), by phase,
 * priority and class name. It reaches methods only, and never forwards. Returns an hd_status. */
#define hd_broadcast(world, ...) \
    hd_broadcast_message(world, HD_SELECTOR_AND_MESSAGE_(__VA_ARGS__, HD_END_))

/* Sends to an array of one world's objects, in turn: hd_send_each(hit, count, takeDamage, 5).
 * For objects that have not been used lately it is faster than a loop. The array is copied first,
 * so handlers may change it. Results are discarded, and the status is the first failure's. */
#define hd_send_each(objects, count, ...) \
    hd_send_each_message(objects, count, HD_SELECTOR_AND_MESSAGE_(__VA_ARGS__, HD_END_))

/* Sends to one of the object's components: hd_send_to(ninja, left_gun, fire). */
#define hd_send_to(object, component, ...) \
    HD_ROUTE_(HD_ROUTE_COMPONENT, object, component, NULL, __VA_ARGS__, HD_END_)

/* In a method: passes a selector on to the responder after `self`, even if `self` has just been
 * detached: hd_pass(takeDamage, msg->amount / 2, msg->kind). An event cannot be passed. */
#define hd_pass(...) HD_ROUTE_(HD_ROUTE_NEXT, owner, self, NULL, __VA_ARGS__, HD_END_)

/* In a method of `type`: runs its base's method on `self`: hd_super(Ogre, takeDamage, 1, 0). If the
 * base has none, a selector goes on to forwarding. */
#define hd_super(type, ...)                                                                     \
    (HD_CHECK_(HD_HAS_TYPE_(self, type *), "hd_super must name the class of its own method"),   \
     HD_ROUTE_(HD_ROUTE_SUPER, owner, self, HD_CLASS_OF(hd_world_of(owner), type), __VA_ARGS__, \
               HD_END_))

/* Sends to an object and its descendants, parents first, by the rules of a broadcast. */
#define hd_send_down(object, ...) \
    ((void)HD_ROUTE_(HD_ROUTE_DOWN, object, NULL, NULL, __VA_ARGS__, HD_END_))

/* Sends up from an object through its ancestors. The nearest that responds answers a selector; an
 * event reaches the methods of them all. */
#define hd_send_up(object, ...) HD_ROUTE_(HD_ROUTE_UP, object, NULL, NULL, __VA_ARGS__, HD_END_)

/* Sends a selector to all of an object's responders, as if it were an event, and then loops over
 * their results in walk order. `answer` is declared with the selector's result type:
 *
 *     float armour = 0;
 *     HD_EACH_ANSWER(bonus, knight, armourAgainst, FIRE) armour += bonus;
 *
 * Having no responder is fine. One that fails with hd_raise gives no answer. Strings are copies,
 * which last through the loop; the rules of HD_EACH apply. */
#define HD_EACH_ANSWER(answer, object, ...) HD_EACH_ANSWER_(answer, object, __VA_ARGS__, HD_END_)

/* Sends by name, and returns an hd_status: hd_perform(ninja, "takeDamage", 2.5f, 0). Arguments are
 * counted, and converted where no meaning is lost, before any method runs. Each is boxed with
 * HD_VALUE, so a struct of your own needs HD_BOX. */
#define hd_perform(object, ...) hd_perform_discarding_(object, HD_NAME_AND_VALUES_(__VA_ARGS__))

/* The same, converting the result into `*destination`. The compiler cannot name the type of a
 * struct of your own, so only its size is checked; an hd_value takes any result that it can hold.
 */
#define hd_perform_into(destination, object, ...)               \
    hd_perform_values(object, HD_NAME_AND_VALUES_(__VA_ARGS__), \
                      HD_ARRAY_(hd_type, HD_TYPE_OF_(*(destination))), destination)

/* Broadcasts by name. */
#define hd_perform_all(world, ...) hd_perform_all_values(world, HD_NAME_AND_VALUES_(__VA_ARGS__))

/* Whether a send would be answered, by a method or by forwarding. False for a NULL selector. */
HD_INLINE_ bool hd_responds_to(hd_object object, const hd_selector *selector) {
    return hd_responds_quickly_(object, selector);
}

/* The selector's signature if the object responds to it, else NULL. */
HD_API const hd_signature *hd_signature_for(hd_object object, const hd_selector *selector);

/* The functions behind the macros follow. `message` points to a struct of the arguments, and may be
 * NULL if there are none; `result` may be NULL to discard it. */

typedef enum hd_route {
    HD_ROUTE_OBJECT,    /* hd_send */
    HD_ROUTE_COMPONENT, /* hd_send_to */
    HD_ROUTE_NEXT,      /* hd_pass, from `component` */
    HD_ROUTE_SUPER,     /* hd_super, from `component` in a method of `of_class` */
    HD_ROUTE_DOWN,      /* hd_send_down */
    HD_ROUTE_UP         /* hd_send_up */
} hd_route;

/* Where hd_send_message sends. Fields that its route does not name are ignored. */
typedef struct hd_address {
    hd_route route;
    hd_object object;
    const void *component;
    const hd_class *of_class;
} hd_address;

HD_API hd_status hd_send_message(const hd_address *address, const hd_selector *selector,
                                 const void *message, void *result);
HD_API hd_status hd_broadcast_message(hd_world *world, const hd_selector *selector,
                                      const void *message);
HD_API hd_status hd_send_each_message(const hd_object *objects, size_t count,
                                      const hd_selector *selector, const void *message);

/* HD_EACH_ANSWER for a selector known at run time. `take` gets each result as soon as it is given,
 * with the object and the component that gave it. */
typedef void (*hd_answer_taker)(const void *result, hd_object owner, void *component, void *user);
HD_API hd_status hd_ask_all_message(hd_object object, const hd_selector *selector,
                                    const void *message, hd_answer_taker take, void *user);

/* `result_type` is NULL to discard the result. */
HD_API hd_status hd_perform_values(hd_object object, const char *name, const hd_value *arguments,
                                   size_t count, const hd_type *result_type, void *result);
HD_API hd_status hd_perform_all_values(hd_world *world, const char *name, const hd_value *arguments,
                                       size_t count);

HD_END_C_

#endif
