#!/usr/bin/env bash
# Builds the Dockerfile with buildah, and runs it: as whom, its health check, a game, a clean stop and a restart.
# It needs root and buildah. BASE names another base image, and the other arguments go to `buildah build`.
set -euo pipefail
cd "$(dirname "$0")/../.."
export BUILDAH_ISOLATION=${BUILDAH_ISOLATION:-chroot} STORAGE_DRIVER=${STORAGE_DRIVER:-vfs}
port=${PORT:-18765}
api=http://127.0.0.1:$port/api/v1

buildah build --format docker ${BASE:+--build-arg "BASE=$BASE"} --tag courtclerk-trial "$@" .
container=$(buildah from courtclerk-trial)
trap '[[ -z ${server:-} ]] || kill "$server"; buildah rm "$container"' EXIT

inside() { buildah run --env COURTCLERK_HOST=127.0.0.1 --env "COURTCLERK_PORT=$port" "$container" -- "$@"; }
setting() { buildah inspect --type image --format "{{range $1}}{{println .}}{{end}}" courtclerk-trial | grep .; }
mapfile -t command < <(setting .Docker.Config.Entrypoint && setting .Docker.Config.Cmd)
mapfile -t health < <(setting .Docker.Config.Healthcheck.Test | tail -n +2)

start() {
  inside sh -c 'echo $$ > /data/pid && exec "$@"' sh "${command[@]}" &
  running=$!
  for _ in $(seq 60); do
    if inside "${health[@]}" 2>/dev/null; then
      server=$(inside cat /data/pid)
      return
    fi
    sleep 1
  done
  return 1
}
stop() {
  kill -TERM "$server"
  server=
  wait "$running"
}

[[ $(inside id -u) == 10001 ]]
start
curl --fail --silent "http://127.0.0.1:$port/" | grep -q '<div id="app"'
code=$(curl --fail --silent "$api/tables" --data '{"game": "jaccuse", "players": ["Ana", "Ben", "Cy"]}' | grep -oP '"code": ?"\K\w+' | head -1)
stop
if inside "${health[@]}" 2>/dev/null; then exit 1; fi
start
curl --fail --silent "$api/tables/$code/lobby" | grep -q Ana
stop
echo "The image runs."
