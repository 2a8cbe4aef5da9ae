# shellcheck shell=bash disable=SC2034
# Shared by the scripts: where the project is, and the Debian packages that each job needs.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(nproc)

# Debian 12's usual Boost is too old. Every other name is the same on Debian 13 and Ubuntu.
boost=libboost-dev
if grep -qsx VERSION_CODENAME=bookworm /etc/os-release; then boost=libboost1.81-dev; fi

build_packages=(g++ cmake ninja-build ccache mold pkgconf qt6-base-dev qt6-svg-dev libgl-dev qt6-qpa-plugins
    qt6-wayland qt6-image-formats-plugins "$boost" libtomlplusplus-dev libsqlitecpp-dev libsqlite3-dev nlohmann-json3-dev
    libcli11-dev libpcg-cpp-dev libutf8proc-dev libzstd-dev)
test_packages=("${build_packages[@]}" libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev poppler-utils)
clang_packages=("${test_packages[@]}" clang-16 libclang-rt-16-dev)

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo. As root, run: $*" >&2
        exit 1
    fi
}

need_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed for you. The packages there are: $*" >&2
        return
    fi
    local missing=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    as_root apt-get update >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" >&2
}

# build PRESET "TARGET..." [CMAKE_OPTION...]. Progress goes to standard error, which leaves standard output to the program.
build() {
    local preset=$1 targets
    read -ra targets <<<"$2"
    shift 2
    if (($#)) || [[ ! -f $root/build/$preset/build.ninja ]]; then
        cmake -S "$root" --preset "$preset" --log-level=WARNING "$@" >/dev/null
    fi
    cmake --build "$root/build/$preset" --parallel "$jobs" --target "${targets[@]}" >&2
}
