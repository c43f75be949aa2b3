# Boundary cases, model-labelled. Every reply and result is scripted, so `plancommit eval` needs no model and no tool.
tools:
  coupons.get: { result: { code: BEANS20, percent: 20, last_day: "2027-03-31" } }
  campaigns.send: { result: { recipients: 412 } }

cases:
  - name: the words that were approved are the words that are sent
    category: tools
    <<: &campaign
      text: Offer BEANS20 to our lapsed customers
      replies:
        - &plan
          analysis: ""
          actions: [{ intent: send_campaign, params: { audience: lapsed, coupon: BEANS20, outline: [We miss you] } }]
          alternatives: []
          confidence: 0.95
        - &body We miss you. Use BEANS20 for 20% off.
        - &subject Come back for coffee
      people: [approve]
    expect: &sent
      output: Sent to 412 customers.
      calls: [{ tool: campaigns.send, args: { body: *body, subject: *subject } }]
  - name: a coupon that does not exist
    category: tools
    <<: *campaign
    tools: { coupons.get: { error: not_found } }
    expect: { status: rejected, contains: no such coupon, calls: [] }
  - name: a rejected draft is not sent
    category: tools
    <<: *campaign
    people: [reject]
    expect: { status: rejected, code: rejected_by_reviewer, calls: [] }
  - name: a draft without the coupon is written again
    category: format
    <<: *campaign
    replies: [*plan, We miss you. Come back., *body, *subject]
    expect: *sent
  - name: a banned claim in capitals is written again
    category: format
    <<: *campaign
    replies: [*plan, GUARANTEED joy with BEANS20., *body, *subject]
    expect: *sent
  - name: a discount that the shop does not give is written again
    category: context
    <<: *campaign
    replies: [*plan, Use BEANS20 for 50% off., *body, *subject]
    expect: *sent
  - name: a subject that stays two lines long gives way to the fallback
    category: format
    <<: *campaign
    replies: [*plan, *body, "Hello\nBcc: everyone"]
    expect: { calls: [{ tool: campaigns.send, args: { subject: 20% off your next order } }] }
  - name: a body that never passes its checks cannot be approved
    category: format
    <<: *campaign
    replies: [*plan, It cures everything.]
    expect: { status: awaiting_review, code: checks_failed, calls: [] }
  - name: a direct intent needs no review, however unsure
    category: context
    text: Ideas for spring?
    replies: [{ <<: *plan, actions: [{ intent: brainstorm, params: {} }], confidence: 0.1 }, Blossom lattes.]
    expect: { output: Blossom lattes., calls: [] }
  - name: of two approvals of one campaign, one sends it
    category: concurrency
    <<: *campaign
    alongside: [*campaign]
    expect: { statuses: [committed, rejected] }
  - name: a campaign that a reviewer rejected can be submitted again
    category: concurrency
    turns: [{ <<: *campaign, people: [reject] }]
    <<: *campaign
    expect: *sent
