# UNTRIED: actionlint passes this file, but it has never run. docs/systems.md says what has been tried.
name: Windows and macOS

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-2022
            triplet: x64-mingw-static
            qt-arch: win64_mingw
            qt-tools: tools_mingw1310
          - os: macos-15
            triplet: arm64-osx
            qt-arch: clang_64
            qt-tools: ""
    runs-on: ${{ matrix.os }}
    timeout-minutes: 180
    defaults:
      run:
        shell: bash
    env:
      TRIPLET: ${{ matrix.triplet }}
      # std::to_chars for a double needs it.
      MACOSX_DEPLOYMENT_TARGET: "14.0"
    steps:
      - uses: actions/checkout@v4

      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
          arch: ${{ matrix.qt-arch }}
          modules: qtimageformats
          tools: ${{ matrix.qt-tools }}

      - name: Install tools on Windows
        if: runner.os == 'Windows'
        run: choco install --no-progress ninja nsis pkgconfiglite

      - name: Install tools on macOS
        if: runner.os == 'macOS'
        run: brew install ninja pkgconf poppler

      - name: Install the libraries
        run: >
          "$VCPKG_INSTALLATION_ROOT/vcpkg" install --triplet "$TRIPLET" --host-triplet "$TRIPLET"
          boost-{algorithm,container,describe,geometry,graph,multiprecision,serialization}
          cli11 gtest nlohmann-json pcg rapidcheck sqlitecpp tomlplusplus utf8proc zstd

      - name: Build
        run: |
          cmake -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON -DLONESTAR_TESTS=ON \
            --toolchain "$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake" \
            -DVCPKG_TARGET_TRIPLET="$TRIPLET" -DVCPKG_HOST_TRIPLET="$TRIPLET"
          cmake --build build

      - name: Test
        run: ctest --test-dir build --output-on-failure --parallel 3

      - name: Package for Windows
        if: runner.os == 'Windows'
        run: PATH="$PATH:/c/Program Files (x86)/NSIS" cpack --config build/CPackConfig.cmake -B package

      - name: Package for macOS
        if: runner.os == 'macOS'
        run: |
          cmake --install build --prefix package
          mv package/lonestar.app "package/Lone Star Companion.app"
          macdeployqt "package/Lone Star Companion.app" -codesign=- -dmg

      - uses: actions/upload-artifact@v4
        with:
          name: lonestar-${{ runner.os }}
          path: |
            package/*.exe
            package/*.zip
            package/*.dmg
