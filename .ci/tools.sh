# Shared by the scripts beside it.

install_packages() {
  local as_root
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

# Installs the Debian package after each colon, if the command before it is missing.
need() {
  local missing=() need
  for need in "$@"; do
    command -v "${need%%:*}" >/dev/null || missing+=("${need#*:}")
  done
  [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"
}

# Installs packages from PyPI into the virtual environment in the first argument.
pip_install() {
  local folder=$1
  shift
  python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv
  [ -x "$folder/bin/pip" ] || python3 -m venv "$folder"
  "$folder/bin/pip" install --quiet --disable-pip-version-check "$@"
}

# Runs a cargo command for a target. Where rustup cannot get the target's standard library, that is
# built from conda-forge's copy of the source.
cargo_for() {
  local target=$1 command=$2 source=$PWD/target/rust-src
  shift 2
  if rustup target add "$target"; then
    cargo "$command" --locked --target "$target" "$@"
    return
  fi
  [ -d "$source" ] ||
    micromamba create -qy -p "$source" -c conda-forge --no-deps "rust-src=$(rustc -V | cut -d' ' -f2)"
  RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$source/lib/rustlib/src/rust/library \
    cargo "$command" -Zbuild-std --locked --target "$target" "$@"
}
