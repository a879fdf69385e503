/* The queue. A waiting post is in a heap, by when it is due and then by its number, and in a table
 * by that number, which is its ticket. A flush first moves all that is due to a batch, so what its
 * handlers post waits for the next. Other threads push onto the inbox, which needs no lock. */
#include "send/queue.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/nesting.h"
#include "base/sharing.h"
#include "store/describe.h"
#include "types/message.h"
#include "types/selector.h"

#include <math.h>
#include <utlist.h>

/* Sixty steps of 1/60 add up to a little more or less than a second, and must count as one. */
#define TIME_TOLERANCE 1e-6

#define NOT_IN_HEAP SIZE_MAX

/* A queued message, followed in the same block by its arguments and their strings. */
typedef struct hd_queued_post {
    hd_object receiver;
    const hd_selector *selector;
    void *message;
    size_t block_size;
    uint64_t number; /* 0 if another thread posted it */
    double due, slack;
    size_t heap_index;
    struct hd_queued_post *prev, *next;
    UT_hash_handle hh;
} hd_queued_post;

typedef struct hd_queue {
    double now;
    hd_queued_post **heap;
    size_t count, capacity;
    hd_queued_post *by_number;
    hd_queued_post *batch; /* what the running flush has yet to send */
    bool is_flushing;
} hd_queue;

/* In the world's memory, or in the process's if `world` is NULL. */
static hd_queued_post *write_post(hd_world *world, hd_object receiver, const hd_selector *selector,
                                  const void *message) {
    const hd_signature *signature = &selector->signature;
    const size_t align =
        signature->message_align > HD_ANY_ALIGN ? signature->message_align : HD_ANY_ALIGN;
    const size_t message_at = hd_round_up(sizeof(hd_queued_post), align);
    const size_t strings_at = message_at + signature->message_size;
    const size_t size = hd_round_up(strings_at + hd_borrowed_size(signature, message), align);
    unsigned char *block =
        world ? hd_memory_take(world, size, align) : hd_default_allocate(size, align, NULL);
    if (!block) return NULL;
    hd_queued_post *post = (void *)block;
    *post =
        (hd_queued_post){.receiver = receiver,
                         .selector = selector,
                         .message = memcpy(block + message_at, message, signature->message_size),
                         .block_size = size,
                         .heap_index = NOT_IN_HEAP};
    hd_keep_borrowed(signature, post->message, block + strings_at);
    return post;
}

static void free_post(hd_world *world, hd_queued_post *post) {
    if (post->number)
        hd_memory_give(world, post, post->block_size);
    else
        hd_default_release(post, post->block_size, NULL);
}

static bool comes_before(const hd_queued_post *a, const hd_queued_post *b) {
    return a->due != b->due ? a->due < b->due : a->number < b->number;
}

static void place(hd_queue *queue, hd_queued_post *post, size_t at) {
    queue->heap[at] = post;
    post->heap_index = at;
}

/* Puts a post into the gap at `at`, moving it up or down to where it belongs. */
static void sift(hd_queue *queue, hd_queued_post *post, size_t at) {
    for (; at > 0 && comes_before(post, queue->heap[(at - 1) / 2]); at = (at - 1) / 2)
        place(queue, queue->heap[(at - 1) / 2], at);
    for (size_t child; (child = 2 * at + 1) < queue->count; at = child) {
        if (child + 1 < queue->count && comes_before(queue->heap[child + 1], queue->heap[child]))
            child++;
        if (!comes_before(queue->heap[child], post)) break;
        place(queue, queue->heap[child], at);
    }
    place(queue, post, at);
}

static void leave_heap(hd_queue *queue, hd_queued_post *post) {
    hd_queued_post *last = queue->heap[--queue->count];
    if (last != post) sift(queue, last, post->heap_index);
    post->heap_index = NOT_IN_HEAP;
}

/* Takes a post out of wherever it waits. */
static void withdraw(hd_world *world, hd_queued_post *post) {
    hd_queue *queue = world->posts.queue;
    if (post->heap_index == NOT_IN_HEAP)
        DL_DELETE(queue->batch, post);
    else
        leave_heap(queue, post);
    if (post->number) HASH_DELETE(hh, queue->by_number, post);
}

static hd_queue *queue_of(hd_world *world) {
    if (!world->posts.queue) world->posts.queue = hd_memory_take_zeroed(world, sizeof(hd_queue));
    return world->posts.queue;
}

static bool file_post(hd_world *world, hd_queued_post *post, double seconds) {
    hd_queue *queue = world->posts.queue;
    post->number = ++world->posts.last_number;
    post->due = queue->now + seconds;
    post->slack = seconds * TIME_TOLERANCE;
    hd_queued_post **heap = hd_memory_grow(world, queue->heap, &queue->capacity, queue->count + 1,
                                           sizeof(hd_queued_post *));
    if (!heap) return false;
    queue->heap = heap;
    HASH_ADD(hh, queue->by_number, number, sizeof post->number, post);
    if (!post->hh.tbl) return false;
    sift(queue, post, queue->count++);
    return true;
}

static bool is_duration(double seconds) { return isfinite(seconds) && seconds >= 0; }

