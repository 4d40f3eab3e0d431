name: Checks

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, ubuntu-22.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq xvfb xdotool libgl1 libegl1 libfontconfig1 libdbus-1-3 libxkbcommon0 libgssapi-krb5-2 \
            libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0
      - run: pip install ".[dev]"
      - run: pytest -q -n auto
      - run: pyinstaller samoloty.spec
      - name: Try the portable build
        run: pytest -q tests/test_real_window.py tests/irim/web/test_host.py
        env:
          SAMOLOTY_PROGRAM: ${{ github.workspace }}/dist/samoloty/samoloty
      # An uploaded folder would lose its links and the programs' permission to run.
      - name: Pack it
        working-directory: dist
        run: |
          case "$RUNNER_OS" in
            Windows) python -m zipfile -c samoloty-windows.zip samoloty ;;
            macOS) ditto -c -k --keepParent Samoloty.app samoloty-macos.zip ;;
            Linux) tar czf samoloty-linux.tar.gz samoloty ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: samoloty-${{ runner.os }}
          path: dist/samoloty-*
          if-no-files-found: error
