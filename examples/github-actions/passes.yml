# Copy to .github/workflows/. It records the passes of the main branch in four shards, and saves them as one cache.
# copilot-setup-steps.yml restores that cache. docs/affected.md says whom it trusts and what it reveals.
name: passes
on:
  push:
    branches: [main]
  # A pass lasts 24 hours.
  schedule:
    - cron: "17 */12 * * *"
permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      # Passes serve only the same version of Node.
      - uses: actions/setup-node@v4
        with:
          node-version-file: .node-version
      - run: npm ci
      - run: npx testwire run --affected --shard="$SHARD/$SHARDS"
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
      # A red shard has passes too.
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: passes-${{ matrix.shard }}
          path: .testwire/passes
          include-hidden-files: true
          retention-days: 1

  save:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: passes-*
          path: .testwire/passes
          merge-multiple: true
      - uses: actions/cache/save@v4
        with:
          path: .testwire/passes
          key: testwire-passes-${{ github.run_id }}-${{ github.run_attempt }}
