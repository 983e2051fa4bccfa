# A tag such as v0.1.0 publishes the images for amd64 and arm64, both charts and the command.
#
# It needs the variables REGISTRY, such as registry.example.com/hpc, and REGISTRY_USER, and the secret
# REGISTRY_PASSWORD.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
env:
  REGISTRY: ${{ vars.REGISTRY }}

jobs:
  build:
    strategy:
      matrix:
        include:
          - {architecture: amd64, runner: ubuntu-24.04}
          - {architecture: arm64, runner: ubuntu-24.04-arm}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup update stable
      - name: Check that the tag names the workspace's version
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: sudo -E env "PATH=$PATH" cargo xtask dist --registry "$REGISTRY" --slurm 26.05
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.architecture }}
          path: target/dist

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup update stable
      - uses: actions/download-artifact@v4
        with:
          path: dist
      - name: Push the images and the charts
        env:
          REGISTRY_USER: ${{ vars.REGISTRY_USER }}
          REGISTRY_PASSWORD: ${{ secrets.REGISTRY_PASSWORD }}
        run: |
          export REGISTRY_AUTH_FILE="$RUNNER_TEMP/auth.json" HELM_REGISTRY_CONFIG="$RUNNER_TEMP/auth.json"
          buildah login --username "$REGISTRY_USER" --password-stdin "${REGISTRY%%/*}" <<< "$REGISTRY_PASSWORD"
          sudo -E env "PATH=$PATH" cargo xtask publish dist/amd64 dist/arm64
      - name: Attach the command, the charts and the manifest to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          mkdir files
          cp dist/amd64/{*.tgz,install.yaml,LICENSE} files
          for architecture in amd64 arm64; do
            cp "dist/$architecture/slurmyard" "files/slurmyard-linux-$architecture"
          done
          (cd files && sha256sum -- * > SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" files/* --verify-tag --notes-file CHANGELOG.md
