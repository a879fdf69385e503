/* Queued sends. Arguments are copied, strings too; other pointers are borrowed. A message whose
 * receiver has died is dropped. */
#ifndef HERALD_QUEUE_H
#define HERALD_QUEUE_H

#include <herald/selector.h>

HD_BEGIN_C_

/* Names a queued message. It is all zeroes if nothing was queued. */
typedef struct hd_ticket {
    hd_world *world;
    uint64_t number;
} hd_ticket;

/* Queues a message for the next flush, and returns its ticket: hd_post(door, open). */
#define hd_post(object, ...) hd_post_after(object, 0, __VA_ARGS__)

/* Queues a message for the first flush that is `seconds` of game time away or more. */
#define hd_post_after(object, seconds, ...) \
    hd_post_message(object, seconds, HD_SELECTOR_AND_MESSAGE_(__VA_ARGS__, HD_END_))

/* The one call that a thread may make on a world that another thread is running. The message goes
 * out in the next flush, after the world's own. It uses malloc and never the world's hooks, so a
 * failure is only returned, as an hd_status. The world must outlive the call. */
#define hd_post_from_thread(world, object, ...) \
    hd_post_message_from_thread(world, object, HD_SELECTOR_AND_MESSAGE_(__VA_ARGS__, HD_END_))

/* Takes a message back. Returns false if it has already been sent or cancelled. */
HD_API bool hd_cancel(hd_ticket ticket);

/* Advances game time by `seconds`, then sends what is due, earliest first and otherwise as posted.
 * What is posted meanwhile waits for the next flush. A flush inside a flush is refused. */
HD_API hd_status hd_flush(hd_world *world, double seconds);

/* A message that is waiting. `message` lasts until it is sent or cancelled. */
typedef struct hd_posted {
    hd_object object;
    const hd_selector *selector;
    const void *message;
    double seconds; /* until it is due */
} hd_posted;

/* Lists the messages that wait, as they were posted, from all zeroes to all zeroes. Those from
 * other threads are not among them. */
HD_API hd_ticket hd_next_post(hd_world *world, hd_ticket previous, hd_posted *posted);

/* The functions behind the macros. */
HD_API hd_ticket hd_post_message(hd_object object, double seconds, const hd_selector *selector,
                                 const void *message);
HD_API hd_status hd_post_message_from_thread(hd_world *world, hd_object object,
                                             const hd_selector *selector, const void *message);

HD_END_C_

#endif
