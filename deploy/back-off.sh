#!/bin/sh
# Run a command again whenever it fails, with a wait that doubles: back-off.sh turnwise run
#
# Discord resets a token that logs in 1,000 times in a day. Docker's own back-off stops growing
# at one minute, and starts over for a container that lasted ten seconds.
first=5
longest=900
healthy=3600

stop() {
    if [ -n "${!:-}" ]; then
        kill -TERM "$!" 2>/dev/null
        wait "$!"
    fi
    exit 0
}
trap stop TERM INT

delay=$first
while :; do
    began=$(date +%s)
    # In the background, because a shell takes no signal while a command runs in the foreground.
    "$@" &
    wait "$!" && exit 0
    [ $(($(date +%s) - began)) -lt "$healthy" ] || delay=$first
    echo "That failed. Trying again in $delay seconds." >&2
    sleep "$delay" &
    wait "$!"
    delay=$((delay * 2 > longest ? longest : delay * 2))
done
