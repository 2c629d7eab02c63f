name: Nightly hunts

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency: nightly

jobs:
  hunt:
    runs-on: ubuntu-latest
    timeout-minutes: 300
    container: debian:12
    steps:
      - name: Install git
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - name: Go on from last night
        uses: actions/cache/restore@v4
        with:
          path: build/hunts
          key: hunts-${{ github.run_id }}
          restore-keys: hunts-
      - run: ci/nightly 10m
      - name: Keep the state
        if: ${{ !cancelled() }}
        uses: actions/cache/save@v4
        with:
          path: build/hunts
          key: hunts-${{ github.run_id }}
      - name: Publish the summary
        if: ${{ !cancelled() && hashFiles('build/nightly/hunts.md') != '' }}
        run: cat build/nightly/hunts.md >>"$GITHUB_STEP_SUMMARY"
      - name: Keep the reports
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: hunts
          path: build/nightly
