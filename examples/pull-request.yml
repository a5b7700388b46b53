# Copy this to .github/workflows. Set the repository variable JUDGE2048_GIT to the judge's git address.
name: judge
on: pull_request
permissions:
  contents: read
jobs:
  judge:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
          persist-credentials: false
      - run: cargo install --locked --git "$JUDGE"
        env:
          JUDGE: ${{ vars.JUDGE2048_GIT }}
      - name: Judge the changed solutions
        run: |
          git diff -z --name-only --diff-filter=d HEAD^ -- solutions ':!*.md' ':!*/.*' |
            xargs -0 -r judge2048 judge --format markdown -- >>"$GITHUB_STEP_SUMMARY"
