#!/usr/bin/env bash
# Usage: ./run.sh [job ...]   One JSON line per job on stdout; each job gets fresh servers and data.
# Jobs: bare langgraph dbos:direct dbos:queue restate:workflow restate:object temporal
#       plancommit:all plancommit:split plancommit:grpc plancommit:nats plancommit:sessions
#       lean=bare lean=dbos:direct lean=restate:workflow (with a lean HTTP client for the model)
#       crash=langgraph crash=dbos:direct crash=dbos:queue fsync
set -euo pipefail
cd "$(dirname "$0")"
PG_BIN=${PG_BIN:-$(pg_config --bindir)}
TEMPORAL_BIN=${TEMPORAL_BIN:-temporal}
RESTATE_BIN=${RESTATE_BIN:-$(echo node_modules/@restatedev/restate-server-*/bin/restate-server)}
WORK=$(mktemp -d "${WORK_PARENT:-/var/tmp}/plancommit-bench.XXXXXX") # On a real disk, reachable by the postgres user.
chmod 755 "$WORK"

export NODE_ENV=production DO_NOT_TRACK=1 SCARF_ANALYTICS=false LANGSMITH_TRACING=false LANGCHAIN_TRACING_V2=false
export RESTATE_LOGGING=ERROR RESTATE_DEFAULT_NUM_PARTITIONS=${PARTITIONS:-1} TEMPORAL_VERSION_CHECK_DISABLED=1
export WORK MOCK_PID= SERVER_PID= STORE=
JOB_PID=

as_pg() { if [ "$(id -u)" = 0 ]; then (cd "$WORK" && runuser -u postgres -- "$@"); else "$@"; fi; }
pg_dir() { mkdir "$1"; if [ "$(id -u)" = 0 ]; then chown postgres "$1"; fi; }
await() {
  for _ in $(seq 150); do "$@" >/dev/null 2>&1 && return; sleep 0.2; done
  echo "not ready: $*" >&2; tail -20 "$WORK/server.log" >&2; return 1
}
# These ports lie in the ephemeral range, so an earlier client socket may linger on one.
ports_free() {
  for _ in $(seq 70); do
    [ -z "$(ss -tanH "sport >= :$1 and sport <= :$2 and ( dport = :26000 or dport = :25432 or dport = :26010 or dport = :26013 )")" ] && return
    sleep 1
  done
}

start_postgres() {
  pg_dir "$WORK/data"
  as_pg "$PG_BIN/initdb" -D "$WORK/data" -U postgres -A trust >/dev/null
  STORE=postgres
  as_pg "$PG_BIN/pg_ctl" -D "$WORK/data" -l "$WORK/data/log" -w start \
    -o "-p 25432 -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=200" >/dev/null
  SERVER_PID=$(head -1 "$WORK/data/postmaster.pid")
  "$PG_BIN/createdb" -h 127.0.0.1 -p 25432 -U postgres bench
}
start_restate() {
  ports_free 26010 26013
  "$RESTATE_BIN" --no-logo -c restate.toml --base-dir "$WORK/data" >"$WORK/server.log" 2>&1 & SERVER_PID=$!
  await curl -sf http://127.0.0.1:26011/health
  await curl -sf http://127.0.0.1:26010/restate/health
}
start_temporal() {
  ports_free 26020 26022
  mkdir "$WORK/data"
  # WAL with synchronous=FULL still fsyncs every commit.
  "$TEMPORAL_BIN" server start-dev --headless --ip 127.0.0.1 --port 26020 --http-port 26021 --metrics-port 26022 \
    --db-filename "$WORK/data/temporal.db" --disable-config-file --log-level error \
    --sqlite-pragma "journal_mode=${SQLITE_JOURNAL:-WAL}" --sqlite-pragma synchronous=FULL \
    --dynamic-config-value frontend.enableServerVersionCheck=false \
    --dynamic-config-value system.enableEagerWorkflowStart=true \
    --dynamic-config-value system.enableActivityEagerExecution=true \
    --dynamic-config-value "history.transferProcessorMaxPollRPS=${TRANSFER_RPS:-1000}" \
    --dynamic-config-value matching.numTaskqueueReadPartitions=1 --dynamic-config-value matching.numTaskqueueWritePartitions=1 \
    >"$WORK/server.log" 2>&1 & SERVER_PID=$!
  await "$TEMPORAL_BIN" operator namespace describe -n default --address 127.0.0.1:26020 --disable-config-file
}
stop_all() {
  if [ "$STORE" = postgres ]; then as_pg "$PG_BIN/pg_ctl" -D "$WORK/data" -m fast -w stop >/dev/null || true; SERVER_PID=; fi
  for pid in $JOB_PID $SERVER_PID $MOCK_PID; do kill "$pid" 2>/dev/null || true; wait "$pid" 2>/dev/null || true; done
  JOB_PID= SERVER_PID= MOCK_PID= STORE=
  rm -rf "$WORK/data"
}
trap 'stop_all; rm -rf "$WORK"' EXIT
trap 'exit 130' INT TERM

[ $# -gt 0 ] || set -- bare langgraph dbos:direct dbos:queue restate:workflow restate:object temporal \
  crash=langgraph crash=dbos:direct crash=dbos:queue fsync
status=0
for job in "$@"; do
  if [ "$job" = fsync ]; then
    "$PG_BIN/pg_test_fsync" -s 1 -f "$WORK/fsync.out" >"$WORK/fsync.txt"
    awk '$1 == "fdatasync" && !seen++ { printf "{\"fdatasyncPerSec\":%d,\"usec\":%d}\n", $2, $4 }' "$WORK/fsync.txt"
    continue
  fi
  peer=${job#*=}
  script=driver.mjs; [[ $job != crash=* ]] || script=crash.mjs
  export LEAN=; [[ $job != lean=* ]] || LEAN=1
  node lib/mock.mjs & MOCK_PID=$!
  await curl -sf http://127.0.0.1:26000/stats
  case $peer in
    langgraph|dbos*|plancommit*) start_postgres ;;
    restate*) start_restate ;;
    temporal) start_temporal ;;
  esac
  sync -f "$WORK"
  timeout 600 node "$script" "$peer" & JOB_PID=$!
  wait "$JOB_PID" || { echo "{\"job\":\"$job\",\"failed\":true}"; status=1; }
  JOB_PID=
  stop_all
done
exit $status
