# shellcheck shell=bash
# What run, test and the CI script share. Source it from the project's root.

build_packages=(g++ cmake ninja-build ccache pkg-config
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins libqt6sql6-sqlite libgl-dev fonts-dejavu-core
    qt6-translations-l10n librsvg2-bin
    libopencv-imgproc-dev libtbb-dev libvips-dev libtiff-dev libpng-dev libjpeg-dev libexif-dev librsvg2-dev libcairo2-dev
    libdnnl-dev libhwy-dev libqcustomplot-dev libcli11-dev)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev python3-networkx python3-igraph python3-pandas
    poppler-utils locales zlib1g-dev)
# shellcheck disable=SC2034 # The scripts that source this use it.
packaging_packages=(dpkg-dev file lintian desktop-file-utils appstream)

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so install the counterparts of these packages yourself: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed" ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

build_programs() {
    install_missing "${build_packages[@]}"
    cmake --preset release --log-level=WARNING
    cmake --build build --parallel "$(nproc)" --target nervure nervure-cli
}

build_everything() {
    install_missing "${build_packages[@]}" "${test_packages[@]}"
    cmake --preset test --log-level=WARNING
    cmake --build build --parallel "$(nproc)"
}
