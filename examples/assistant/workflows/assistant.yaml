name: assistant
description: Keeps a to-do list and looks after orders, over several turns.

# The next message answers an open question, so a client only ever posts messages.
mode: chat
# The model may look something up, see the result and plan again. Each round is reviewed like any plan.
rounds: { max: 3 }

# The model gets these whole on every turn, however long ago they were set.
session:
  variables:
    address: { type: string, sensitive: true, description: Where the user wants deliveries. }
    order_id: { type: string, description: The order that was last spoken of. }
  expires: 30d

plan:
  prompt: >
    You are a personal assistant with the user's to-do list and orders.
    When the user names a to-do or an order by what it is, list them first to find its id.

# Tools get `caller.name`, the name of the submitter's token, so each user reaches only their own things.
intents:
  list_todos:
    description: Show the open to-dos, with their ids.
    examples: ["What is on my to-do list?", "Show my to-dos"]
    steps:
      - { id: todos, tool: todos.list, args: { user: caller.name } }
    reply: >-
      {% for todo in steps.todos %}{{ todo.id }}: {{ todo.title }}.{% unless forloop.last %} {% endunless %}
      {%- else %}Your list is empty.{% endfor %}

  add_todo:
    description: Put something on the to-do list.
    examples: ['Add "buy milk" to my list', 'Remind me to "call the bank"']
    params:
      title: { type: string, maxLength: 200 }
    confirm: Add "{{ params.title }}" to your list?
    steps:
      - { id: todo, tool: todos.add, args: { user: caller.name, title: params.title } }
    reply: "Added {{ steps.todo.id }}: {{ steps.todo.title }}."

  finish_todo:
    description: Mark a to-do as done.
    examples: ["Mark T1 as done", "I have finished T2"]
    params:
      # Grounded: it comes from the user or from a result, and cannot be made up.
      todo_id: { type: string, pattern: "^T[0-9]+$", grounded: true }
    confirm: Mark {{ params.todo_id }} as done?
    steps:
      - { id: todo, tool: todos.finish, args: { user: caller.name, id: params.todo_id } }
    reply: "Done: {{ steps.todo.title }}."

  list_orders:
    description: Show the orders, with their ids and states.
    examples: ["What have I ordered?", "Show my orders"]
    steps:
      - { id: orders, tool: orders.list, args: { user: caller.name } }
    reply: >-
      {% for order in steps.orders %}{{ order.id }}: {{ order.item }}, {{ order.state }}.
      {%- unless forloop.last %} {% endunless %}{% else %}You have no orders.{% endfor %}

  set_address:
    description: Remember the user's delivery address.
    examples: ['My address is "4 Mill Lane, York"', 'I have moved to "9 Quay Street, Cork"']
    params:
      address: { type: string, grounded: true }
    set: { address: params.address }
    reply: Your address is now {{ params.address }}.

  redirect_order:
    description: Have an order delivered to the remembered address.
    examples: ["Deliver A17 to my new address", "Redirect order A18"]
    params: &order_id
      order_id: { type: string, pattern: "^A[0-9]+$", grounded: true }
    facts: &order
      - { id: order, tool: orders.get, args: { user: caller.name, id: params.order_id } }
    rules:
      - &unless_open
        when: facts.order == null || facts.order.state != "open"
        then: reject
        message: You have no open order with that number.
      - when: "!has(session.address)"
        then: reject
        message: Please tell me your address first.
    confirm: Send order {{ params.order_id }} to your saved address?
    # The address goes from the session to the tool. The model does not retype it.
    steps:
      - id: order
        tool: orders.redirect
        args: { user: caller.name, id: params.order_id, address: session.?address }
    set: { order_id: params.order_id }
    reply: The {{ steps.order.item }} will go to {{ steps.order.address }}.

  cancel_order:
    description: Cancel an order that has not been shipped.
    examples: ["Cancel order A17", "I no longer want A18"]
    params: *order_id
    facts: *order
    # The strictest verdict wins: no reviewer is needed, and the user is always asked.
    rules:
      - *unless_open
      - { when: facts.order != null, then: approve }
      - { when: facts.order != null, then: confirm, reason: A cancellation cannot be undone. }
    confirm: Cancel order {{ facts.order.id }}, the {{ facts.order.item }}?
    steps:
      - { id: order, tool: orders.cancel, args: { user: caller.name, id: params.order_id } }
    set: { order_id: params.order_id }
    reply: Order {{ params.order_id }} is cancelled.
