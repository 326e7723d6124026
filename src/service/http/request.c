#include "service/http/request.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

static bool hold(http_request *request, size_t bytes) {
    return budget_hold(&request->shared->buffers, &request->share, bytes);
}

void request_release(http_request *request) {
    buffer_free(&request->input.body);
    buffer_free(&request->reply.body);
    hold(request, 0);
    if (request->extra.is_open) {
        close(request->extra.descriptor);
    }
    request->extra = (extra_file){0};
}

static void refuse_request(http_request *request, const problem *error) {
    request_release(request);
    request->reply = api_refusal(&request->input, error);
}

static void refuse_with(http_request *request, problem_code code, sentence words) {
    problem error;
    problem_set(&error, code, words, NULL);
    refuse_request(request, &error);
}

void request_reject(http_request *request, rejection why) {
    count_rejection(why);
    refuse_with(request, PROBLEM_OVERLOADED, SAY_SERVER_BUSY);
}

void request_start(http_request *request, const char *method, const char *target,
                   const char *version) {
    const api_router *router = &request->shared->config.router;
    const request_head *head = &request->head;
    request->head = read_head(request->handle, method, target, version);
    request->route = api_find(router, head->path);
    request->input.host = &request->shared->host;
    read_query(request->handle, &request->input);

    problem error;
    if (head->fault != SAY_NOTHING) {
        refuse_with(request, PROBLEM_INVALID_REQUEST, head->fault);
    } else if (request->route != NULL && strcmp(method, MHD_HTTP_METHOD_OPTIONS) == 0) {
        request->reply.status = MHD_HTTP_NO_CONTENT;
    } else if (!api_admit(router, request->route, method, head->path, &error) ||
               !api_fits(request->route, &request->shared->config.limits, head->length, &error)) {
        refuse_request(request, &error);
    }
}

/* The budget is charged for bytes that have come, so a mere promise of 4 MiB holds nothing. */
void request_add_body(http_request *request, const char *piece, size_t length) {
    request->received += length;
    if (request_has_reply(request)) {
        return;
    }
    problem error;
    if (!api_fits(request->route, &request->shared->config.limits, request->received, &error)) {
        refuse_request(request, &error);
    } else if (!hold(request, request->received)) {
        request_reject(request, REJECTED_BUFFERS_FULL);
    } else {
        buffer_add(&request->input.body, piece, length);
    }
}

static bool find_extra(http_request *request) {
    const char *folder = request->shared->config.extras;
    if (!request->route->is_folder || folder == NULL) {
        return false;
    }
    char name[PATH_MAX];
    const char *encoded = request->head.path + strlen(request->route->path);
    if (snprintf(name, sizeof name, "%s", encoded) >= (int)sizeof name) {
        return false;
    }
    percent_decode(name);
    buffer encodings = read_list_header(request->handle, MHD_HTTP_HEADER_ACCEPT_ENCODING);
    bool found = open_extra(folder, name, encodings.data, &request->extra);
    buffer_free(&encodings);
    return found;
}

void request_answer(http_request *request) {
    buffer accept = read_list_header(request->handle, MHD_HTTP_HEADER_ACCEPT);
    request->input.accept = accept.data;
    if (accept.failed || request->input.body.failed) {
        refuse_with(request, PROBLEM_OVERLOADED, SAY_OUT_OF_MEMORY);
    } else if (find_extra(request)) {
        request->reply = (api_reply){MHD_HTTP_OK, .content_type = request->extra.content_type};
    } else {
        request->reply = api_handle(request->route, request->head.path, &request->input);
    }
    buffer_free(&accept);
    buffer_free(&request->input.body);
    if (!hold(request, request->reply.body.length)) {
        request_reject(request, REJECTED_BUFFERS_FULL);
    }
}
