/* A problem as a reply. */
#include "service/api/handlers.h"

#include <pthread.h>

static const char PROBLEM_TYPE[] = "application/problem+json";

static embedded_file no_memory_replies[LANGUAGE_COUNT];

/* Each buffer has several times the room that it needs, so it never asks for memory. */
static void write_no_memory_replies(void) {
    static char texts[LANGUAGE_COUNT][1024];
    problem error;
    problem_out_of_memory(&error);
    for (language tongue = 0; tongue < LANGUAGE_COUNT; tongue++) {
        buffer out = {.data = texts[tongue], .capacity = sizeof texts[tongue]};
        write_problem(&out, &error, tongue);
        buffer_text(&out, "\n");
        no_memory_replies[tongue] =
            (embedded_file){.bytes = (const unsigned char *)out.data, .length = out.length};
    }
}

api_reply unless_out_of_memory(const api_request *request, api_reply reply) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (!reply.body.failed) {
        return reply;
    }
    buffer_free(&reply.body);
    pthread_once(&once, write_no_memory_replies);
    return (api_reply){problem_status(PROBLEM_OVERLOADED), PROBLEM_TYPE,
                       .file = &no_memory_replies[query_language(request)]};
}

api_reply api_refusal(const api_request *request, const problem *error) {
    api_reply reply = {.status = problem_status(error->code), .content_type = PROBLEM_TYPE};
    write_problem(&reply.body, error, query_language(request));
    buffer_text(&reply.body, "\n");
    return unless_out_of_memory(request, reply);
}
