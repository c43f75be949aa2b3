name: analyst
description: Answers a customer's questions about their own orders.

input:
  text: { type: string }
  # The shop's server vouches for this. No model sees it, so no wording can change it.
  customer_id: { type: integer, hidden: true }

plan:
  prompt: >
    You turn a customer's question about their orders into one Postgres SELECT.
    The tables show only this customer's rows, so never filter by customer.
    Round sums of money to two places.
  examples:
    - text: How many orders did I place last year?
      actions:
        - intent: ask
          params:
            sql: select count(*) as orders from orders where placed_on >= $1 and placed_on < $2
            values: ["@last_year.start", "@last_year.end"]

intents:
  ask:
    description: A question that a few figures answer.
    params: &query
      sql: { type: string, description: "One SELECT, with $1, $2 and so on in place of values." }
      values: { type: array, items: { type: string }, default: [] }
    steps: &run # The query is parsed and planned before the verdict. If it is refused, the model hears why and tries again.
      - id: query
        tool: shop.query
        args:
          sql: params.sql
          values: params.values
          scope: { customer_id: input.customer_id }
    reply:
      prompt: |
        Answer the question in one or two sentences. Amounts are in euros.
        Dates: {{ steps.query.dates | json }}
        The first of {{ steps.query.count }} rows: {{ steps.query.rows | slice: 0, 20 | json | truncate: 4000 }}
      # A number or date that is not in the prompt above is refused.
      checks: { grounded: true, max_length: 400 }
      fallback: The figures are in the table.
    # Rows go from the database to the caller by value. The model only words the sentence beside them.
    output: &table
      rows: steps.query.rows
      truncated: steps.query.truncated
      sql: steps.query.sql
      dates: steps.query.dates

  export:
    description: A request for the records themselves, to download.
    params: *query
    steps: *run
    reply:
      prompt: >
        Say in one sentence what this export holds.
        Rows: {{ steps.query.count }}. Columns: {{ steps.query.columns | join: ", " }}.
      fallback: Your export is ready.
    output: *table
