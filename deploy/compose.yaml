# Two replicas behind HAProxy, on port 8080: docker compose -f deploy/compose.yaml up --detach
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
  build: ..
  environment:
    TEENSHARK_DRAIN_DELAY: "3"
    TEENSHARK_SHUTDOWN_TIMEOUT: "10"
  stop_grace_period: 15s
  mem_limit: 320m
  cpus: 1

services:
  replica-1: *replica
  replica-2: *replica
  proxy:
    <<: *locked-down
    image: haproxy:3.0-alpine
    ports: ["${PORT:-8080}:8080"]
    volumes: [./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro]
    environment:
      REPLICA_1: replica-1:8080
      REPLICA_2: replica-2:8080
    depends_on:
      replica-1: { condition: service_healthy }
      replica-2: { condition: service_healthy }
