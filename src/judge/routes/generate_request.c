/* The query and the body of /generate. */
#include "judge/routes/request.h"

enum { MAX_GENERATED = 1000 };

const char *const GENERATE_NAMES[GENERATE_FIELDS] = {"seed", "count", "profile"};

static bool read_profile(const char *name, board_profile *profile, problem *error) {
    return profile_named(name, profile) ||
           problem_set(error, PROBLEM_INVALID_VALUE, SAY_UNKNOWN_PROFILE,
                       FACTS(TEXT("field", "profile"), QUOTED("text", name)));
}

static bool read_generate_query(const query_values *query, generate_request *request,
                                problem *error) {
    api_param seed = query->params[GENERATE_SEED];
    api_param count = query->params[GENERATE_COUNT];
    api_param profile = query->params[GENERATE_PROFILE];
    if (seed.name != NULL && !query_integer(seed, 0, UINT32_MAX, &request->seed, error)) {
        return false;
    }
    if (count.name != NULL && !query_integer(count, 1, MAX_GENERATED, &request->count, error)) {
        return false;
    }
    const char *name = profile.value == NULL ? "" : profile.value;
    return profile.name == NULL || read_profile(name, &request->profile, error);
}

static bool read_generate_fields(const json_node fields[], generate_request *request,
                                 problem *error) {
    if (!read_optional(&fields[GENERATE_SEED], 0, UINT32_MAX, &request->seed, error) ||
        !read_optional(&fields[GENERATE_COUNT], 1, MAX_GENERATED, &request->count, error)) {
        return false;
    }
    const json_node *profile = &fields[GENERATE_PROFILE];
    if (profile->value == NULL) {
        return true;
    }
    if (!json_expect(profile, JSON_STRING, error)) {
        return false;
    }
    return read_profile(json_string(profile), &request->profile, error) ||
           json_blame(profile, error);
}

bool read_generate(const document *body, const query_values *query, generate_request *request,
                   problem *error) {
    if (!read_generate_query(query, request, error)) {
        return false;
    }
    bool is_blank = strspn(body->text, " \t\r\n") == body->length;
    if (is_blank) {
        return true;
    }
    generate_request queried = *request;
    json_node fields[GENERATE_FIELDS];
    if (!expect_json(body, SAY_GENERATE_NEEDS_JSON, error) ||
        !json_fields(&body->root, GENERATE_NAMES, GENERATE_FIELDS, fields, error) ||
        !read_generate_fields(fields, request, error)) {
        return false;
    }
    const bool changed[GENERATE_FIELDS] = {
        [GENERATE_SEED] = request->seed != queried.seed,
        [GENERATE_COUNT] = request->count != queried.count,
        [GENERATE_PROFILE] = request->profile != queried.profile,
    };
    for (size_t i = 0; i < GENERATE_FIELDS; i++) {
        if (changed[i] && query->params[i].name != NULL) {
            fail_given_twice(GENERATE_NAMES[i], error);
            return json_blame(&fields[i], error);
        }
    }
    return true;
}
