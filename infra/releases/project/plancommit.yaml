models:
  default: { base_url: "${MODEL_URL}", model: scripted }

tools:
  orders.get: { kind: http, method: GET, url: "${SHOP_URL}/orders/{id}", effect: read }
  pay: { kind: http, url: "${SHOP_URL}/pay", idempotent: true }
  mail: { kind: http, url: "${SHOP_URL}/mail" }

audit:
  checkpoint_every: 1s
  trusted_keys: ["${RECORDED_KEY:-AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA}"]
