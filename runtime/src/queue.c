#include "queue.h"

#include "error.h"
#include "invocation.h"

#include <math.h>
#include <utlist.h>

/* Sixty steps of 1/60 add up to a little more or less than a second, and must count as one. */
#define TIME_TOLERANCE 1e-6

#define NOT_IN_HEAP SIZE_MAX

/* A queued message, followed in the same block by its arguments and their strings. */
typedef struct hd_letter {
    hd_object receiver;
    const hd_selector *selector;
    void *message;
    size_t block_size;
    uint64_t number; /* 0 if another thread posted it */
    double due, slack;
    size_t heap_index;
    struct hd_letter *prev, *next;
    UT_hash_handle hh;
} hd_letter;

typedef struct hd_queue {
    double now;
    uint64_t last_number;
    hd_letter **heap;
    size_t count, capacity;
    hd_letter *by_number;
    hd_letter *batch; /* what the running flush has yet to send */
    bool is_flushing;
} hd_queue;

static hd_letter *write_letter(const hd_hooks *hooks, hd_object receiver,
                               const hd_selector *selector, const void *message) {
    const hd_signature *signature = &selector->signature;
    const size_t align =
        signature->message_align > HD_ANY_ALIGN ? signature->message_align : HD_ANY_ALIGN;
    const size_t message_at = hd_round_up(sizeof(hd_letter), align);
    const size_t strings_at = message_at + signature->message_size;
    const size_t size = hd_round_up(strings_at + hd_borrowed_size(signature, message), align);
    unsigned char *block = hooks->allocate(size, align, hooks->user);
    if (!block) return NULL;
    hd_letter *letter = (void *)block;
    *letter = (hd_letter){.receiver = receiver,
                          .selector = selector,
                          .message = memcpy(block + message_at, message, signature->message_size),
                          .block_size = size,
                          .heap_index = NOT_IN_HEAP};
    hd_keep_borrowed(signature, letter->message, block + strings_at);
    return letter;
}

static void free_letter(hd_world *world, hd_letter *letter) {
    if (letter->number)
        hd_memory_give(world, letter, letter->block_size);
    else
        hd_hooks_of(NULL)->release(letter, letter->block_size, NULL);
}

static bool comes_before(const hd_letter *a, const hd_letter *b) {
    return a->due != b->due ? a->due < b->due : a->number < b->number;
}

static void place(hd_queue *queue, hd_letter *letter, size_t at) {
    queue->heap[at] = letter;
    letter->heap_index = at;
}

/* Puts a letter into the gap at `at`, moving it up or down to where it belongs. */
static void sift(hd_queue *queue, hd_letter *letter, size_t at) {
    for (; at > 0 && comes_before(letter, queue->heap[(at - 1) / 2]); at = (at - 1) / 2)
        place(queue, queue->heap[(at - 1) / 2], at);
    for (size_t child; (child = 2 * at + 1) < queue->count; at = child) {
        if (child + 1 < queue->count && comes_before(queue->heap[child + 1], queue->heap[child]))
            child++;
        if (!comes_before(queue->heap[child], letter)) break;
        place(queue, queue->heap[child], at);
    }
    place(queue, letter, at);
}

static void leave_heap(hd_queue *queue, hd_letter *letter) {
    hd_letter *last = queue->heap[--queue->count];
    if (last != letter) sift(queue, last, letter->heap_index);
    letter->heap_index = NOT_IN_HEAP;
}

/* Takes a letter out of wherever it waits. */
static void withdraw(hd_world *world, hd_letter *letter) {
    hd_queue *queue = world->queue;
    if (letter->heap_index == NOT_IN_HEAP)
        DL_DELETE(queue->batch, letter);
    else
        leave_heap(queue, letter);
    if (letter->number) HASH_DELETE(hh, queue->by_number, letter);
}

static hd_queue *queue_of(hd_world *world) {
    if (!world->queue) world->queue = hd_memory_take_zeroed(world, sizeof(hd_queue));
    return world->queue;
}

static bool file_letter(hd_world *world, hd_letter *letter, double seconds) {
    hd_queue *queue = world->queue;
    letter->number = ++queue->last_number;
    letter->due = queue->now + seconds;
    letter->slack = seconds * TIME_TOLERANCE;
    hd_letter **heap =
        hd_memory_grow(world, queue->heap, &queue->capacity, queue->count + 1, sizeof(hd_letter *));
    if (!heap) return false;
    queue->heap = heap;
    HASH_ADD(hh, queue->by_number, number, sizeof letter->number, letter);
    if (!letter->hh.tbl) return false;
    sift(queue, letter, queue->count++);
    return true;
}

static bool is_duration(double seconds) { return isfinite(seconds) && seconds >= 0; }

