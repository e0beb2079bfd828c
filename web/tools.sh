# shellcheck shell=bash
# Sourced by the scripts in web/, from the top of the checkout.

# shellcheck source=config/toolchain.sh
. config/toolchain.sh

WASM_TARGET=wasm32-unknown-unknown
# The most that the first frame may wait for, compressed.
export MOST_BYTES=1500000
# Tests and benchmarks share one build, which has this address.

need_node() {
    command -v node >/dev/null || need_debs nodejs
}

# Chromium, and the packages of web/package.json.
need_browser_tools() {
    need_node
    command -v npm >/dev/null || need_debs npm
    command -v "${CHROMIUM:-chromium}" >/dev/null || need_debs chromium
    [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] ||
        npm --prefix web ci --silent --no-audit --no-fund
}

need_web_test_tools() {
    need_browser_tools
    need_debs qrencode unzip firefox-esr webkit2gtk-driver xvfb pulseaudio libgl1-mesa-dri libegl1 libgles2 \
        gstreamer1.0-plugins-{base,good,bad}
    need_site_tools
}

need_site_tools() {
    command -v jq >/dev/null || need_debs jq
    command -v rsvg-convert >/dev/null || need_debs librsvg2-bin
    command -v esbuild >/dev/null || need_debs esbuild
}

# crate_dir NAME: where Cargo keeps that crate's source.
crate_dir() {
    cargo metadata --locked --format-version 1 |
        jq -r --arg name "$1" '.packages[] | select(.name == $name) | .manifest_path | rtrimstr("/Cargo.toml")'
}

# build_wasm CARGO_ARGUMENT...: builds for the browser, and prints the folder that has the result.
build_wasm() {
    cargo build --locked --profile phone --target "$WASM_TARGET" "$@" >&2 || return
    echo "$TARGET_DIR/$WASM_TARGET/phone"
}

# build_site DIR: builds both programs, and writes the whole site to DIR.
build_site() {
    local built worker
    built=$(build_wasm --bin thumbcade --features worker) || return
    worker=$built/worker.wasm
    cp "$built/thumbcade.wasm" "$worker"
    build_wasm --bin thumbcade >/dev/null || return
    make_site "$built/thumbcade.wasm" "$worker" "$1"
}

# Prints each language's `page-` messages as JSON.
page_messages() {
    jq -Rnc 'reduce (inputs | capture("^(?<id>page-[a-z-]+) = (?<text>.*)")) as $message ({};
        .[input_filename | split("/")[-1] | rtrimstr(".ftl")][$message.id] = $message.text)' \
        assets/languages/*.ftl
}

# make_site WASM WORKER_WASM DIR: writes the whole site to DIR, in place of an earlier one.
# The program's files go in a folder named for their content, so two releases can never be mixed.
make_site() {
    local wasm=$1 worker=$2 site=$3 stage version files icon=assets/icon/icon.svg
    [[ ! -e $site || -z $(ls -A "$site") ]] || grep -qs thumbcade "$site/service-worker.js" ||
        die "$site holds something other than an earlier build"
    need_site_tools
    stage=$(mktemp -d)
    mkdir "$stage/program"
    # One script, since each request delays the first frame. The sound's threads load their own.
    esbuild "$(crate_dir miniquad)/js/gl.js" --minify --log-level=error >"$stage/program/page.js"
    # The old target lets a browser that is too old run enough of it to say so.
    esbuild web/page/main.js --bundle --minify --target=es2018 --charset=utf8 --log-level=warning \
        --define:PAGE_MESSAGES="$(page_messages)" >>"$stage/program/page.js"
    cp web/page/instance.js "$stage/program"
    esbuild web/page/worker.js --bundle --minify --log-level=warning >"$stage/program/worker.js"
    cp "$wasm" "$stage/program/thumbcade.wasm"
    cp "$worker" "$stage/program/worker.wasm"
    cp web/page/{index.html,manifest.webmanifest,service-worker.js} "$stage"
    rsvg-convert -w 192 "$icon" -o "$stage/icon-192.png"
    rsvg-convert -w 512 "$icon" -o "$stage/icon-512.png"
    # A launcher may cut this one to a circle, so it has a wider margin.
    sed 's/viewBox="[^"]*"/viewBox="9 9 90 90"/; s/<rect [^f]*/<rect width="108" height="108" /' "$icon" |
        rsvg-convert -w 512 -o "$stage/icon-maskable.png"

    version=v-$(cat "$stage"/*.* "$stage"/program/* | sha256sum | cut -c1-12)
    mv "$stage/program" "$stage/$version"
    files=$(cd "$stage" && echo ./*.png manifest.webmanifest "$version"/*)
    sed -i "s|@VERSION@|$version|; s|@FILES@|$files|" "$stage"/{index.html,service-worker.js}
    rm -rf "$site"
    mkdir -p "$site"
    cp -r "$stage"/. "$site"
    chmod -R a+rX "$site"
    rm -r "$stage"
}

# compressed_size DIR: the bytes that a first visit downloads from a host that uses gzip, but for the
# worker's program, which comes after the first frame.
compressed_size() {
    find "$1" -type f ! -name 'worker.*' -exec gzip -6 -c {} + | wc -c
}

lint_javascript() {
    (cd web && npx --no-install -c 'prettier --log-level warn --check . && eslint && tsc')
}

# make_test_site DIR: builds the site with no address, and checks its size.
make_test_site() {
    local size
    THUMBCADE_WEB_ADDRESS='' build_site "$1"
    size=$(compressed_size "$1")
    echo "The site is $size bytes compressed, and the worker $(gzip -6 -c "$1"/*/worker.* | wc -c) more"
    ((size <= MOST_BYTES)) || die "that is more than $MOST_BYTES"
}

# play_site DIR [TEST_FILE]...: plays it in the browsers, beside $THUMBCADE_PROGRAM.
play_site() {
    local files=("${@:2}")
    ((${#files[@]})) || files=(web/tests/*.test.js)
    # A test and its browser wait for each other, so two files at a time keep two cores busy.
    THUMBCADE_SITE=$1 timeout --kill-after 10 1800 \
        node --test --test-concurrency 2 --test-reporter spec "${files[@]}"
}
