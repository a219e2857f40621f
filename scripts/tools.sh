# shellcheck shell=bash
# Finds or installs the tools that the other scripts need. They source this file.
#
# A tool comes from PATH if its version fits, else prebuilt, else from source. Whatever is
# installed goes into .tools, or into $FOURFOLD_TOOLS if that is set.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TRUNK_PIN=0.21.14
BINARYEN_PIN=121
NODE_PIN=20.20.2
LEPTOSFMT_PIN=0.1.33
RUST_LEAST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
RUMQTTD_PIN=0.20.0
WASM_BINDGEN_PIN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

TOOLS=${FOURFOLD_TOOLS:-$PWD/.tools}
mkdir -p "$TOOLS/bin"
export PATH="$TOOLS/bin:$TOOLS/node/bin:$TOOLS/rust/bin:$PATH:$HOME/.cargo/bin"
if [ -d "$TOOLS/rustup" ]; then export RUSTUP_HOME="$TOOLS/rustup" CARGO_HOME="$TOOLS/rust"; fi
# Trunk reads this variable too, and accepts only true or false.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi

case "$(uname -s)-$(uname -m)" in
  Linux-x86_64) TRIPLE=x86_64-unknown-linux-gnu BINARYEN_HOST=x86_64-linux NODE_HOST=linux-x64 ;;
  Linux-aarch64) TRIPLE=aarch64-unknown-linux-gnu BINARYEN_HOST=aarch64-linux NODE_HOST=linux-arm64 ;;
  Darwin-x86_64) TRIPLE=x86_64-apple-darwin BINARYEN_HOST=x86_64-macos NODE_HOST=darwin-x64 ;;
  Darwin-arm64) TRIPLE=aarch64-apple-darwin BINARYEN_HOST=arm64-macos NODE_HOST=darwin-arm64 ;;
  *) TRIPLE=unknown BINARYEN_HOST=unknown NODE_HOST=unknown ;;
esac

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
give_up() {
  printf 'Could not install %s. %s\n' "$1" "$2" >&2
  exit 1
}

# fits TOOL PATTERN: whether its --version matches.
fits() {
  hash -r
  has "$1" && [[ $("$1" --version 2>/dev/null) =~ $2 ]]
}

# from_conda PACKAGE=VERSION PROGRAM...
from_conda() {
  local prefix="$TOOLS/conda-${1%%=*}" program
  has micromamba && micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$1" || return 1
  for program in "${@:2}"; do ln -sf "$prefix/bin/$program" "$TOOLS/bin/"; done
}

# unpack URL FOLDER [TAR OPTION]
unpack() {
  mkdir -p "$2" && curl --fail --silent --location --connect-timeout 10 "$1" | tar -xz -C "$2" "${@:3}" 2>/dev/null
}

# from_source CRATE VERSION [CARGO OPTION]...: unoptimised, which is far quicker. The tools share
# a target directory, since they share many dependencies.
from_source() {
  CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false CARGO_PROFILE_DEV_OVERFLOW_CHECKS=false \
    cargo install "$1" --version "$2" --debug --force --root "$TOOLS" --target-dir "$TOOLS/target" "${@:3}"
}

need_rust() {
  has cc || give_up "a C linker" "Install build-essential or gcc on Linux, or run 'xcode-select --install' on macOS."
  if ! has cargo; then
    say "Installing Rust"
    export RUSTUP_HOME="$TOOLS/rustup" CARGO_HOME="$TOOLS/rust"
    curl --fail --silent --proto '=https' https://sh.rustup.rs | sh -s -- -y --no-modify-path ||
      give_up Rust "Get it from https://rustup.rs."
  fi
  local found
  found=$(rustc --version | cut -d' ' -f2)
  [ "$(printf '%s\n' "$RUST_LEAST" "$found" | sort -V | head -1)" = "$RUST_LEAST" ] ||
    give_up "Rust $RUST_LEAST or later" "This is Rust $found. Run 'rustup update stable'."
  if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
    say "Adding Rust's WebAssembly target"
    rustup target add wasm32-unknown-unknown || give_up "the wasm32-unknown-unknown target" "It needs rustup."
  fi
}

need_trunk() {
  fits trunk " $TRUNK_PIN" && return
  say "Installing Trunk $TRUNK_PIN"
  from_conda "trunk=$TRUNK_PIN" trunk ||
    unpack "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_PIN/trunk-$TRIPLE.tar.gz" "$TOOLS/bin" || true
  fits trunk " $TRUNK_PIN" || cargo install trunk --force --locked --version "$TRUNK_PIN" --root "$TOOLS" ||
    give_up "Trunk $TRUNK_PIN" "Put it on PATH and run this again."
}

