# shellcheck shell=sh
# The set-up that ./echoes and ./check share. They set $root and call set_up.
# It speaks only on stderr and never reads stdin: both belong to the game.

venv="${root:?}/.venv"
python="$venv/bin/python"
notes="$venv/echoes-setup"      # what was installed, and where the checkout was then
private_prolog="$root/.swipl"   # used only where SWI-Prolog cannot be installed system-wide

# set_up play|check
set_up() {
    purpose=$1
    prolog_ready && packages_ready && tools_ready && return
    (
        packages_ready || require_writable_venv
        wait_for_other_set_ups
        prolog_ready || install_prolog
        packages_ready || install_packages
        tools_ready || install_tools
    ) 9<"$root/pyproject.toml" </dev/null >&2
}

# The lab's second engine is large, so it is installed when it is first asked for.
set_up_fast_downward() {
    fast_downward_ready && return
    (
        require_writable_venv
        wait_for_other_set_ups
        fast_downward_ready || install_fast_downward
    ) 9<"$root/pyproject.toml" </dev/null >&2
}

say() { printf 'echoes: %s\n' "$*"; }
give_up() { say "$@"; exit 2; }
have() { command -v "$1" >/dev/null 2>&1; }
names_this_checkout() { [ -f "$1" ] && IFS= read -r place <"$1" && [ "$place" = "$root" ]; }

require_writable() {
    [ -w "$1" ] || give_up "Set-up cannot write to $1. Run it once as that folder's owner, or use a clone of your own."
}

# The lock is on descriptor 9, so it ends with the set-up, however that ends.
wait_for_other_set_ups() {
    if have flock; then
        flock -n 9 || { say "Waiting for another set-up to finish."; flock 9; }
    elif have perl; then
        perl -e 'flock(STDIN, 2)' <&9
    fi
}


# System packages

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

can_use_apt() {
    have apt-get || return 1
    [ "$(id -u)" = 0 ] && return
    have sudo && { sudo -n true 2>/dev/null || [ -t 2 ]; }
}

apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@" >/dev/null
}

apt_install() {
    can_use_apt || return 1
    say "Installing with apt, as root: $*"
    apt_get update || true  # one dead source should not stop the rest
    apt_get install -y --no-install-recommends "$@"
}

brew_install() {
    have brew || return 1
    say "Installing with Homebrew: $*"
    brew install "$@"
}


# SWI-Prolog

prolog_ready() {
    if [ -e "$private_prolog" ]; then
        names_this_checkout "$private_prolog/checkout" && good_prolog "$private_prolog/bin/swipl"
    else
        good_prolog swipl
    fi
}

good_prolog() {
    "$1" -f none -g 'current_prolog_flag(version, V), V >= 90004, exists_source(library(process))' \
        -t halt </dev/null >/dev/null 2>&1
}

install_prolog() {
    [ ! -e "$private_prolog" ] || require_writable "$private_prolog"
    rm -rf "$private_prolog"  # half installed, or installed for another folder
    prolog_ready && return
    say "The game needs SWI-Prolog 9.0.4 or newer."
    apt_install swi-prolog-nox && prolog_ready && return
    brew_install swi-prolog && prolog_ready && return
    conda_install_prolog && prolog_ready && return
    give_up "Could not install SWI-Prolog 9.0.4 or newer. Install it with one of these, then try again:
  sudo apt install swi-prolog-nox          (Debian 12, Ubuntu 24.04 or newer)
  brew install swi-prolog                  (macOS)
  conda install -c conda-forge swi-prolog  (needs no root)
or from https://www.swi-prolog.org/download/stable"
}

conda_install_prolog() {
    for conda in micromamba mamba conda; do
        { have "$conda" && [ -w "$root" ]; } || continue
        say "Installing SWI-Prolog from conda-forge with $conda. It will be $private_prolog/bin/swipl"
        "$conda" create -y -q -p "$private_prolog" --override-channels -c conda-forge swi-prolog &&
            printf '%s\n' "$root" >"$private_prolog/checkout" && return
        rm -rf "$private_prolog"
    done
    return 1
}


# Python

packages_ready() {
    [ -x "$python" ] && names_this_checkout "$notes/checkout" &&
        cmp -s "$root/pyproject.toml" "$notes/$purpose.toml"
}

require_writable_venv() {
    [ ! -e "$venv" ] || require_writable "$venv"
    [ -w "$root" ] || venv_usable || require_writable "$root"
}

