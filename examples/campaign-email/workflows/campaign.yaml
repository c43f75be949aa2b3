name: campaign
description: Drafts a marketing email, and sends it once a person has approved its words.

plan:
  prompt: You plan marketing emails for a coffee shop. Outline the email; someone else will write it.

intents:
  send_campaign:
    description: Write an email that offers a coupon, and send it to a group of customers.
    params:
      audience: { type: string, enum: [new, regular, lapsed] }
      coupon: { type: string, pattern: "^[A-Z0-9]{4,20}$", grounded: true }
      outline:
        type: array
        # What stands in a param counts as a source for the draft, so a figure must not enter here.
        items: { type: string, pattern: "^[^0-9]+$" }
        minItems: 1
        maxItems: 5
        description: The points to make, in order, a few words each, without figures or codes.
    # The discount and the last day come from the shop, whatever the request says.
    facts:
      - { id: coupon, tool: coupons.get, args: { code: params.coupon } }
    # No rule says `approve`, so every campaign waits for a person.
    rules:
      - when: facts.coupon == null
        then: reject
        message: There is no such coupon.
    once: [params.audience, params.coupon]
    steps:
      # These two need no tool step, so they are written before the review.
      - id: body
        prompt: |
          Write a short, warm email to our {{ params.audience }} customers, with no subject line. Make these points:
          {% for point in params.outline %}- {{ point }}
          {% endfor %}
          The code {{ facts.coupon.code }} gives {{ facts.coupon.percent }}% off until {{ facts.coupon.last_day }}.
        temperature: 0.8
        checks:
          required: ["{{ facts.coupon.code }}"]
          banned: &claims [guaranteed, risk-free, cures, lowest price, best in the world]
          grounded: true
          max_length: 1200
      - id: subject
        prompt: "Write one subject line for this email: {{ steps.body }}"
        checks: { banned: *claims, patterns: ["^[^\\r\\n]+$"], max_length: 70 }
        fallback: "{{ facts.coupon.percent }}% off your next order"
      # The approval covers these arguments, so the words that were read are the words that go out.
      - id: send
        tool: campaigns.send
        args: { audience: params.audience, subject: steps.subject, body: steps.body }
    reply: Sent to {{ steps.send.recipients }} customers.

  # Nothing is sent and nothing is checked, so the text is streamed as the model writes it.
  brainstorm:
    description: Ideas or slogans for a campaign, with nothing to send.
    direct: true
    reply:
      prompt: "Give three short campaign ideas for: {{ input.text }}"
      temperature: 1.1
