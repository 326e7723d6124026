/* ROUTE answers any body with one line of valid JSON, and never blames the server. */
#include "service/fuzz/fuzz.h"

#include "formats/json/document.h"
#include "judge/routes/routes.h"

#include <stdio.h>

/* A first line such as "?name=value" is taken for the query. */
static size_t take_query(api_request *request, char *line, size_t size, const char *bytes,
                         size_t length) {
    const char *end = length > 0 && *bytes == '?' ? memchr(bytes, '\n', length) : NULL;
    if (end == NULL) {
        return 0;
    }
    snprintf(line, size, "%.*s", (int)(end - bytes - 1), bytes + 1);
    char *value = strchr(line, '=');
    if (value != NULL) {
        *value++ = '\0';
    }
    request->params[request->param_count++] = (api_param){line, value};
    return (size_t)(end + 1 - bytes);
}

static api_reply post(const char *bytes, size_t length, const char *accept) {
    api_router router = api_router_with(&JUDGE_ROUTES);
    api_host host = {&router, .limits = API_DEFAULT_LIMITS};
    host.limits.boards = 8; /* so that the limits are in reach */
    host.limits.json_values = 600;
    api_request request = {.host = &host, .accept = accept};
    char query[200];
    size_t taken = take_query(&request, query, sizeof query, bytes, length);
    buffer_add(&request.body, bytes + taken, length - taken);
    api_reply reply = api_handle(api_find(&router, ROUTE), ROUTE, &request);
    buffer_free(&request.body);
    return reply;
}

static void assert_well_formed(api_reply reply) {
    assert(reply.status == 200 || reply.status == 400 || reply.status == 413 ||
           reply.status == 422);
    assert(strchr(reply.body.data, '\n') == reply.body.data + reply.body.length - 1);
    document parsed;
    problem error;
    bool valid = document_open(&parsed, reply.body.data, reply.body.length, SIZE_MAX, &error);
    assert(valid && json_type_of(&parsed.root) == JSON_OBJECT);
    assert(json_has(&parsed.root, "code") == (reply.status != 200));
    document_close(&parsed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    api_reply reply = post((const char *)data, size, NULL);
    assert_well_formed(reply);

    api_reply second;
    if (strcmp(ROUTE, "/step") == 0 && reply.status == 200) {
        second = post(reply.body.data, reply.body.length, NULL);
        bool done = strstr(reply.body.data, "\"done\":true") != NULL;
        assert(done ? strstr(second.body.data, "game_over") != NULL : second.status == 200);
    } else {
        second = post((const char *)data, size, "text/plain");
        assert(second.status != 200 || reply.status == 200);
    }
    buffer_free(&reply.body);
    buffer_free(&second.body);
    return 0;
}
