/* Threads for the requests that may take long, behind bounded queues. Each route has its own, and
 * they take turns, so a flood of one kind of request doesn't shut out the others. */
#ifndef TEENSHARK_HTTP_WORKERS_H
#define TEENSHARK_HTTP_WORKERS_H

#include "http/shared.h"

#include <pthread.h>

typedef struct {
    STAILQ_HEAD(, connection) jobs;
    size_t length;
} job_queue;

typedef struct workers {
    server *shared;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    job_queue queues[API_MAX_ROUTES];
    size_t turn;
    bool stopped;
    size_t count;
    pthread_t threads[MAX_WORKERS];
} workers;

/* Fails with errno set. Call workers_stop either way. */
bool workers_start(workers *pool, server *shared);

/* Has a worker make the reply and deliver the connection back. Fails if the queue is full. */
bool workers_submit(workers *pool, connection *client);

/* Finishes the jobs that have begun, and refuses the rest. */
void workers_stop(workers *pool);

#endif
