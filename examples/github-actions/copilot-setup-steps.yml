# Copy to .github/workflows/. Copilot's cloud agent runs this job before it starts, and its first check is then a short one.
name: copilot-setup-steps
on: workflow_dispatch

jobs:
  copilot-setup-steps:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version-file: .node-version
      - run: npm ci
      # No cache has this exact key, so it takes the newest that passes.yml has saved.
      - uses: actions/cache/restore@v4
        with:
          path: .testwire/passes
          key: testwire-passes-newest
          restore-keys: testwire-passes-
      # This records what the cache lacks, or everything if there is none. A red suite must not stop the agent from starting.
      - run: npx testwire run --affected
        continue-on-error: true
