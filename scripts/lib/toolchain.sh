# shellcheck shell=bash
# Finds or brings the tools that the build needs. Whatever it installs goes under $cache.

cache=${ENTRAIN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/entrain}
readonly wasm_target=wasm32-unknown-unknown rust_version=1.96.0 trunk_version=0.21.14
oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# Put before the PATH for wasm builds only.
wasm_path=$PWD/target/tool:$cache/trunk-$trunk_version/bin

say() { printf '\n==> %s\n' "$*" >&2; }
fail() {
  printf '\nerror: %s\n' "$*" >&2
  exit 1
}
has() { command -v "$1" >/dev/null; }

# Dependencies are compiled outside the checkout, where a fresh clone finds them again.
native() { CARGO_BUILD_BUILD_DIR=$cache/build/native "$@"; }
wasm() { PATH=$wasm_path:$PATH CARGO_BUILD_BUILD_DIR=$cache/build/wasm "$@"; }

rust_is_recent() {
  local version
  version=$(rustc --version 2>/dev/null | cut -d' ' -f2)
  [[ -n $version ]] && printf '%s\n' "$oldest_rust" "$version" | sort -CV
}

rust_has_wasm() { [[ -d $(rustc --print target-libdir --target "$wasm_target" 2>/dev/null) ]]; }

# Installs packages from conda-forge into the folder $1, if this machine has a conda.
conda_install() {
  local conda
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  "$conda" create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
}

use_conda_rust() {
  wasm_path=$wasm_path:$cache/toolchain/bin
  rust_is_recent || PATH=$cache/toolchain/bin:$PATH
}

use_private_rustup() {
  export RUSTUP_HOME=$cache/rustup RUSTUP_TOOLCHAIN=$rust_version PATH=$cache/rustup/cargo/bin:$PATH
}

# A toolchain that an earlier run brought comes first, since changing it would mean compiling everything again.
need_rust() {
  if [[ -d $cache/toolchain/lib/rustlib/$wasm_target ]]; then
    use_conda_rust
  elif [[ -x $cache/rustup/cargo/bin/rustc ]]; then
    use_private_rustup
  elif ! { rust_is_recent && rust_has_wasm; }; then
    install_rust
  fi
}

install_rust() {
  say "Setting up Rust for WebAssembly"
  if rust_is_recent && rustup target add "$wasm_target" 2>/dev/null; then return; fi
  if conda_install "$cache/toolchain" "rust=$rust_version" "rust-std-$wasm_target=$rust_version"; then
    use_conda_rust
    return
  fi
  use_private_rustup
  curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
    CARGO_HOME=$cache/rustup/cargo RUSTUP_INIT_SKIP_PATH_CHECK=yes sh -s -- -y --no-modify-path \
      --default-toolchain "$rust_version" --target "$wasm_target" ||
    fail "Rust $oldest_rust or newer with the $wasm_target target could not be had. Install rustup or micromamba, check the network, and run this again."
}

has_version() { [[ $(wasm "$1" --version 2>/dev/null) == "$1 $2"* ]]; }

compile_trunk() {
  say "Compiling Trunk $trunk_version (once, a few minutes)"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install trunk --locked --version "$trunk_version" --root "$cache/trunk-$trunk_version"
}

need_toolchain() {
  need_rust
  has cc || fail "Rust needs a C compiler to link. Install build-essential, or Xcode's command line tools."
  has_version trunk "$trunk_version" ||
    conda_install "$cache/trunk-$trunk_version" "trunk=$trunk_version" ||
    compile_trunk ||
    fail "Trunk $trunk_version could not be installed. Check the network, or put it on the PATH."
  # Trunk runs Cargo offline, so every crate must be here before it starts.
  wasm cargo fetch --locked || fail "The Rust crates could not be fetched. Check the network, and run this again."

  # Cargo goes by file times, and so could take another checkout's build of Entrain for this one's.
  if [[ $(cat "$cache/build/checkout" 2>/dev/null) != "$PWD" ]]; then
    find src tests/cli -type f -exec touch {} +
    mkdir -p "$cache/build"
    echo "$PWD" >"$cache/build/checkout"
  fi
}

# Installs Debian packages where that needs no password.
apt_install() {
  local as_root=()
  [[ $(id -u) == 0 ]] || as_root=(sudo --non-interactive)
  has apt-get && "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

need_node() {
  PATH=$cache/node/bin:$PATH
  if ! node -e 'process.exit(Number(parseInt(process.versions.node) < 20))' 2>/dev/null; then
    say "Installing Node.js"
    conda_install "$cache/node" nodejs=22 || apt_install nodejs npm || fail "The browser tests need Node.js 20 or newer."
  fi
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --loglevel=error
}

need_chromium() {
  CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v chromium-browser || command -v google-chrome || true)}
  if [[ -z $CHROMIUM ]]; then
    say "Installing Chromium"
    if apt_install chromium; then
      CHROMIUM=$(command -v chromium)
    else
      npx playwright-core install chromium || fail "The browser tests need Chromium. Install it, or name it in \$CHROMIUM."
    fi
  fi
  export CHROMIUM
}

need_firefox() {
  FIREFOX=${FIREFOX:-$(command -v firefox-esr || command -v firefox || true)}
  if [[ -z $FIREFOX ]]; then
    say "Installing Firefox"
    if apt_install firefox-esr; then
      FIREFOX=$(command -v firefox-esr)
    elif conda_install "$cache/firefox" firefox; then
      FIREFOX=$cache/firefox/bin/firefox
    else
      fail "One browser test needs Firefox. Install it, or name it in \$FIREFOX."
    fi
  fi
  export FIREFOX
}

need_webkit() {
  if has WebKitWebDriver && has xvfb-run; then return; fi
  say "Installing WebKit's driver"
  apt_install webkit2gtk-driver xvfb xauth || say "It could not be installed, so the test in WebKit is skipped."
}

# Mesa's software driver, which needs no GPU.
need_vulkan() {
  compgen -G '/usr/share/vulkan/icd.d/lvp_icd*' >/dev/null || apt_install mesa-vulkan-drivers libvulkan1
}
