# yaml-language-server: $schema=../schemas/workflow.json
#
# A model only chooses among these intents and fills in their params.
# Code does the rest: it fetches facts, applies the rules, runs the steps and writes the reply.
name: restaurant

# What a caller sends, as JSON Schema.
input:
  text: { type: string }

plan:
  prompt: You read messages sent to a restaurant and say what the guest wants.

# Values that code owns, so that no model can get them wrong.
tables:
  hours:
    monday: closed
    tuesday: open from 17:00 to 22:00
    wednesday: open from 17:00 to 22:00
    thursday: open from 17:00 to 22:00
    friday: open from 17:00 to 23:00
    saturday: open from 12:00 to 23:00
    sunday: open from 12:00 to 21:00

intents:
  opening_hours:
    description: The guest asks when the restaurant is open.
    # The built-in matcher learns from these.
    examples:
      - When are you open on Friday?
      - What are your opening hours on Sunday?
      - Are you open on Monday?
      - What time do you close on Tuesday?
    params:
      day: &day { type: string, enum: [monday, tuesday, wednesday, thursday, friday, saturday, sunday] }
    facts:
      - { id: hours, lookup: hours, key: params.day }
    # Text is Liquid.
    reply: "On {{ params.day | capitalize }} we are {{ facts.hours }}."

  book_table:
    description: The guest wants to reserve a table.
    examples:
      - Book a table for 2 on Friday
      - I would like to reserve a table for 6 people on Sunday
      - Can we get a table for 4 on Tuesday?
      - Please make a reservation for 3 on Thursday
    params:
      day: *day
      # A grounded value must occur in what the guest wrote.
      guests: { type: integer, minimum: 1, grounded: true }
    facts:
      - { id: hours, lookup: hours, key: params.day }
    # Conditions are CEL. The strictest verdict wins: approve < confirm < human < reject.
    rules:
      - when: facts.hours == "closed"
        then: reject
        reason: The restaurant is closed on that day.
        message: Sorry, we are closed on that day.
      - when: params.guests > 8
        then: human
        reason: A party of more than 8 needs the manager's word.
    reply: "We will keep a table for {{ params.guests }} on {{ params.day | capitalize }}."
    # Steps run only once the plan is approved. List the tool in plancommit.yaml first.
    #
    # steps:
    #   - id: booking
    #     tool: bookings.create
    #     args: { day: params.day, guests: params.guests }
