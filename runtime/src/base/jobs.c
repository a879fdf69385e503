/* The world's own threads. A batch has few jobs and each is long, so one lock guards it all. */
#include "base/jobs.h"

#include "base/memory.h"
#include "base/threads.h"

enum { MOST_BY_DEFAULT = 8 };

typedef struct hd_pool {
    hd_mutex mutex;
    hd_signal has_work, is_done;
    hd_job_function job;
    void *batch;
    size_t count, begun, finished;
    bool is_ending;
    int thread_count;
    hd_thread threads[HD_MOST_THREADS];
} hd_pool;

/* It is called with the lock, and returns with it. */
static void take_jobs(hd_pool *pool) {
    while (pool->begun < pool->count) {
        const size_t index = pool->begun++;
        hd_unlock(&pool->mutex);
        pool->job(pool->batch, index);
        hd_lock(&pool->mutex);
        if (++pool->finished == pool->count) hd_wake_all(&pool->is_done);
    }
}

static hd_thread_result HD_THREAD_CALL serve(void *argument) {
    hd_pool *pool = argument;
    hd_lock(&pool->mutex);
    for (take_jobs(pool); !pool->is_ending; take_jobs(pool))
        hd_await(&pool->has_work, &pool->mutex);
    hd_unlock(&pool->mutex);
    return 0;
}

static hd_pool *start_pool(hd_world *world) {
    hd_pool *pool = hd_outside_take(world, sizeof *pool, _Alignof(hd_pool));
    if (!pool) return NULL;
    *pool =
        (hd_pool){.mutex = HD_MUTEX_INIT, .has_work = HD_SIGNAL_INIT, .is_done = HD_SIGNAL_INIT};
    const long cores = hd_core_count();
    const long wanted = world->jobs.threads       ? world->jobs.threads
                        : cores < MOST_BY_DEFAULT ? cores
                                                  : MOST_BY_DEFAULT;
    while (pool->thread_count + 1 < wanted &&
           hd_thread_start(&pool->threads[pool->thread_count], serve, pool))
        pool->thread_count++;
    return pool;
}

void hd_run_jobs(hd_world *world, hd_job_function job, void *batch, size_t count) {
    if (count > 1 && world->jobs.run) {
        world->jobs.run(job, batch, count, world->hooks.user);
        return;
    }
    if (count > 1 && !world->jobs.pool) world->jobs.pool = start_pool(world);
    hd_pool *pool = world->jobs.pool;
    if (count == 1 || !pool) {
        for (size_t index = 0; index < count; index++) job(batch, index);
        return;
    }
    hd_lock(&pool->mutex);
    pool->job = job;
    pool->batch = batch;
    pool->count = count;
    pool->begun = pool->finished = 0;
    hd_wake_all(&pool->has_work);
    take_jobs(pool);
    while (pool->finished < count) hd_await(&pool->is_done, &pool->mutex);
    hd_unlock(&pool->mutex);
}

void hd_jobs_free(hd_world *world) {
    hd_pool *pool = world->jobs.pool;
    if (!pool) return;
    hd_lock(&pool->mutex);
    pool->is_ending = true;
    hd_wake_all(&pool->has_work);
    hd_unlock(&pool->mutex);
    for (int at = 0; at < pool->thread_count; at++) hd_thread_join(pool->threads[at]);
    hd_memory_give(world, pool, sizeof *pool);
}
