#!/bin/sh
# Starts coturn for DOMAIN with TURN_SECRET, and passes any arguments on to it.
# Behind NAT, as on most clouds, it tells coturn the machine's public and private IPv4 addresses.
# PUBLIC_IP and PRIVATE_IP override what it finds.
set -eu
: "${DOMAIN:?Set DOMAIN}" "${TURN_SECRET:?Set TURN_SECRET}"
configuration=$(dirname "$0")/turnserver.conf

own=$(hostname -I | tr ' ' '\n' | grep -F . || true)
public=${PUBLIC_IP:-$(getent ahostsv4 "$DOMAIN" | sed -n '1s/ .*//p')}
private=${PRIVATE_IP:-$(echo "$own" | head -n 1)}

if grep -q '^external-ip' "$configuration"; then
    echo "Relaying at the external-ip in turnserver.conf."
elif [ -z "$public" ] && [ -z "$own" ]; then
    echo "Relaying over IPv6 only."
elif [ -z "$public" ] || [ "${public%%.*}" = 127 ]; then
    echo "$DOMAIN has no public IPv4 address here. Point it at this machine, or set PUBLIC_IP." >&2
    exit 1
elif echo "$own" | grep -qxF "$public"; then
    echo "Relaying at $public."
    set -- --relay-ip="$public" "$@"
else
    echo "Relaying at $public, through NAT from $private. If either is wrong, set PUBLIC_IP or PRIVATE_IP."
    # Only this form lets two callers' relayed addresses reach each other, since private networks are denied.
    set -- --external-ip="$public/$private" --relay-ip="$private" "$@"
fi
exec turnserver -c "$configuration" --realm="$DOMAIN" --static-auth-secret="$TURN_SECRET" "$@"
