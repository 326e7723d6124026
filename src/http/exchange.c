#include "http/exchange.h"

#include "http/access_log.h"
#include "http/loop.h"
#include "http/respond.h"
#include "http/workers.h"

enum {
    /* A body or reply this small is outside the budget, so small requests always get through. */
    ALWAYS_HELD = 4000,
    LARGE = 64 << 10,
    /* A refused body up to this size is read to its end, which keeps the connection usable. */
    MOST_DISCARDED = 8 << 20
};

/* The smaller a request, the more of the budget it may fill, so large ones can't crowd it out. */
static size_t share_of_budget(const connection *client, size_t bytes) {
    bool quick = client->state == REPLYING; /* made on the connection thread */
    size_t eighths = quick ? 8 : bytes <= LARGE ? 7 : 6;
    return client->loop->shared->config.max_buffered / 8 * eighths;
}

/* Changes what the exchange holds of the budget for buffers. Shrinking always succeeds, and so
 * does anything while no one else holds a byte, so that no request is refused for ever. */
static bool hold(connection *client, size_t bytes) {
    server *shared = client->loop->shared;
    size_t before = client->now.held;
    size_t wanted = bytes <= ALWAYS_HELD ? 0 : bytes;
    if (wanted == before) {
        return true;
    }
    size_t others = atomic_fetch_add(&shared->buffered, wanted - before) - before;
    if (wanted > before && others > 0 && others + wanted > share_of_budget(client, bytes)) {
        shared->buffered -= wanted - before;
        return false;
    }
    client->now.held = wanted;
    return true;
}

static void free_buffers(connection *client) {
    buffer_free(&client->now.request.body);
    buffer_free(&client->now.reply.body);
    hold(client, 0);
}

static void refuse(connection *client, const problem *error) {
    free_buffers(client);
    client->now.reply = api_refuse(error);
}

void exchange_shed(connection *client, rejection why) {
    client->loop->shared->rejections[why]++;
    problem error;
    problem_format(&error, PROBLEM_OVERLOADED,
                   "the server is busy with other large requests; try again in a moment");
    refuse(client, &error);
}

static bool fits(const connection *client, uint64_t length, problem *error) {
    return api_fits(client->now.route, &client->loop->shared->config.limits, length, error);
}

void exchange_clear(connection *client) {
    free_buffers(client);
    client->now = (exchange){0};
    client->state = WAITING;
    client->deadline = monotonic_seconds() + client->loop->shared->config.idle_timeout;
}

void *exchange_begin(void *unused, const char *target, struct MHD_Connection *handle) {
    (void)unused, (void)target;
    connection *client =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    client->state = RECEIVING;
    client->now.started = client->now.progressed = monotonic_seconds();
    client->deadline = client->now.started + client->loop->shared->config.request_timeout;
    return client;
}

static void record(const connection *client) {
    const exchange *now = &client->now;
    double seconds = monotonic_seconds() - now->started;
    count_request(&client->loop->metrics, now->route, now->reply.status, seconds);
    if (client->loop->shared->config.access_log && !log_access(client, seconds)) {
        client->loop->shared->dropped_log_lines++;
    }
}

static enum MHD_Result send_reply(connection *client) {
    const server *shared = client->loop->shared;
    client->state = REPLYING;
    client->closing |= shared->phase != SERVING || shared->crowded;
    if (!respond(client)) {
        return MHD_NO;
    }
    record(client);
    return MHD_YES;
}

/* Only a body in chunks gets this far, since it doesn't say its length. */
static enum MHD_Result discard_piece(connection *client, size_t length) {
    client->now.discarded += length;
    if (client->now.discarded <= MOST_DISCARDED) {
        return MHD_YES;
    }
    client->closing = true;
    respond_during_upload(client);
    record(client);
    return MHD_NO;
}

/* A target may be a whole URL. */
static const char *path_of(const char *target) {
    const char *authority = *target == '/' ? NULL : strstr(target, "://");
    const char *path = authority == NULL ? target : strchr(authority + strlen("://"), '/');
    return path == NULL ? "/" : path;
}

