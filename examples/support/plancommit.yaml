models:
  # With neither OPENAI_API_KEY nor OPENAI_BASE_URL set, the built-in matcher plans instead.
  default:
    base_url: ${OPENAI_BASE_URL:-}
    api_key: ${OPENAI_API_KEY:-}
    model: ${OPENAI_MODEL:-gpt-4.1-mini}

tools:
  orders.get:
    kind: http
    method: GET
    url: ${SHOP_URL:-http://127.0.0.1:4100}/orders/{order_id}
    effect: read
  payments.refund:
    kind: http
    url: ${SHOP_URL:-http://127.0.0.1:4100}/refunds
    effect: irreversible
    idempotent: true # The shop honours Idempotency-Key, so a lost answer is safe to retry.
