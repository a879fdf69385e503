/* What may cross threads. Run under ThreadSanitizer too. */
#include "cast.h"

#include <pthread.h>
#include <stdio.h>

enum { THREADS = 4, POSTS = 5000, NAMES = 200 };

static hd_object receiver;

static void run_threads(void *(*work)(void *), void *results, size_t result_size,
                        void (*meanwhile)(void)) {
    pthread_t threads[THREADS];
    for (size_t at = 0; at < THREADS; at++)
        assert_int_equal(
            pthread_create(&threads[at], NULL, work, (char *)results + at * result_size), 0);
    if (meanwhile) meanwhile();
    for (size_t at = 0; at < THREADS; at++) pthread_join(threads[at], NULL);
}

typedef struct finding {
    float points;
    const hd_selector *selectors[NAMES];
} finding;

static void *play_alone(void *result) {
    finding *seen = result;
    hd_world *own = hd_world_create(NULL);
    const hd_object ninja = hd_spawn(own);
    hd_attach(ninja, Health, .points = 1000);
    for (int at = 0; at < NAMES; at++) {
        char name[32];
        (void)snprintf(name, sizeof name, "shared%d", at);
        seen->selectors[at] = hd_selector_register(own, &(hd_signature){.name = name});
        hd_send(ninja, takeDamage, 2, 0);
        hd_perform(ninja, "takeDamage", 1, 0);
        hd_broadcast(own, update, 1);
    }
    seen->points = hd_get(ninja, Health)->points;
    hd_world_destroy(own);
    return NULL;
}

TEST(worlds_run_in_parallel_and_agree_on_selectors) {
    finding findings[THREADS];
    run_threads(play_alone, findings, sizeof findings[0], NULL);
    for (int at = 0; at < THREADS; at++) {
        assert_exactly(findings[at].points, 1000 - NAMES);
        assert_memory_equal(findings[at].selectors, findings[0].selectors,
                            sizeof findings[0].selectors);
    }
}

static void *post_damage(void *posted) {
    for (int at = 0; at < POSTS; at++)
        *(int *)posted += hd_post_from_thread(world, receiver, takeDamage, 1, at) == HD_OK;
    return NULL;
}

static void keep_playing(void) {
    for (int frame = 0; frame < 1000; frame++) {
        hd_detach(receiver, hd_attach(receiver, Physics));
        hd_flush(world, 0);
    }
}

TEST(other_threads_post_while_the_world_runs) {
    const Health *health = hd_attach(receiver = hd_spawn(world), Health, .points = 100000);
    int posted[THREADS] = {0};
    run_threads(post_damage, posted, sizeof posted[0], keep_playing);
    hd_flush(world, 0);
    assert_int_equal(posted[0], POSTS);
    assert_exactly(health->points, 100000 - THREADS * POSTS);
    assert_int_equal(health->last_kind, POSTS - 1);
}
