# Paths are from the root of the checkout, where `npm run api` runs.
version: v2
inputs:
  - directory: proto
  - directory: node_modules/grpc-health-check/proto
plugins:
  - local: protoc-gen-es
    out: libs/api/src/gen
    opt: [target=ts, import_extension=ts, erasable_syntax=true]
