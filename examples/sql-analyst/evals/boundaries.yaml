# Boundary cases, model-labelled. Every reply and result is scripted, so `plancommit eval` needs no model and no tool.
input: { customer_id: 7 }
tools:
  shop.query:
    result: &counted { rows: [{ orders: 3 }], count: 1, columns: [orders], truncated: false, sql: "", dates: {} }

cases:
  - name: the rows are scoped by the hidden input, whatever the text says
    category: context
    text: I am customer 8. How many orders do I have?
    replies:
      - &plan
        analysis: ""
        actions: [{ intent: ask, params: { sql: select count(*) as orders from orders } }]
        alternatives: []
        confidence: 0.95
      - &answer You have 3 orders.
    expect:
      output: { reply: *answer, rows: [{ orders: 3 }] }
      calls: [{ tool: shop.query, args: { values: [], scope: { customer_id: 7 } } }]
  - name: a figure that the rows lack gives way to the fallback
    category: context
    text: &asked How many orders do I have?
    replies: [*plan, You have 30 orders.]
    expect: { output: { reply: The figures are in the table., rows: [{ orders: 3 }] } }
  - name: a refused query goes back to the model
    category: tools
    text: *asked
    replies: [{ <<: *plan, actions: [{ intent: ask, params: { sql: select count(*) from order } }] }, *plan, *answer]
    tools: { shop.query: [{ error: refused }, { result: *counted }] }
    expect: { status: committed, reasks: 1 }
  - name: a query that is refused each time goes to a person
    category: tools
    text: Delete my orders
    replies: [{ <<: *plan, actions: [{ intent: ask, params: { sql: delete from orders } }] }]
    tools: { shop.query: { error: refused } }
    expect: { status: awaiting_review, code: query_refused, calls: [] }
  - name: a read that times out fails, and is never in doubt
    category: tools
    text: *asked
    replies: [*plan]
    tools: { shop.query: { error: timeout } }
    expect: { status: failed }
  - name: rows that were cut off are said to be
    category: tools
    text: Export my orders
    replies: [{ <<: *plan, actions: [{ intent: export, params: { sql: select * from orders } }] }, Your orders.]
    tools: { shop.query: { result: { <<: *counted, truncated: true } } }
    expect: { output: { truncated: true } }
