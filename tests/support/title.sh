# shellcheck shell=bash
# Usage: await_title PATTERN. Waits up to a minute for the title of $window to match.
await_title() {
    for _ in $(seq 600); do
        if xdotool getwindowname "${window:?}" | grep -qE "$1"; then
            return
        fi
        sleep 0.1
    done
    echo "The title never matched '$1'. It is: $(xdotool getwindowname "$window")"
    return 1
}