install_packages() {
    venv_usable || create_venv
    mkdir -p "$notes"
    printf '%s\n' "$root" >"$notes/checkout"
    repair=""
    [ ! -e "$notes/unfinished" ] || repair=--force-reinstall  # a package may be half written
    : >"$notes/unfinished"
    if [ "$purpose" = check ]; then target=".[dev]"; else target="."; fi
    say "Installing Python packages into $venv. This happens once, and may take a minute."
    # Where the newest Z3 has no wheel, take an older: building it is slow, and needs a compiler.
    if ! (cd "$root" && pip_install ${repair:+"$repair"} --only-binary z3-solver -e "$target"); then
        give_up "Could not install the Python packages. Check the network, then try again."
    fi
    "$python" -m compileall -q "$root/bridge" >/dev/null || true
    cp "$root/pyproject.toml" "$notes/play.toml"
    cp "$root/pyproject.toml" "$notes/$purpose.toml"
    rm "$notes/unfinished"
}

fast_downward_ready() {
    cmp -s "$root/pyproject.toml" "$notes/fast-downward.toml" ||
        cmp -s "$root/pyproject.toml" "$notes/check.toml"
}

install_fast_downward() {
    say "Installing Fast Downward (GPL, a download of 61 MB) into $venv. This happens once."
    (cd "$root" && pip_install --only-binary z3-solver --only-binary up-fast-downward -e ".[fast-downward]") ||
        give_up "Could not install Fast Downward. Check the network; it has no wheel for ARM Linux."
    cp "$root/pyproject.toml" "$notes/fast-downward.toml"
}

# A virtual environment cannot be moved: its scripts name its old place.
venv_usable() {
    { [ ! -e "$notes/checkout" ] || names_this_checkout "$notes/checkout"; } &&
        good_python "$python" && { pip --version || "$python" -m ensurepip; } >/dev/null 2>&1
}

good_python() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }

create_venv() {
    say "Creating $venv"
    try_each_python && return
    apt_install python3 python3-venv && try_each_python && return
    brew_install python && try_each_python && return
    have uv && rm -rf "$venv" && uv venv -q --seed --python '>=3.11' "$venv" && return
    give_up "Python 3.11 or newer is needed, with its venv module. Install it with one of these, then try again:
  sudo apt install python3 python3-venv    (Debian 12, Ubuntu 24.04 or newer)
  brew install python                      (macOS)
or from https://www.python.org/downloads/"
}

try_each_python() {
    for candidate in python3 python3.14 python3.13 python3.12 python3.11 python; do
        rm -rf "$venv"
        good_python "$candidate" && "$candidate" -m venv "$venv" >/dev/null 2>&1 && return
    done
    return 1
}

pip() { "$python" -m pip --disable-pip-version-check "$@"; }

pip_install() {
    pip install -q uv 2>/dev/null && uv_install "$@" && return
    pip install -q "$@"
}

# uv is several times quicker than pip, but has to be told of pip's mirror.
uv_install() (
    mirror=${PIP_INDEX_URL:-$(pip config list | sed -n "s/^[a-z]*\.index-url='\(.*\)'$/\1/p" | tail -n 1)}
    [ -z "$mirror" ] || export UV_DEFAULT_INDEX="${UV_DEFAULT_INDEX:-$mirror}"
    # A Python that may not cache bytecode would compile its libraries on every start.
    [ -z "${PYTHONDONTWRITEBYTECODE:-}" ] || export UV_COMPILE_BYTECODE=1
    "$python" -m uv pip install -q --python "$python" "$@"
)


# Programs that only the tests need

tools_ready() {
    [ "$purpose" = play ] || { have minisat && find_browser >/dev/null; }
}

# Prints the path of the browser that the tests drive.
find_browser() {
    mac_chrome="Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
    set -- chromium chromium-browser google-chrome google-chrome-stable \
        "/$mac_chrome" "${HOME:-}/$mac_chrome" /Applications/Chromium.app/Contents/MacOS/Chromium
    [ -z "${ECHOES_BROWSER:-}" ] || set -- "$ECHOES_BROWSER"
    for browser; do
        browser=$(command -v "$browser") && [ -f "$browser" ] && [ -x "$browser" ] &&
            printf '%s\n' "$browser" && return
    done
    return 1
}

install_tools() {
    have minisat || apt_install minisat || brew_install minisat || true
    have minisat || give_up "The tests need minisat on PATH. Install it, then try again."
    find_browser >/dev/null && return
    [ -z "${ECHOES_BROWSER:-}" ] || give_up "ECHOES_BROWSER names no program: $ECHOES_BROWSER"
    apt_install chromium || true
    tools_ready || give_up "The tests need Chromium or Google Chrome. Install one, or put its path in ECHOES_BROWSER."
}
