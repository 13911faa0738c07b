# use_private_apt FOLDER deb|deb-src SUITE: sets `apt` to an apt-get, and `apt_options` to its
# options, that knows one suite of Debian and keeps its state in FOLDER. The mirror comes from the
# system's apt sources; apt checks signatures and hashes.
use_private_apt() {
  local folder=$1 mirror
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
  [ -n "$mirror" ] || { echo "apt knows no Debian mirror; run apt-get update" >&2; exit 1; }
  mkdir -p "$folder"/{lists/partial,cache/archives/partial,none}
  echo "$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $3 main" >"$folder/list"
  # Nothing is installed, so the signed index of a mirror that lags serves as well as today's.
  apt_options=(-oDir::Etc::SourceList="$folder/list" -oDir::Etc::SourceParts="$folder/none"
    -oDir::State::Lists="$folder/lists" -oDir::State::status=/dev/null -oDir::Cache="$folder/cache"
    -oDir::Cache::pkgcache=pkgcache.bin -oAcquire::Languages=none
    -oAcquire::Check-Valid-Until=false -oAPT::Sandbox::User="$(id -un)")
  apt=(apt-get -qq "${apt_options[@]}")
}
