models:
  default:
    base_url: ${OPENAI_BASE_URL:-}
    api_key: ${OPENAI_API_KEY:-}
    model: ${OPENAI_MODEL:-gpt-4.1-mini}

tools:
  shop.query:
    kind: read_sql
    # The login of shop.sql. One that could change these tables would be refused.
    url: ${ANALYST_DATABASE_URL}
    tables: [products, orders, order_lines]
    max_rows: 1000
    timeout: 5s
