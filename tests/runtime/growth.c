/* Objects with very many components, worlds with very many priorities, and long lists of names. The
 * benchmark times them; here they must be right, in memory that grows no faster than they do. */
#include "cast.h"

#include <stdio.h>

HD_EVENT(count);
typedef struct Counter {
    int number;
} Counter;

static int last_number, counted;

HD_METHOD(Counter, count) {
    assert_true(self->number < last_number);
    last_number = self->number;
    counted++;
}
HD_METHOD(Counter, who) { return self->number; }
HD_CLASS(Counter, HD_METHODS(Counter, count, who));

/* How many hear it, which they must do from the highest number down. */
static int roll_call(hd_object object) {
    last_number = INT32_MAX, counted = 0;
    if (hd_is_nil(object))
        hd_broadcast(world, count);
    else
        hd_send(object, count);
    return counted;
}

TEST(one_object_takes_thousands_of_components_and_loses_them_again) {
    enum { MANY = 3000 };
    static Counter *counters[MANY];
    const hd_object object = hd_spawn(world);
    for (int at = 0; at < MANY; at++) {
        const int number = at * 7 % MANY;
        counters[number] = hd_attach(object, Counter, .number = number, HD_PRIORITY(number));
        if (at % 100 == 0) assert_int_equal(roll_call(object), at + 1);
    }
    assert_true(memory.live_bytes < (size_t)MANY * 2000);
    assert_valid();
    for (int number = MANY - 1; number > 0; number--) {
        assert_int_equal(hd_send(object, who), number);
        assert_ptr_equal(hd_get(object, Counter), counters[number]);
        memory.until_failure = number % 50 ? -1 : 0;
        if (number % 3)
            hd_detach(object, counters[number]);
        else
            hd_set_enabled(object, counters[number], false);
        assert_int_equal(hd_send(object, who), number - 1);
        memory.until_failure = -1;
        hd_detach(object, number % 3 ? NULL : counters[number]);
    }
    assert_int_equal(roll_call(object), 1);
    assert_valid();
}

TEST(one_host_takes_thousands_of_objects) {
    enum { MANY = 2000 };
    const hd_object host = hd_spawn(world);
    for (int number = 0; number < MANY; number++) {
        const hd_object part = hd_spawn(world);
        hd_attach(part, Counter, .number = number);
        assert_non_null(hd_attach_object(host, part, HD_PHASE_LOGIC, number % 2 ? 0 : 1));
    }
    assert_true(memory.live_bytes < (size_t)MANY * 1000);
    assert_int_equal(hd_send(host, who), 0);
    hd_destroy(hd_first_child(host));
    assert_int_equal(hd_send(host, who), 2);
    assert_valid();
}

TEST(a_priority_for_each_object_keeps_the_order_and_goes_with_the_objects) {
    enum { MANY = 3000 };
    for (int at = 0; at < MANY; at++)
        hd_attach(hd_spawn(world), Counter, .number = at * 7 % MANY, HD_PRIORITY(at * 7 % MANY));
    assert_int_equal(roll_call(HD_NIL), MANY);
    const size_t full = memory.live_bytes;
    HD_EACH(world, Counter, counter, owner) {
        if (counter->number >= 10) hd_destroy(owner);
    }
    assert_int_equal(roll_call(HD_NIL), 10);
    assert_true(memory.live_bytes < full / 5);
    assert_int_equal(roll_call(HD_NIL), 10);
    assert_valid();
}

enum { NAMED = 300 };

/* What hd_find_child promises, the slow way. */
static hd_object first_on(hd_object parent, const char *path) {
    for (hd_object each = hd_first_child(parent); hd_alive(each); each = hd_next_sibling(each)) {
        const size_t length = hd_name(each) ? strlen(hd_name(each)) : 0;
        if (length && !strncmp(path, hd_name(each), length) &&
            (!path[length] || path[length] == '/'))
            return path[length] ? first_on(each, path + length + 1) : each;
    }
    return HD_NIL;
}

static const char *any_name(void) {
    static char name[16];
    (void)snprintf(name, sizeof name, random_below(4) ? "%u" : "%u/%u", random_below(120),
                   random_below(3));
    return name;
}

TEST(names_are_found_in_a_long_list_as_in_a_short_one) {
    seed_random(3);
    const hd_object top = hd_spawn(world);
    hd_object objects[NAMED] = {{0}};
    for (long step = 0; step < random_steps(30000); step++) {
        hd_object *some = &objects[random_below(NAMED)];
        if (!hd_alive(*some)) hd_set_parent(*some = hd_spawn(world), top);
        memory.until_failure = step % 97 ? -1 : (long)random_below(3);
        switch (random_below(8)) {
        case 0: hd_destroy(*some); break;
        case 1: hd_set_parent(*some, random_below(4) ? top : objects[random_below(NAMED)]); break;
        case 2: hd_set_name(*some, NULL); break;
        default: hd_set_name(*some, any_name());
        }
        const char *path = any_name();
        assert_true(hd_same(hd_find_child(top, path), first_on(top, path)));
        memory.until_failure = -1;
        forget_errors();
    }
    assert_valid();
}
