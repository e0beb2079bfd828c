#!/usr/bin/env bash
# Builds the site, installing whatever that takes. docs/web.md has the details.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
. web/tools.sh

usage() {
    cat <<'USAGE'
Usage: web/build.sh [--address URL]

Writes dist/web: static files for any folder of any host.

  --address URL   Where shared links lead, if not to the page's own address.
                  The default is $THUMBCADE_WEB_ADDRESS, which the phone builds read too.
USAGE
}

while (($#)); do
    case $1 in
        --address)
            export THUMBCADE_WEB_ADDRESS=${2:-none}
            shift $(($# > 1))
            ;;
        -h | --help) usage && exit ;;
        *) usage >&2 && exit 2 ;;
    esac
    shift
done
[[ ${THUMBCADE_WEB_ADDRESS:-} =~ ^(https?://[^[:space:]#]+)?$ ]] ||
    die "the address must be like https://example.org/thumbcade/, with no space or #"

need_rust
build_site dist/web
echo "Wrote dist/web: $(compressed_size dist/web) bytes compressed"
