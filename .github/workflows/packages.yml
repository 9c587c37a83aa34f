name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        kind: [deb, tar, windows, wheel]
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # The system that builds sets the oldest glibc that runs. The tests need mounts of their own.
    container:
      image: debian:12
      options: --privileged
    steps:
      - name: Install Python and Git
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends \
            bzip2 ca-certificates git libpython3.11 python3 python3-venv
      - uses: actions/checkout@v6
      - name: Trust the checkout, which belongs to the runner's user
        run: git config --global --add safe.directory '*'
      - name: Check that the tag names the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import spider_qt; print(spider_qt.__version__)')"
      - name: Install micromamba, which fetches Python 3.13 and Python for Windows
        if: matrix.kind == 'windows' || matrix.kind == 'wheel'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: python3 packaging/build.py ${{ matrix.kind }}
      - run: python3 packaging/verify.py ${{ matrix.kind }}
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.kind }}
          path: dist/
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.kind }}
          path: build/screenshots/

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- spider* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes -- spider* SHA256SUMS
