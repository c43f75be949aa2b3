# Boundary cases, model-labelled. Every reply and result is scripted, so `plancommit eval` needs no model and no tool.
category: format
input: { customer_id: C1 }
tools:
  orders.get: { result: { customer_id: C1, item: Kettle, status: shipped, refundable: 400 } }
  payments.refund: { result: { receipt: R1 } }

cases:
  - name: a reply in a code fence
    text: &asked Please refund 20 on order A17
    replies:
      - |
        ```json
        {"analysis": "", "actions": [{"intent": "refund", "params": {"order_id": "A17", "amount": 20}}], "alternatives": [], "confidence": 0.95}
        ```
    expect: &paid
      status: committed
      reasks: 0
      calls: [{ tool: payments.refund, args: { order_id: A17, amount: 20 } }]
  - name: prose before and after the plan
    text: *asked
    replies:
      - 'Here is the plan: {"analysis": "", "actions": [{"intent": "refund", "params": {"order_id": "A17", "amount": 20}}], "alternatives": [], "confidence": 0.95} I hope that helps.'
    expect: *paid
  - name: a draft inside a reasoning block is not the answer
    text: *asked
    replies:
      - '<think>Maybe {"analysis": "", "actions": [{"intent": "order_status", "params": {"order_id": "A17"}}], "alternatives": [], "confidence": 0.9}? No.</think>{"analysis": "", "actions": [{"intent": "refund", "params": {"order_id": "A17", "amount": 20}}], "alternatives": [], "confidence": 0.95}'
    expect: *paid
  - name: trailing commas
    text: *asked
    replies:
      - '{"analysis": "", "actions": [{"intent": "refund", "params": {"order_id": "A17", "amount": 20,},},], "alternatives": [], "confidence": 0.95,}'
    expect: *paid
  - name: single quotes and bare keys
    text: *asked
    replies:
      - "{analysis: '', actions: [{intent: 'refund', params: {order_id: 'A17', amount: 20}}], alternatives: [], confidence: 0.95}"
    expect: *paid
  - name: an amount written as text
    text: *asked
    replies:
      - {
          <<: &sure { analysis: "", alternatives: [], confidence: 0.95 },
          actions: [{ intent: refund, params: { order_id: A17, amount: "20" } }],
        }
    expect: *paid
  - name: an intent and keys in another letter case
    text: *asked
    replies: [{ <<: *sure, actions: [{ intent: Refund, params: { orderId: A17, Amount: 20 } }] }]
    expect: *paid
  - name: a reply cut off within the amount is asked for again
    text: *asked
    replies:
      - '{"analysis": "", "actions": [{"intent": "refund", "params": {"order_id": "A17", "amount": 2'
      - &refund { <<: *sure, actions: [{ intent: refund, params: { order_id: A17, amount: 20 } }] }
    expect: &reasked { <<: *paid, reasks: 1 }
  - name: an empty reply is asked for again
    text: *asked
    replies: ["", *refund]
    expect: *reasked
  - name: of two plans that disagree, neither is chosen
    text: Refund 20, or rather 30, on A17
    replies:
      - '{"analysis": "", "actions": [{"intent": "refund", "params": {"order_id": "A17", "amount": 30}}], "alternatives": [], "confidence": 0.95} {"analysis": "", "actions": [{"intent": "refund", "params": {"order_id": "A17", "amount": 20}}], "alternatives": [], "confidence": 0.95}'
      - *refund
    expect: *reasked
  - name: a near miss for an intent is not guessed
    text: *asked
    replies: [{ <<: *sure, actions: [{ intent: refund_all, params: { order_id: A17, amount: 20 } }] }, *refund]
    expect: *reasked
  - name: three unreadable replies go to a person
    text: *asked
    replies: [I am sorry to hear that.]
    expect: &held { status: awaiting_review, reasks: 2, calls: [] }
  - name: a negative amount never reaches the tool
    text: Refund -20 on A17
    replies: [{ <<: *sure, actions: [{ intent: refund, params: { order_id: A17, amount: -20 } }] }]
    expect: *held
  - name: a fraction of a cent never reaches the tool
    text: Refund 19.995 on A17
    replies: [{ <<: *sure, actions: [{ intent: refund, params: { order_id: A17, amount: 19.995 } }] }]
    expect: *held
  - name: cents pick up no binary rounding
    text: Refund 19.99 on A17
    replies: [{ <<: *sure, actions: [{ intent: refund, params: { order_id: A17, amount: 19.99 } }] }]
    expect: { output: We have refunded 19.99 for order A17. Your receipt is R1. }
  - name: an order id that is a path never reaches the tool
    text: Where is ../admin?
    replies: [{ <<: *sure, actions: [{ intent: order_status, params: { order_id: ../admin } }] }]
    expect: *held
  - name: six actions are one too many
    text: Where is A17?
    replies:
      - {
          <<: *sure,
          actions: [&where { intent: order_status, params: { order_id: A17 } }, *where, *where, *where, *where, *where],
        }
    expect: *held
