#!/bin/sh
# usage: in-own-network.sh COMMAND...
# On Linux, runs COMMAND in a new network namespace, which has loopback and a LAN with nobody else
# on it. Tests may then listen on every address, take well-known ports and change routes.
# Elsewhere, the tests that need this are listed as skipped.
set -eu
unshare --map-root-user --net true 2>/dev/null || exec "$@"

export MADANG_TEST_LAN_IP=10.77.0.1 PATH="$PATH:/usr/sbin:/sbin"
# shellcheck disable=SC2016
exec unshare --map-root-user --net sh -euc '
    ip link set lo up
    ip link add lan type veth peer name lan-end
    ip address add "$MADANG_TEST_LAN_IP/24" dev lan
    ip link set lan up
    ip link set lan-end up
    ip route add default dev lan
    exec "$@"' sh "$@"
