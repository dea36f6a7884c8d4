#!/bin/sh
# Makes sure that clang and its sanitizer libraries are there. As root on Debian, installs them.
set -eu

is_ready() {
  # clang names a library by its full path only if it has it.
  for name in "libclang_rt.asan-$(uname -m).a" libclang_rt.asan.a libclang_rt.asan_osx_dynamic.dylib; do
    [ -f "$(clang -print-file-name="$name" 2>/dev/null)" ] && return
  done
  return 1
}

is_ready && exit
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  apt-get update -qq >&2
  apt-get install -qq -y -o DPkg::Lock::Timeout=300 clang libclang-rt-dev >&2
fi
is_ready && exit
echo "The native tests need clang and its sanitizers. On Debian: apt install clang libclang-rt-dev" >&2
exit 1