hd_ticket hd_post_message(hd_object object, double seconds, const hd_selector *selector,
                          const void *message) {
    const hd_ticket none = {NULL, 0};
    hd_world *world = hd_world_of(object);
    if (!hd_alive(object) || hd_check_message(world, selector, &message)) return none;
    if (!is_duration(seconds)) {
        hd_fail_at(object, HD_ERROR_INVALID, "cannot be posted '%s' after %g seconds",
                   selector->signature.name, seconds);
        return none;
    }
    hd_letter *letter =
        queue_of(world) ? write_letter(&world->hooks, object, selector, message) : NULL;
    if (letter && file_letter(world, letter, seconds)) return (hd_ticket){world, letter->number};
    if (letter) free_letter(world, letter);
    hd_fail_at(object, HD_ERROR_OUT_OF_MEMORY, "cannot be posted '%s': out of memory",
               selector->signature.name);
    return none;
}

/* Reads nothing of the object, and of the world only its inbox. */
hd_status hd_post_message_from_thread(hd_world *world, hd_object object,
                                      const hd_selector *selector, const void *message) {
    if (!world || !selector) return HD_ERROR_INVALID;
    if (selector->conflicts_with) return HD_ERROR_SELECTOR_CONFLICT;
    if (!message && selector->signature.argument_count) return HD_ERROR_ARGUMENT_COUNT;
    hd_letter *letter = write_letter(hd_hooks_of(NULL), object, selector, message ? message : "");
    if (!letter) return HD_ERROR_OUT_OF_MEMORY;
    hd_letter *newest = atomic_load(&world->inbox);
    do letter->next = newest;
    while (!atomic_compare_exchange_weak(&world->inbox, &newest, letter));
    return HD_OK;
}

static hd_letter *find_letter(hd_ticket ticket) {
    hd_letter *letter = NULL;
    if (ticket.world && ticket.world->queue)
        HASH_FIND(hh, ticket.world->queue->by_number, &ticket.number, sizeof ticket.number, letter);
    return letter;
}

hd_ticket hd_next_post(hd_world *world, hd_ticket previous, hd_posted *posted) {
    if (!world || !world->queue) return (hd_ticket){NULL, 0};
    const hd_letter *letter = previous.world ? find_letter(previous) : world->queue->by_number;
    if (previous.world && letter) letter = letter->hh.next;
    if (!letter) return (hd_ticket){NULL, 0};
    const double left = letter->due - world->queue->now;
    if (posted)
        *posted =
            (hd_posted){letter->receiver, letter->selector, letter->message, left > 0 ? left : 0};
    return (hd_ticket){world, letter->number};
}

bool hd_cancel(hd_ticket ticket) {
    hd_letter *letter = find_letter(ticket);
    if (!letter) return false;
    withdraw(ticket.world, letter);
    free_letter(ticket.world, letter);
    return true;
}

static void gather_batch(hd_world *world) {
    hd_queue *queue = world->queue;
    while (queue->count && queue->heap[0]->due - queue->heap[0]->slack <= queue->now) {
        hd_letter *letter = queue->heap[0];
        leave_heap(queue, letter);
        DL_APPEND(queue->batch, letter);
    }
    hd_letter *oldest_first = NULL;
    for (hd_letter *letter = atomic_exchange(&world->inbox, NULL), *next; letter; letter = next) {
        next = letter->next;
        DL_PREPEND(oldest_first, letter);
    }
    DL_CONCAT(queue->batch, oldest_first);
}

static void send_letter(hd_world *world, const hd_letter *letter) {
    if (letter->receiver.slot_ && hd_world_of(letter->receiver) != world)
        hd_fail(world, HD_ERROR_INVALID, "'%s' was posted to an object of another world",
                letter->selector->signature.name);
    else
        hd_send_message(&(hd_address){.object = letter->receiver}, letter->selector,
                        letter->message, NULL);
}

hd_status hd_flush(hd_world *world, double seconds) {
    if (!world || !is_duration(seconds))
        return hd_fail(world, HD_ERROR_INVALID, "hd_flush needs a world and a time of 0 or more");
    /* Delays count from when they are posted, so time matters only once there is a queue. */
    if (!world->queue && !atomic_load(&world->inbox)) return HD_OK;
    hd_queue *queue = queue_of(world);
    if (!queue) return hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "cannot flush: out of memory");
    if (queue->is_flushing)
        return hd_fail(world, HD_ERROR_INVALID, "hd_flush was called inside a flush");
    queue->now += seconds;
    gather_batch(world);
    hd_enter(world);
    queue->is_flushing = true;
    while (queue->batch) {
        hd_letter *letter = queue->batch;
        withdraw(world, letter);
        send_letter(world, letter);
        free_letter(world, letter);
    }
    queue->is_flushing = false;
    hd_leave(world);
    return HD_OK;
}

void hd_queue_free(hd_world *world) {
    for (hd_letter *letter = atomic_load(&world->inbox), *next; letter; letter = next) {
        next = letter->next;
        free_letter(world, letter);
    }
    hd_queue *queue = world->queue;
    if (!queue) return;
    HASH_CLEAR(hh, queue->by_number);
    for (size_t at = 0; at < queue->count; at++) free_letter(world, queue->heap[at]);
    hd_memory_give(world, queue->heap, queue->capacity * sizeof(hd_letter *));
    hd_memory_give(world, queue, sizeof *queue);
}
