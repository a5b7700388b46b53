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

install_linters() {
  pip_install target/linters 'ruff==0.17.8' 'mypy==2.5.0' 'maturin>=1.9,<2'
}

# Has rustup get a target's standard library. Where it cannot, this fails, and puts conda-forge's copy
# of the library's source into target/rust-src.
add_target() {
  rustup target add "$1" && return
  [ -d target/rust-src ] ||
    micromamba create -qy -p "$PWD/target/rust-src" -c conda-forge --no-deps "rust-src=$(rustc -V | cut -d' ' -f2)"
  return 1
}

# Runs a cargo command for a target, whose standard library may have to be built.
cargo_for() {
  local target=$1 command=$2
  shift 2
  if add_target "$target"; then
    cargo "$command" --locked --target "$target" "$@"
    return
  fi
  RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$PWD/target/rust-src/lib/rustlib/src/rust/library \
    cargo "$command" -Zbuild-std --locked --target "$target" "$@"
}
