#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -eu
cd "$(dirname "$0")"
export DEBIAN_FRONTEND=noninteractive

apt-get update
apt-get install -y python3-venv swi-prolog-nox
if ! swipl -g 'current_prolog_flag(version, V), V >= 90004' -t halt 2>/dev/null; then
    apt-get install -y software-properties-common
    add-apt-repository -y ppa:swi-prolog/stable
    apt-get install -y swi-prolog-nox
fi

if python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    python3 -m venv venv
else
    python3 -m venv tools
    tools/bin/pip install uv
    tools/bin/uv venv --seed --python 3.12 venv
fi
venv/bin/pip install --only-binary z3-solver -r requirements.txt
