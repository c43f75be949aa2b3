models:
  default: { base_url: "${MODEL_URL}", api_key: unused, model: scripted }

tools:
  orders.get: { kind: http, method: GET, url: "${SHOP_URL}/orders/{order_id}", effect: read }
  refund: { kind: http, url: "${SHOP_URL}/refund", effect: irreversible, idempotent: true }
  mail: { kind: http, url: "${SHOP_URL}/mail", effect: irreversible }
  hold: { kind: http, url: "${SHOP_URL}/hold", effect: reversible, idempotent: true }
  release: { kind: http, url: "${SHOP_URL}/release", effect: reversible }
  ship: { kind: http, url: "${SHOP_URL}/ship", effect: reversible, idempotent: true }
