#include "service/http/workers.h"

#include <errno.h>
#include <sys/resource.h>

/* Returns null when there is nothing more to do. */
static job *next_job(worker_pool *pool, bool *stopped) {
    pthread_mutex_lock(&pool->lock);
    while (pool->waiting == 0 && !pool->stopped) {
        pthread_cond_wait(&pool->changed, &pool->lock);
    }
    job *work = NULL;
    if (pool->waiting > 0) {
        do {
            pool->turn = (pool->turn + 1) % API_MAX_ROUTES;
        } while (pool->queues[pool->turn].length == 0);
        job_queue *queue = &pool->queues[pool->turn];
        work = queue->first;
        queue->first = work->next;
        queue->length--;
        pool->waiting--;
    }
    *stopped = pool->stopped;
    pthread_mutex_unlock(&pool->lock);
    return work;
}

static void *run_jobs(void *pool) {
    /* On Linux this lowers only the calling thread, so small requests come first on a busy CPU. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);

    bool stopped;
    for (job *work; (work = next_job(pool, &stopped)) != NULL;) {
        work->run(work->context, stopped);
    }
    return NULL;
}

bool workers_start(worker_pool *pool, size_t count, size_t max_queue) {
    *pool =
        (worker_pool){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, .max_queue = max_queue};
    for (; pool->count < count; pool->count++) {
        errno = pthread_create(&pool->threads[pool->count], NULL, run_jobs, pool);
        if (errno != 0) {
            return false;
        }
    }
    return true;
}

bool workers_submit(worker_pool *pool, size_t route_index, job *work) {
    job_queue *queue = &pool->queues[route_index];
    pthread_mutex_lock(&pool->lock);
    bool accepted = !pool->stopped && queue->length < pool->max_queue;
    if (accepted) {
        if (queue->length == 0) {
            queue->first = work;
        } else {
            queue->last->next = work;
        }
        queue->last = work;
        queue->length++;
        pool->waiting++;
        pthread_cond_signal(&pool->changed);
    }
    pthread_mutex_unlock(&pool->lock);
    return accepted;
}

void workers_stop(worker_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->stopped = true;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    for (size_t i = 0; i < pool->count; i++) {
        pthread_join(pool->threads[i], NULL);
    }
}
