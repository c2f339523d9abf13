# A tag such as v0.2.0 makes a draft release with a download for each system.
name: Release
on:
  push:
    tags: ["v*"]
jobs:
  build:
    strategy:
      matrix:
        include:
          # A binary needs the glibc that it was built against, so the container keeps that at 2.35.
          - { runner: ubuntu-latest, container: "ubuntu:22.04", name: linux-x64, target: x86_64-unknown-linux-gnu }
          - { runner: macos-latest, name: macos-arm64, target: aarch64-apple-darwin }
          - { runner: macos-latest, name: macos-x64, target: x86_64-apple-darwin }
          - { runner: windows-latest, name: windows-x64, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run: { shell: bash }
    env:
      NAME: teai-${{ matrix.name }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - if: matrix.container
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends build-essential ca-certificates curl
          curl --proto '=https' -fsS https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add ${{ matrix.target }}
      - run: cargo install --locked --profile dist --path . --target ${{ matrix.target }} --root built
      - run: |
          mv built/bin "$NAME"
          cp README.md LICENSE-* "$NAME"
          if [ "$RUNNER_OS" = Linux ]; then cp docs/hosting/start-teai.sh "$NAME"; fi
          mkdir out
          if [ "$RUNNER_OS" = Windows ]; then 7z a "out/$NAME.zip" "$NAME"; else tar czf "out/$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: out
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions: { contents: write }
    steps:
      - uses: actions/download-artifact@v4
        with: { merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes teai-*
        env:
          GH_TOKEN: ${{ github.token }}
