#!/usr/bin/env bash
# Runs a recipe of the Justfile, after installing `just` into .tools/ if it is missing.
set -euo pipefail
cd "$(dirname "$0")"

PATH=$PATH:$PWD/.tools/just-from-source/bin
if ! command -v just >/dev/null; then
  if folder=$(scripts/tools just); then
    PATH=$folder:$PATH
  else
    echo "Building just from source instead." >&2
    cargo install --locked --root .tools/just-from-source just@1.48.1
  fi
fi
exec just "$@"
