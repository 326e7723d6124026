# Two replicas behind HAProxy, on port 8080: docker compose -f deploy/compose.yaml up --detach
# A variable with no value is passed on from your shell or from deploy/.env, if it is set there.
name: teenshark

x-locked-down: &locked-down
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  restart: unless-stopped
  ulimits:
    nofile: 16384

x-replica: &replica
  <<: *locked-down
  image: teenshark:2.0.0
  pull_policy: never
  environment:
    TEENSHARK_DRAIN_DELAY: ${TEENSHARK_DRAIN_DELAY:-3}
    TEENSHARK_SHUTDOWN_TIMEOUT: ${TEENSHARK_SHUTDOWN_TIMEOUT:-10}
    TEENSHARK_THREADS:
    TEENSHARK_WORKERS:
    TEENSHARK_MAX_CONNECTIONS:
    TEENSHARK_MAX_QUEUE:
    TEENSHARK_MAX_BUFFERED:
    TEENSHARK_MAX_BODY:
    TEENSHARK_MAX_BATCH_BODY:
    TEENSHARK_MAX_BOARDS:
    TEENSHARK_MAX_JSON_VALUES:
    TEENSHARK_IDLE_TIMEOUT:
    TEENSHARK_REQUEST_TIMEOUT:
    TEENSHARK_CORS_ORIGINS:
    TEENSHARK_ACCESS_LOG:
    TEENSHARK_LANG:
  stop_grace_period: ${REPLICA_GRACE_PERIOD:-15s}
  mem_limit: ${REPLICA_MEMORY:-320m}
  cpus: ${REPLICA_CPUS:-1}

services:
  replica-1:
    <<: *replica
    # Both replicas run the image that this one builds.
    build:
      context: ..
      args: [EXTRAS]
  replica-2: *replica
  proxy:
    <<: *locked-down
    image: haproxy:3.0-alpine
    ports: ["${PORT:-8080}:8080"]
    volumes: [./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro]
    environment:
      REPLICA_1: replica-1:8080
      REPLICA_2: replica-2:8080
      CLIENT_REQUESTS:
      CLIENT_LARGE_REQUESTS:
      CLIENT_CONNECTIONS:
      EXEMPT_CLIENTS:
    depends_on:
      replica-1: { condition: service_healthy }
      replica-2: { condition: service_healthy }
