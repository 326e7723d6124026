#include "service/http/loop.h"

#include "base/clock.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

enum { SWEEP_MS = 100, REST_MS = 5, MOST_FRUITLESS_RUNS = 32 };

/* With a connection that it can't read, libmicrohttpd asks to run at once, for ever. So after many
 * runs in which no request has moved, it must rest between them. */
static int milliseconds_to_wait(const connection_set *set, size_t fruitless_runs) {
    MHD_UNSIGNED_LONG_LONG wanted;
    if (MHD_get_timeout(set->daemon, &wanted) != MHD_YES || wanted > 0) {
        return set->first == NULL ? -1 : SWEEP_MS;
    }
    return fruitless_runs > MOST_FRUITLESS_RUNS ? REST_MS : 0;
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
