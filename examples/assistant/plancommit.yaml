models:
  default:
    base_url: ${OPENAI_BASE_URL:-}
    api_key: ${OPENAI_API_KEY:-}
    model: ${OPENAI_MODEL:-gpt-4.1-mini}

# The functions of backend.ts.
tools:
  todos.list: &read
    kind: grpc
    url: &backend ${BACKEND_URL:-http://127.0.0.1:7430}
    effect: read
  orders.list: *read
  orders.get: *read
  todos.add: &change
    kind: grpc
    url: *backend
    effect: reversible
    idempotent: true
  todos.finish: *change
  orders.redirect: *change
  orders.cancel:
    kind: grpc
    url: *backend
    effect: irreversible
    idempotent: true
