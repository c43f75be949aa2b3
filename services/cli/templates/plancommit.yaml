# yaml-language-server: $schema=schemas/operator.json
#
# The operator's file: where models and tools live, and how dangerous each tool is.
# Only this file holds addresses and secrets. ${NAME} reads the environment.

models:
  # With neither OPENAI_API_KEY nor OPENAI_BASE_URL set, the built-in matcher plans instead.
  default:
    base_url: ${OPENAI_BASE_URL:-}
    api_key: ${OPENAI_API_KEY:-}
    model: ${OPENAI_MODEL:-gpt-4.1-mini}

# A workflow can call only the tools that are listed here.
#
# tools:
#   bookings.create:
#     kind: http
#     url: http://127.0.0.1:4000/bookings
#     effect: irreversible # or read, or reversible
#     idempotent: true # it honours Idempotency-Key, so a lost answer is safe to retry
