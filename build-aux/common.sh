# shellcheck shell=bash
# Sourced by the scripts that build Outflank, from the top of the tree.

build_dir=${OUTFLANK_BUILD_DIR-_build}

# Debian's and Ubuntu's names.
build_packages=(
  adwaita-icon-theme
  dconf-gsettings-backend
  gcc
  gettext
  libadwaita-1-dev
  libarchive-dev
  libc6-dev
  libgtk-4-dev
  libjson-glib-dev
  librsvg2-common
  libsqlite3-dev
  libxml2-utils
  meson
  ninja-build
  pkg-config
)
test_packages=(
  appstream
  at-spi2-core
  dbus
  desktop-file-utils
  fonts-cantarell
  libglib2.0-bin
  libsimde-dev
  openbox
  python3-gi
  python3-pyatspi
  shared-mime-info
  weston
  wl-clipboard
  xdotool
  xvfb
)

# Where there is no apt, it names the packages once, and Meson says which is missing.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    [ -f "$build_dir/build.ninja" ] || echo "Outflank needs your system's equivalents of: $*" >&2
    return
  fi

  local package missing=() as_root=()
  for package; do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -qx installed || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  # One unreachable source need not stop the rest.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends "${missing[@]}"
}

# Takes Meson options.
configure() {
  if [ ! -f "$build_dir/build.ninja" ]; then
    meson setup "$build_dir" "$@"
  elif [ $# -gt 0 ]; then
    meson configure "$build_dir" "$@"
  fi
}
