models:
  default:
    base_url: ${OPENAI_BASE_URL:-}
    api_key: ${OPENAI_API_KEY:-}
    model: ${OPENAI_MODEL:-gpt-4.1-mini}

tools:
  orders.get:
    kind: http
    method: GET
    url: ${LEDGER_URL:-http://127.0.0.1:7440}/orders/{order_id}
    effect: read
  # The ledger remembers each Idempotency-Key, so a payment whose answer is lost can be sent again.
  payments.send:
    kind: http
    url: ${LEDGER_URL:-http://127.0.0.1:7440}/payments
    effect: irreversible
    idempotent: true
  # Not idempotent: if its answer is lost, a person finds out whether it went.
  remittances.send:
    kind: http
    url: ${LEDGER_URL:-http://127.0.0.1:7440}/remittances
    effect: irreversible
