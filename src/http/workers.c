#include "http/workers.h"

#include "http/exchange.h"
#include "http/loop.h"

#include <errno.h>
#include <poll.h>
#include <sys/resource.h>

/* Returns null when there is nothing more to do. */
static connection *next_job(workers *pool, bool *stopped) {
    pthread_mutex_lock(&pool->lock);
    while (pool->shared->queued == 0 && !pool->stopped) {
        pthread_cond_wait(&pool->changed, &pool->lock);
    }
    connection *client = NULL;
    while (client == NULL && pool->shared->queued > 0) {
        pool->turn = (pool->turn + 1) % API_ROUTE_COUNT;
        client = STAILQ_FIRST(&pool->queues[pool->turn].jobs);
    }
    if (client != NULL) {
        STAILQ_REMOVE_HEAD(&pool->queues[pool->turn].jobs, in_queue);
        pool->queues[pool->turn].length--;
        pool->shared->queued--;
    }
    *stopped = pool->stopped;
    pthread_mutex_unlock(&pool->lock);
    return client;
}

static bool was_reset(const connection *client) {
    return poll(&(struct pollfd){.fd = client->socket}, 1, 0) > 0;
}

static void *work(void *context) {
    /* On Linux this lowers only the calling thread, so small requests come first on a busy CPU. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);

    bool stopped;
    for (connection *client; (client = next_job(context, &stopped)) != NULL;) {
        if (stopped || monotonic_seconds() > client->deadline || was_reset(client)) {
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
    for (size_t i = 0; i < API_ROUTE_COUNT; i++) {
        STAILQ_INIT(&pool->queues[i].jobs);
    }
    for (; pool->count < shared->config.workers; pool->count++) {
        errno = pthread_create(&pool->threads[pool->count], NULL, work, pool);
        if (errno != 0) {
            return false;
        }
    }
    return true;
}

bool workers_submit(workers *pool, connection *client) {
    job_queue *queue = &pool->queues[client->now.route - API_ROUTES];
    pthread_mutex_lock(&pool->lock);
    bool accepted = !pool->stopped && queue->length < pool->shared->config.max_queue;
    if (accepted) {
        STAILQ_INSERT_TAIL(&queue->jobs, client, in_queue);
        queue->length++;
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