need_wasm_bindgen() {
  fits wasm-bindgen " $WASM_BINDGEN_PIN" && return
  say "Installing wasm-bindgen $WASM_BINDGEN_PIN (two minutes, if it has to be compiled)"
  local release="https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$WASM_BINDGEN_PIN"
  unpack "$release/wasm-bindgen-$WASM_BINDGEN_PIN-${TRIPLE/linux-gnu/linux-musl}.tar.gz" "$TOOLS/bin" --strip-components=1 || true
  # Most of its dependencies serve a test runner, so only those that do the work are optimised.
  local crate profile=()
  for crate in wasm-bindgen-cli-support walrus wasmparser wasm-encoder; do
    profile+=(--config "profile.dev.package.$crate.opt-level=2")
  done
  fits wasm-bindgen " $WASM_BINDGEN_PIN" ||
    from_source wasm-bindgen-cli "$WASM_BINDGEN_PIN" --bin wasm-bindgen "${profile[@]}" ||
    give_up "wasm-bindgen $WASM_BINDGEN_PIN" "Put it on PATH and run this again."
}

need_wasm_opt() {
  local recent=" version (12[1-9]|1[3-9][0-9])"
  fits wasm-opt "$recent" && return
  say "Installing Binaryen $BINARYEN_PIN"
  local release="https://github.com/WebAssembly/binaryen/releases/download/version_$BINARYEN_PIN"
  from_conda "binaryen=$BINARYEN_PIN" wasm-opt ||
    unpack "$release/binaryen-version_$BINARYEN_PIN-$BINARYEN_HOST.tar.gz" "$TOOLS" --strip-components=1 ||
    npm install --global --prefix "$TOOLS" "binaryen@$BINARYEN_PIN" || true
  fits wasm-opt "$recent" || give_up "Binaryen $BINARYEN_PIN" "Put its wasm-opt on PATH and run this again."
}

need_site_tools() {
  need_rust
  need_trunk
  need_wasm_bindgen
  need_wasm_opt
}

# The broker for live play. A local one needs no TLS, which takes long to build.
need_relay() {
  fits rumqttd " $RUMQTTD_PIN" && return
  need_rust
  say "Compiling the broker, rumqttd $RUMQTTD_PIN (a minute or two)"
  # Its own lock file names a dependency that Rust 1.95 refuses.
  from_source rumqttd "$RUMQTTD_PIN" --no-default-features --features websocket ||
    give_up "rumqttd $RUMQTTD_PIN" "Put it on PATH and run this again."
}

need_leptosfmt() {
  fits leptosfmt " $LEPTOSFMT_PIN" && return
  say "Installing leptosfmt $LEPTOSFMT_PIN (a minute, if it has to be compiled)"
  unpack "https://github.com/bram209/leptosfmt/releases/download/$LEPTOSFMT_PIN/leptosfmt-$LEPTOSFMT_PIN-$TRIPLE.tar.gz" "$TOOLS/bin" || true
  fits leptosfmt " $LEPTOSFMT_PIN" || from_source leptosfmt "$LEPTOSFMT_PIN" ||
    give_up "leptosfmt $LEPTOSFMT_PIN" "Put it on PATH and run this again."
}

need_node() {
  local recent='^v[2-9][0-9]\.'
  if ! fits node "$recent"; then
    say "Installing Node.js"
    unpack "https://nodejs.org/dist/v$NODE_PIN/node-v$NODE_PIN-$NODE_HOST.tar.gz" "$TOOLS/node" --strip-components=1 ||
      from_conda nodejs=20 node npm npx || true
    fits node "$recent" || give_up "Node.js 20" "Put it on PATH and run this again."
  fi
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the test tools from npm"
    npm ci || give_up "the packages in package.json" "Run 'npm ci' to see why."
  fi
}

# from_debian PACKAGE...: only as root, since these scripts never ask for a password.
from_debian() {
  [ "$(id -u)" = 0 ] && has apt-get && apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

find_chromium() {
  local name
  for name in chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
}

# Sets CHROMIUM, or leaves it empty when Playwright has a copy of its own.
need_chromium() {
  export CHROMIUM=${CHROMIUM:-$(find_chromium)}
  [ -n "$CHROMIUM" ] && return
  say "Installing Chromium"
  if from_debian chromium && CHROMIUM=$(find_chromium); then return; fi
  export PLAYWRIGHT_BROWSERS_PATH="$TOOLS/browsers"
  npx playwright install chromium || give_up Chromium "Install Chrome or Chromium, or set CHROMIUM to its path."
}

# For the tests. The headless shell opens a page in two thirds of the time that the whole browser takes.
need_headless_chromium() {
  if [ -z "${CHROMIUM:-}" ] && ! has chromium-headless-shell && [ -z "$(find_chromium)" ]; then
    from_debian chromium-headless-shell || true
  fi
  CHROMIUM=${CHROMIUM:-$(command -v chromium-headless-shell || true)}
  need_chromium
}
