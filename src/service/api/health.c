/* GET /healthz and /metrics. */
#include "service/api/handlers.h"

bool handle_health(const api_call *call, api_reply *reply, problem *error) {
    (void)error;
    bool stopping = call->host->is_stopping(call->host->context);
    reply->status = stopping ? 503 : 200;
    buffer_format(&reply->body, "{\"status\":\"%s\",\"version\":\"" TEENSHARK_VERSION "\"}",
                  stopping ? "stopping" : "ok");
    return true;
}

bool handle_metrics(const api_call *call, api_reply *reply, problem *error) {
    (void)error;
    reply->content_type = "text/plain; version=0.0.4; charset=utf-8";
    call->host->write_metrics(call->host->context, &reply->body);
    return true;
}
