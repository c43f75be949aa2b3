models:
  default:
    base_url: ${OPENAI_BASE_URL:-}
    api_key: ${OPENAI_API_KEY:-}
    model: ${OPENAI_MODEL:-gpt-4.1-mini}

tools:
  coupons.get:
    kind: http
    method: GET
    url: ${MAILER_URL:-http://127.0.0.1:7410}/coupons/{code}
    effect: read
  # Irreversible, since no effect is stated. The mailer remembers each Idempotency-Key, so a retry is safe.
  campaigns.send:
    kind: http
    url: ${MAILER_URL:-http://127.0.0.1:7410}/campaigns
    idempotent: true
