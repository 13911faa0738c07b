# Installs packages from conda-forge, with whichever client the user has.

# Prints the client's path. One that a shell's profile sets up is a function, and names its program
# in a variable.
find_conda() {
  local program
  for program in micromamba "${MAMBA_EXE:-}" mamba conda "${CONDA_EXE:-}"; do
    type -P "$program" && return
  done
  return 1
}

# conda_install PREFIX PACKAGE...: returns 1 if something is missing and there is no client, and
# exits if the client fails. The prefix's record of what was asked for saves asking again.
conda_install() {
  local prefix=$1 record=$1/hipify-packages.txt client action=create package known=() missing=()
  shift
  if [ -e "$record" ]; then
    action=install
    mapfile -t known <"$record"
  fi
  for package; do [[ " ${known[*]} " = *" $package "* ]] || missing+=("$package"); done
  [ ${#missing[@]} -gt 0 ] || return 0
  client=$(find_conda) || return 1
  echo "installing in $prefix, from conda-forge: ${missing[*]}" >&2
  # Without a record, the folder is what an interrupted run left.
  [ $action = install ] || rm -rf "$prefix"
  "$client" $action -y -q -p "$prefix" --override-channels -c conda-forge "${known[@]}" "${missing[@]}" >&2 || exit
  printf '%s\n' "${missing[@]}" >>"$record"
}
