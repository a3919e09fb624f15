# Publishes a version tag to the registry that the repository's settings name.
# docs/publishing.md lists the variable and the secrets.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency: release

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  release:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: write # the release and its files
      id-token: write # keyless signing
      packages: write # GitHub's own registry, if that is the one
    env:
      REGISTRY: ${{ vars.REGISTRY }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - uses: sigstore/cosign-installer@6f9f17788090df1f26f669e9d70d6ae9567deba6 # v4.1.2

      - name: Check the tag and the registry
        run: |
          : "${REGISTRY:?set the repository variable REGISTRY to a host and a prefix}"
          version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "The tag is $GITHUB_REF_NAME, but Cargo.toml says $version." >&2
            exit 1
          fi

      - name: Build
        run: |
          ./just package
          docker build --file Containerfile --tag "$REGISTRY/pitfall:$GITHUB_REF_NAME" .
          PATH=$(scripts/tools helm):$PATH
          helm package artifacts/chart --destination "$RUNNER_TEMP/release"

      - name: Log in
        env:
          LOGIN: ${{ secrets.REGISTRY_USER || github.actor }}
          # GitHub's token goes to GitHub's registry alone.
          PASSWORD: ${{ secrets.REGISTRY_PASSWORD || (startsWith(vars.REGISTRY, 'ghcr.io/') && github.token) || '' }}
        run: docker login "${REGISTRY%%/*}" --username "$LOGIN" --password-stdin <<<"$PASSWORD"

      - name: Publish
        shell: bash
        run: |
          image=$REGISTRY/pitfall:$GITHUB_REF_NAME
          digests=$RUNNER_TEMP/release/digests.txt
          target/release/pitfall publish "$REGISTRY" | awk '{ print $2 }' | tee "$digests"
          docker push "$image"
          docker inspect --format '{{ index .RepoDigests 0 }}' "$image" | tee --append "$digests"
          tar -czf "$RUNNER_TEMP/release/pitfall-$GITHUB_REF_NAME-manifests.tar.gz" -C artifacts published

      - name: Sign
        run: |
          while read -r reference; do
            # Kubewarden reads only the first format, and cosign 3 looks for the second.
            cosign sign --yes --new-bundle-format=false --use-signing-config=false "$reference"
            cosign sign --yes "$reference"
          done <"$RUNNER_TEMP/release/digests.txt"

      - name: Create the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/* "$RUNNER_TEMP"/release/*
