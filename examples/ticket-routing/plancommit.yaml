# With none of these variables set, the built-in matcher plans.
models:
  default:
    base_url: ${OPENAI_BASE_URL:-}
    api_key: ${OPENAI_API_KEY:-}
    model: ${OPENAI_MODEL:-gpt-4.1-mini}

# The functions of helpdesk.ts.
tools:
  tickets.open:
    kind: grpc
    url: ${HELPDESK_URL:-http://127.0.0.1:7420}
    effect: reversible
    idempotent: true
  tickets.find:
    kind: grpc
    url: ${HELPDESK_URL:-http://127.0.0.1:7420}
    effect: read
