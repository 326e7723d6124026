#include "http/workers.h"

#include "http/exchange.h"
#include "http/loop.h"

#include <errno.h>
#include <sys/resource.h>

/* Returns null when there is nothing more to do. */
static connection *next_job(workers *pool, bool *stopped) {
    pthread_mutex_lock(&pool->lock);
    while (STAILQ_EMPTY(&pool->queue) && !pool->stopped) {
        pthread_cond_wait(&pool->changed, &pool->lock);
    }
    connection *client = STAILQ_FIRST(&pool->queue);
    if (client != NULL) {
        STAILQ_REMOVE_HEAD(&pool->queue, in_queue);
        pool->shared->queued--;
    }
    *stopped = pool->stopped;
    pthread_mutex_unlock(&pool->lock);
    return client;
}

static void *work(void *context) {
    /* On Linux this lowers only the calling thread, so small requests come first on a busy CPU. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);

    bool stopped;
    for (connection *client; (client = next_job(context, &stopped)) != NULL;) {
        if (stopped || monotonic_seconds() > client->deadline) {
            exchange_shed(client, REJECTED_DEADLINE);
        } else {
            exchange_handle(client);
        }
        loop_deliver(client);
    }
    return NULL;
}

bool workers_start(workers *pool, server *shared) {
    *pool = (workers){.shared = shared};
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    STAILQ_INIT(&pool->queue);
    for (; pool->count < shared->config.workers; pool->count++) {
        errno = pthread_create(&pool->threads[pool->count], NULL, work, pool);
        if (errno != 0) {
            return false;
        }
    }
    return true;
}

bool workers_submit(workers *pool, connection *client) {
    pthread_mutex_lock(&pool->lock);
    bool accepted = !pool->stopped && pool->shared->queued < pool->shared->config.max_queue;
    if (accepted) {
        STAILQ_INSERT_TAIL(&pool->queue, client, in_queue);
        pool->shared->queued++;
        pthread_cond_signal(&pool->changed);
    }
    pthread_mutex_unlock(&pool->lock);
    return accepted;
}

void workers_stop(workers *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->stopped = true;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    for (size_t i = 0; i < pool->count; i++) {
        pthread_join(pool->threads[i], NULL);
    }
}
