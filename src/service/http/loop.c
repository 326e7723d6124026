#include "service/http/loop.h"

#include "base/clock.h"

#include <errno.h>
#include <malloc.h>
#include <poll.h>
#include <unistd.h>

enum { SWEEP_MS = 100, REST_MS = 5, MOST_FRUITLESS_RUNS = 32, SMALLEST_CROWD = 64 };

/* With a connection that it can't read, libmicrohttpd asks to run at once, for ever. So after many
 * runs in which no request has moved, it must rest between them. */
static int milliseconds_to_wait(const connection_set *set, size_t fruitless_runs) {
    MHD_UNSIGNED_LONG_LONG wanted;
    bool has_timeout = MHD_get_timeout(set->daemon, &wanted) == MHD_YES;
    if (has_timeout && wanted == 0) {
        return fruitless_runs > MOST_FRUITLESS_RUNS ? REST_MS : 0;
    }
    bool has_deadlines = set->first != NULL;
    return has_deadlines ? SWEEP_MS : -1;
}

/* glibc keeps what closed connections have freed, unless it lies at the heap's end. So each time
 * that half of a crowd has left, we ask for it. Two threads may both ask, which does no harm. */
static void give_back_memory(shared_state *shared) {
    size_t connections = shared->connections;
    size_t crowd = shared->crowd;
    if (connections > crowd) {
        shared->crowd = connections;
    } else if (crowd >= SMALLEST_CROWD && connections <= crowd / 2) {
        shared->crowd = connections;
#ifdef __GLIBC__
        malloc_trim(0);
#endif
    }
}

static void *run_loop(void *context) {
    connection_set *set = context;
    int daemon = MHD_get_daemon_info(set->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    struct pollfd sources[] = {{set->inbox[0], POLLIN, 0}, {daemon, POLLIN, 0}};
    size_t fruitless_runs = 0;
    for (bool running = true; running;) {
        int ready = poll(sources, COUNT_OF(sources), milliseconds_to_wait(set, fruitless_runs));
        if (ready > 0 && sources[0].revents != 0) {
            running = connections_read_inbox(set);
        }
        set->progressed = ready > 0;
        MHD_run(set->daemon);
        fruitless_runs = set->progressed ? 0 : fruitless_runs + 1;

        double now = monotonic_seconds();
        if (now >= set->last_sweep + SWEEP_MS / 1000.0) {
            connections_sweep(set, now);
        }
        give_back_memory(set->shared);
    }
    return NULL;
}

bool loop_start(connection_set *set, shared_state *shared) {
    if (!connections_open(set, shared)) {
        return false;
    }
    errno = pthread_create(&set->thread, NULL, run_loop, set);
    return errno == 0;
}

void loop_stop(connection_set *set) {
    close(set->inbox[1]);
    pthread_join(set->thread, NULL);
    connections_close(set);
}
