/* Threads for the requests that may take long, behind bounded queues. Each route has its own, and
 * they take turns, so a flood of one kind of request doesn't shut out the others. */
#ifndef TEENSHARK_SERVICE_HTTP_WORKERS_H
#define TEENSHARK_SERVICE_HTTP_WORKERS_H

#include "service/api/api.h"

#include <pthread.h>
#include <stdatomic.h>

enum { MAX_WORKERS = 256 };

typedef struct job {
    void (*run)(void *context, bool cancelled);
    void *context;
    struct job *next;
} job;

typedef struct {
    job *first, *last;
    size_t length;
} job_queue;

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    job_queue queues[API_MAX_ROUTES];
    size_t max_queue;
    atomic_size_t waiting; /* jobs in all the queues */
    size_t turn;
    bool stopped;
    size_t count;
    pthread_t threads[MAX_WORKERS];
} worker_pool;

/* Fails with errno set. Call workers_stop either way. */
bool workers_start(worker_pool *pool, size_t count, size_t max_queue);

/* Fails if the route's queue is full. */
bool workers_submit(worker_pool *pool, size_t route_index, job *work);

/* Finishes the jobs that have begun, and cancels the rest. */
void workers_stop(worker_pool *pool);

#endif
