# Installs packages with apt. A package whose name ends in "?" is left out where apt lacks it.

# Sets `missing` to those of the packages that are not installed.
apt_find_missing() {
  local package name installed
  installed=" $(dpkg-query -Wf '${Package}=${db:Status-Status} ' "${@%\?}" 2>/dev/null)" || true
  missing=()
  for package; do
    name=${package%\?}
    [[ $installed != *" $name=installed "* ]] || continue
    if [ "$name" = "$package" ] || apt-get install --simulate "$name" &>/dev/null; then missing+=("$name"); fi
  done
}

# apt_can_supply PACKAGE...: prepares for apt_install, or fails and sets `apt_problem` to the reason.
apt_can_supply() {
  local errors
  apt_problem="this system has no apt"
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 1
  apt_find_missing "$@"
  [ ${#missing[@]} -gt 0 ] || return 0
  sudo=()
  if [ "$(id -u)" != 0 ]; then
    sudo=(sudo)
    apt_problem="apt needs root or sudo to install ${missing[*]}"
    command -v sudo >/dev/null && sudo true || return 1
  fi
  # One source that fails need not be one that has these packages.
  "${sudo[@]}" apt-get update -qq >&2 || true
  apt_find_missing "$@"
  errors=$(apt-get install --simulate -qq --no-install-recommends "${missing[@]}" 2>&1 >/dev/null) && return
  apt_problem="apt cannot supply the packages (${errors%%$'\n'*})"
  return 1
}

apt_install() {
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "dev: installing ${missing[*]}" >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
