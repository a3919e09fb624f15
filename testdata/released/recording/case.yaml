version: 1
policy: "gatekeeper-exemptions"
about: "A recorded UPDATE of a Namespace."
context: [context.json]
checks:
  - input: review.json
    verdict: deny
    codes: ["label-without-flag"]
