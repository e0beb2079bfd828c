#!/usr/bin/env bash
# Prints the browser's figures, each as five fields between tabs, for benches/run.sh. Run it on an
# idle machine; docs/web.md has the method. Any arguments name the parts to run: launch, frames, sound.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
. web/tools.sh
need_rust
need_browser_tools

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
THUMBCADE_WEB_ADDRESS='' build_site "$work/site"
built=$(THUMBCADE_WEB_ADDRESS='' build_wasm --example baseline)
mkdir "$work/empty"
cp web/bench/empty.html "$work/empty/index.html"
cp "$built/examples/baseline.wasm" "$(crate_dir miniquad)/js/gl.js" "$work/empty"

size=$(compressed_size "$work/site")
printf 'Browser: download, compressed\t%s kB\t%s kB\tat most %s kB\t%s\n' $((size / 1000)) \
    $(($(compressed_size "$work/empty") / 1000)) $((MOST_BYTES / 1000)) \
    "$( ((size <= MOST_BYTES)) && echo ok || echo MISS)"

cp "$(crate_dir quad-snd)/js/audio.js" "$work/empty"
need_program
node web/bench/main.js "$work" "$@"