hd_ticket hd_post_message(hd_object object, double seconds, const hd_selector *selector,
                          const void *message) {
    const hd_ticket none = {NULL, 0};
    hd_world *world = hd_world_of(object);
    if (!hd_alive(object) || hd_check_message(world, selector, &message) ||
        hd_refuses_named(world, "post", selector->signature.name))
        return none;
    if (!is_duration(seconds)) {
        hd_fail_at(object, HD_ERROR_INVALID, "cannot be posted '%s' after %g seconds",
                   selector->signature.name, seconds);
        return none;
    }
    hd_queued_post *post = queue_of(world) ? write_post(world, object, selector, message) : NULL;
    if (post && file_post(world, post, seconds)) return (hd_ticket){world, post->number};
    if (post) free_post(world, post);
    hd_fail_at(object, HD_ERROR_OUT_OF_MEMORY, "cannot be posted '%s': out of memory",
               selector->signature.name);
    return none;
}

/* Reads nothing of the object, and of the world only its inbox. */
hd_status hd_post_message_from_thread(hd_world *world, hd_object object,
                                      const hd_selector *selector, const void *message) {
    if (!world || !selector) return HD_ERROR_INVALID;
    if (selector->conflicts_with) return HD_ERROR_SELECTOR_CONFLICT;
    /* The order of workers' posts would depend on the threads. */
    if (hd_worker_here() && hd_worker_here()->world == world &&
        hd_refuses_named(world, "post", selector->signature.name))
        return HD_ERROR_PARALLEL;
    if (!message && selector->signature.argument_count) return HD_ERROR_ARGUMENT_COUNT;
    hd_queued_post *post = write_post(NULL, object, selector, message ? message : "");
    if (!post) return HD_ERROR_OUT_OF_MEMORY;
    hd_queued_post *newest = atomic_load(&world->posts.inbox);
    do post->next = newest;
    while (!atomic_compare_exchange_weak(&world->posts.inbox, &newest, post));
    return HD_OK;
}

static hd_queued_post *find_post(hd_ticket ticket) {
    hd_queued_post *post = NULL;
    if (ticket.world && ticket.world->posts.queue)
        HASH_FIND(hh, ticket.world->posts.queue->by_number, &ticket.number, sizeof ticket.number,
                  post);
    return post;
}

hd_ticket hd_next_post(hd_world *world, hd_ticket previous, hd_posted *posted) {
    if (!world || !world->posts.queue) return (hd_ticket){NULL, 0};
    const hd_queued_post *post =
        previous.world ? find_post(previous) : world->posts.queue->by_number;
    if (previous.world && post) post = post->hh.next;
    if (!post) return (hd_ticket){NULL, 0};
    const double left = post->due - world->posts.queue->now;
    if (posted)
        *posted = (hd_posted){post->receiver, post->selector, post->message, left > 0 ? left : 0};
    return (hd_ticket){world, post->number};
}

bool hd_cancel(hd_ticket ticket) {
    if (hd_refuses(ticket.world, "cancel a post")) return false;
    hd_queued_post *post = find_post(ticket);
    if (!post) return false;
    withdraw(ticket.world, post);
    free_post(ticket.world, post);
    return true;
}

static void gather_batch(hd_world *world) {
    hd_queue *queue = world->posts.queue;
    while (queue->count && queue->heap[0]->due - queue->heap[0]->slack <= queue->now) {
        hd_queued_post *post = queue->heap[0];
        leave_heap(queue, post);
        DL_APPEND(queue->batch, post);
    }
    hd_queued_post *oldest_first = NULL;
    for (hd_queued_post *post = atomic_exchange(&world->posts.inbox, NULL), *next; post;
         post = next) {
        next = post->next;
        DL_PREPEND(oldest_first, post);
    }
    DL_CONCAT(queue->batch, oldest_first);
}

static void send_post(hd_world *world, const hd_queued_post *post) {
    if (post->receiver.slot_ && hd_world_of(post->receiver) != world)
        hd_fail(world, HD_ERROR_INVALID, "'%s' was posted to an object of another world",
                post->selector->signature.name);
    else
        hd_send_message(&(hd_address){.object = post->receiver}, post->selector, post->message,
                        NULL);
}

hd_status hd_flush(hd_world *world, double seconds) {
    if (hd_refuses(world, "flush")) return HD_ERROR_PARALLEL;
    if (!world || !is_duration(seconds))
        return hd_fail(world, HD_ERROR_INVALID, "hd_flush needs a world and a time of 0 or more");
    /* Delays count from when they are posted, so time matters only once there is a queue. */
    if (!world->posts.queue && !atomic_load(&world->posts.inbox)) return HD_OK;
    hd_queue *queue = queue_of(world);
    if (!queue) return hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "cannot flush: out of memory");
    if (queue->is_flushing)
        return hd_fail(world, HD_ERROR_INVALID, "hd_flush was called inside a flush");
    queue->now += seconds;
    gather_batch(world);
    hd_enter(world);
    queue->is_flushing = true;
    while (queue->batch) {
        hd_queued_post *post = queue->batch;
        withdraw(world, post);
        send_post(world, post);
        free_post(world, post);
    }
    queue->is_flushing = false;
    hd_leave(world);
    return HD_OK;
}

void hd_queue_free(hd_world *world) {
    for (hd_queued_post *post = atomic_load(&world->posts.inbox), *next; post; post = next) {
        next = post->next;
        free_post(world, post);
    }
    hd_queue *queue = world->posts.queue;
    if (!queue) return;
    HASH_CLEAR(hh, queue->by_number);
    for (size_t at = 0; at < queue->count; at++) free_post(world, queue->heap[at]);
    hd_memory_give(world, queue->heap, queue->capacity * sizeof(hd_queued_post *));
    hd_memory_give(world, queue, sizeof *queue);
}