static enum MHD_Result take_headers(connection *client, const char *version) {
    exchange *now = &client->now;
    now->route = api_find(now->path);
    now->headers = read_headers(client->handle, now->method, version);

    problem error;
    if (now->headers.fault != NULL) {
        problem_format(&error, PROBLEM_INVALID_REQUEST, "%s", now->headers.fault);
        refuse(client, &error);
    } else if (now->route != NULL && strcmp(now->method, MHD_HTTP_METHOD_OPTIONS) == 0) {
        now->reply.status = MHD_HTTP_NO_CONTENT;
    } else if (!api_admit(now->route, now->method, now->path, &error) ||
               !fits(client, now->headers.length, &error)) {
        refuse(client, &error);
    }

    /* A reply queued now closes the connection, so it waits for the body when it can. */
    client->closing =
        now->reply.status != 0 && (now->headers.fault != NULL || now->headers.expects_continue ||
                                   now->headers.length > MOST_DISCARDED);
    return client->closing ? send_reply(client) : MHD_YES;
}

/* The budget is charged for bytes that have come, so a mere promise of 4 MiB holds nothing. */
static void take_piece(connection *client, const char *piece, size_t length) {
    buffer *body = &client->now.request.body;
    problem error;
    if (!fits(client, body->length + length, &error)) {
        refuse(client, &error);
    } else if (!hold(client, body->length + length)) {
        exchange_shed(client, REJECTED_BUFFERS_FULL);
    } else {
        buffer_add(body, piece, length);
        if (body->length >= client->now.next_progress) {
            client->now.next_progress = body->length + body->length / 16;
            client->now.progressed = monotonic_seconds();
        }
        if (body->failed) {
            problem_out_of_memory(&error);
            refuse(client, &error);
        }
    }
}

void exchange_handle(connection *client) {
    exchange *now = &client->now;
    now->reply = api_handle(now->route, now->path, &now->request);
    buffer_free(&now->request.body);
    if (!hold(client, now->reply.body.length)) {
        exchange_shed(client, REJECTED_BUFFERS_FULL);
    }
}

/* Returns false if the request went to a worker. */
static bool take_end(connection *client) {
    server *shared = client->loop->shared;
    exchange *now = &client->now;
    now->request.host = &shared->host;
    now->request.accept = now->headers.accept;
    read_query(client->handle, &now->request);

    if (now->request.body.length < now->route->heavy_from) {
        client->state = REPLYING;
        exchange_handle(client);
        return true;
    }
    client->state = WORKING;
    if (!workers_submit(shared->workers, client)) {
        exchange_shed(client, REJECTED_QUEUE_FULL);
        return true;
    }
    /* The worker hands it back through this thread's inbox, so never before this. */
    MHD_suspend_connection(client->handle);
    return false;
}

void exchange_resume(connection *client) {
    client->state = REPLYING;
    /* Time in our queue is not the client's fault. */
    client->now.progressed = monotonic_seconds();
    client->deadline = client->now.progressed + client->loop->shared->config.request_timeout;
    MHD_resume_connection(client->handle);
}

enum MHD_Result exchange_advance(void *unused, struct MHD_Connection *handle, const char *path,
                                 const char *method, const char *version, const char *piece,
                                 size_t *piece_length, void **slot) {
    (void)unused, (void)handle;
    connection *client = *slot;
    if (client->state == WORKING) {
        return MHD_YES;
    }
    exchange *now = &client->now;
    if (now->method == NULL) {
        now->method = method;
        now->path = path_of(path);
        return take_headers(client, version);
    }
    bool has_reply = now->reply.status != 0;
    if (*piece_length > 0) {
        size_t length = *piece_length;
        *piece_length = 0;
        if (has_reply) {
            return discard_piece(client, length);
        }
        take_piece(client, piece, length);
        return MHD_YES;
    }
    return has_reply || take_end(client) ? send_reply(client) : MHD_YES;
}

void exchange_end(void *unused, struct MHD_Connection *handle, void **slot,
                  enum MHD_RequestTerminationCode how) {
    (void)unused, (void)handle, (void)how;
    if (*slot != NULL) {
        exchange_clear(*slot);
    }
}
