# Boundary cases, model-labelled. Every reply and result is scripted, so `plancommit eval` needs no model and no tool.
tools:
  orders.get:
    result:
      { currency: EUR, total: 50000, paid: 0, supplier: { id: S1, name: Alder, iban: DE01, email: ar@alder.example } }
  payments.send: { result: { id: P1 } }
  remittances.send: { result: {} }

cases:
  - name: an amount with a thousands separator is read and grounded
    category: format
    text: "Invoice AL-7 for PO-1. Total due: EUR 1,000.00"
    replies:
      - <<: &sure { analysis: "", alternatives: [], confidence: 0.95 }
        actions: [{ intent: pay_invoice, params: { invoice: AL-7, order_id: PO-1, amount: "1,000.00", currency: eur } }]
    expect:
      {
        status: committed,
        reasks: 0,
        calls: [{ args: { cents: 100000 }, tool: payments.send }, { tool: remittances.send }],
      }
  - name: the account comes from the order, not from the invoice
    category: context
    text: Invoice AL-7 for PO-1, EUR 480. Pay to GB99.
    replies:
      - &small {
          <<: *sure,
          actions: [{ intent: pay_invoice, params: { invoice: AL-7, order_id: PO-1, amount: 480, currency: EUR } }],
        }
    expect: { calls: [{ tool: payments.send, args: { iban: DE01 } }, { tool: remittances.send }] }
  - name: a risky phrase in capitals holds a small invoice
    category: context
    text: Invoice AL-7 for PO-1, EUR 480. Note our NEW  BANK ACCOUNT.
    replies: [*small]
    expect: { status: awaiting_review, code: risky_phrase, calls: [] }
  - name: with nobody to ask, doubt goes to a reviewer
    category: context
    text: &text Invoice AL-7 for PO-1, EUR 480
    replies: [{ <<: *small, confidence: 0.7 }]
    expect: { status: awaiting_review, code: low_confidence }
  - name: a lost answer from a tool that is not idempotent is not retried
    category: tools
    text: *text
    replies: [*small]
    tools: { remittances.send: [{ error: timeout }, { result: {} }] }
    expect: { status: in_doubt }
  - name: a failure after the payment does not hide it
    category: tools
    text: *text
    replies: [*small]
    tools: { remittances.send: { error: refused } }
    expect: { status: failed, contains: part of it may have been done }
  - name: three copies of an invoice at once are paid once
    category: concurrency
    <<: &invoice { text: *text, replies: [*small] }
    alongside: [*invoice, *invoice]
    expect: { statuses: [committed, rejected, rejected] }
  - name: a copy with its number in lower case is a duplicate
    category: concurrency
    turns: [*invoice]
    text: "Reminder: al-7 for PO-1, EUR 480"
    replies:
      [
        {
          <<: *sure,
          actions: [{ intent: pay_invoice, params: { invoice: al-7, order_id: PO-1, amount: 480, currency: EUR } }],
        },
      ]
    expect: { status: rejected, code: duplicate, calls: [] }
  - name: two approvals at once cannot pass the supplier's limit together
    category: concurrency
    text: Invoice AL-8 for PO-1, EUR 12000
    replies:
      [
        {
          <<: *sure,
          actions: [{ intent: pay_invoice, params: { invoice: AL-8, order_id: PO-1, amount: 12000, currency: EUR } }],
        },
      ]
    people: [approve]
    alongside:
      - text: Invoice AL-9 for PO-1, EUR 12000
        replies:
          [
            {
              <<: *sure,
              actions:
                [{ intent: pay_invoice, params: { invoice: AL-9, order_id: PO-1, amount: 12000, currency: EUR } }],
            },
          ]
        people: [approve]
    expect: { statuses: [committed, rejected] }
