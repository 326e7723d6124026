# Sourced by the other scripts. Moves to the project's root and defines `need` and `build`.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "error: $*"
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

# Looks for what a Debian package provides, so that a copy from elsewhere counts too.
is_present() {
    case $1 in
    gcc) has "${CC:-cc}" ;;
    libc6-dev) "${CC:-cc}" -E - <<<'#include <stdio.h>' ;;
    libmicrohttpd-dev | libcjson-dev | check) pkg-config --exists "${1%-dev}" ;;
    nodejs) has node ;;
    default-jdk-headless) javac -version ;;
    *) has "$1" || [[ $(dpkg-query -W -f '${db:Status-Status}' "$1") == installed ]] ;;
    esac &>/dev/null
}

# One unreachable source fails the update, though the others may have all that is needed.
update_package_lists() {
    [[ -v TEENSHARK_LISTS_UPDATED ]] && return
    export TEENSHARK_LISTS_UPDATED=1
    as_root apt-get update -qq || say "Going on with the package lists that there are"
}

# need PACKAGE...: installs the missing ones on Debian and Ubuntu, and lists them elsewhere.
need() {
    local package missing=()
    for package; do
        is_present "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    has apt-get || die "install these first (the names are Debian's): ${missing[*]}"
    ((EUID == 0)) || has sudo || die "there is no sudo. As root: apt-get install ${missing[*]}"
    say "Installing ${missing[*]}"
    update_package_lists
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends --no-remove -oDPkg::Lock::Timeout=600 \
        "${missing[@]}" >/dev/null
}

# need_unpacked PACKAGE PROGRAM: puts a program on PATH whose package, if installed, would start a
# public server.
need_unpacked() {
    PATH+=:$PWD/build/$1/usr/bin:$PWD/build/$1/usr/sbin
    has "$2" && return
    has apt-get || die "this needs $2 on PATH"
    update_package_lists
    mkdir -p "build/$1"
    (cd "build/$1" && apt-get download -qq "$1" && dpkg -x "$1"_*.deb .)
}

need_product_tools() {
    need gcc libc6-dev make cmake pkg-config libmicrohttpd-dev libcjson-dev "$@"
}

need_node_packages() {
    need nodejs
    local version oldest=v18.19.0
    version=$(node --version)
    printf '%s\n' "$oldest" "$version" | sort --version-sort --check=quiet ||
        die "the tests need Node $oldest or later on PATH, and $(command -v node) is $version"
    need npm
    # npm writes this file last, so an interrupted installation is done again.
    if [[ ! tests/node_modules/.package-lock.json -nt tests/package-lock.json ]]; then
        say "Installing the npm packages of tests/package.json in tests/node_modules"
        npm ci --prefix tests --ignore-scripts --no-audit --no-fund --loglevel error
    fi
}

need_test_tools() {
    need_product_tools check curl g++ git python3
    need_node_packages
}

# [target=TARGET] build FOLDER [CMAKE_OPTION...]
build() {
    say "Building in $1/"
    cmake -S . -B "$@" -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF >/dev/null &&
        cmake --build "$1" --parallel "$(nproc)" --target "${target:-all}"
}

# The sanitizers crash at random where the kernel randomises addresses by more than 28 bits.
without_random_addresses() {
    if setarch --addr-no-randomize true 2>/dev/null; then
        setarch --addr-no-randomize "$@"
    else
        "$@"
    fi
}
