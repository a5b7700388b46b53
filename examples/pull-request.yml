# Copy this to .github/workflows. Write the judge's git address for JUDGE below.
# It stands in this file because a pull request from a fork gets no repository variables.
name: judge
on: pull_request
permissions:
  contents: read
jobs:
  judge:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2
          persist-credentials: false
      - run: cargo install --locked --git "$JUDGE"
        env:
          JUDGE: WRITE-THE-GIT-ADDRESS-HERE
      - name: Judge the changed solutions
        run: |
          git diff -z --name-only --diff-filter=d HEAD^ -- solutions ':!*.md' ':!*/.*' |
            xargs -0 -r judge2048 judge --format markdown -- >>"$GITHUB_STEP_SUMMARY"
