# The exit status that says that this machine has no way to fetch a thing. Tests then skip.
unavailable=77

# Prints the mirror of Debian that the system's apt uses.
debian_mirror() {
  local mirror
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
  # Before the first `apt-get update`, apt knows its sources but not whose they are.
  if [ -z "$mirror" ] && grep -qsx ID=debian /etc/os-release; then
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | sed -n '\|/debian/$|p' | sed -n 1p)
  fi
  echo "$mirror"
}

# use_private_apt FOLDER deb|deb-src SUITE: sets `apt` to an apt-get, and `apt_options` to its
# options, that knows one suite of Debian and keeps its state in FOLDER. apt checks signatures and
# hashes.
use_private_apt() {
  local folder=$1 mirror
  command -v apt-get >/dev/null ||
    { echo "it comes from Debian's packages, and this system has no apt" >&2; exit $unavailable; }
  mirror=${HIPIFY_DEBIAN_MIRROR:-$(debian_mirror)}
  [ -n "$mirror" ] || {
    echo "it comes from Debian's packages; set HIPIFY_DEBIAN_MIRROR to a mirror of Debian" >&2
    exit $unavailable
  }
  mkdir -p "$folder"/{lists/partial,cache/archives/partial,none}
  echo "$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $3 main" >"$folder/list"
  # Nothing is installed, so the signed index of a mirror that lags serves as well as today's.
  apt_options=(-oDir::Etc::SourceList="$folder/list" -oDir::Etc::SourceParts="$folder/none"
    -oDir::State::Lists="$folder/lists" -oDir::State::status=/dev/null -oDir::Cache="$folder/cache"
    -oDir::Cache::pkgcache=pkgcache.bin -oAcquire::Languages=none
    -oAcquire::Check-Valid-Until=false -oAPT::Sandbox::User="$(id -un)")
  apt=(apt-get -qq "${apt_options[@]}")
}
