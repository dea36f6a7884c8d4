#!/bin/sh
# Prints the path of an emcc of the version in emsdk-version.txt. If PATH has none, installs one
# into the user's cache folder first: with conda if that works, or else with emsdk.
set -eu

version=$(cat "$(dirname "$0")/../emsdk-version.txt")
cache="${XDG_CACHE_HOME:-$HOME/.cache}/vue-template-wasm"
conda_prefix="$cache/emscripten-$version"
conda_emcc="$conda_prefix/bin/emcc"
emsdk_folder="$cache/emsdk-$version"
emsdk_emcc="$emsdk_folder/upstream/emscripten/emcc"

# emcc is there long before an install is finished, so these look for what each tool writes last.
print_finished_install() {
  if [ -x "$conda_emcc" ] && grep -qs "^+.*emscripten-$version-" "$conda_prefix/conda-meta/history"; then
    echo "$conda_emcc"
  elif [ -x "$emsdk_emcc" ] && grep -qs LLVM_ROOT "$emsdk_folder/.emscripten"; then
    echo "$emsdk_emcc"
  else
    return 1
  fi
}

install_with_conda() {
  rm -rf "$conda_prefix"
  for conda in micromamba conda; do
    command -v "$conda" >/dev/null || continue
    "$conda" create -q -y -p "$conda_prefix" --override-channels -c conda-forge \
      "emscripten=$version" && return
    echo "$conda could not install Emscripten."
    rm -rf "$conda_prefix"
  done
  return 1
}

# emsdk has a tag for each Emscripten release. Its later versions need a newer Python.
install_with_emsdk() {
  echo "Using emsdk, which needs git and Python 3."
  rm -rf "$emsdk_folder"
  git -c advice.detachedHead=false clone --depth 1 --branch "$version" \
    https://github.com/emscripten-core/emsdk.git "$emsdk_folder" &&
    "$emsdk_folder/emsdk" install "$version" &&
    "$emsdk_folder/emsdk" activate "$version"
}

if emcc --version 2>/dev/null | head -n 1 | grep -qwF "$version"; then
  command -v emcc
  exit
fi
print_finished_install && exit

# Another clone's install in progress must not be taken for an interrupted one. macOS has no flock.
mkdir -p "$cache"
exec 9>"$cache/emscripten.lock"
if command -v flock >/dev/null; then flock 9; fi
print_finished_install && exit

echo "Installing Emscripten $version into $cache (about 2 GB)" >&2
if install_with_conda >&2 || install_with_emsdk >&2; then print_finished_install && exit; fi
echo "Emscripten could not be installed. Run make again, or put emcc $version on PATH." >&2
exit 1
