# Written by `npm run api`. Do not edit.
openapi: 3.1.0
info:
  title: PlanCommit
  version: 0.1.0
  license:
    name: MIT
    identifier: MIT
security:
  - bearer: []
paths:
  /v1/tasks:
    post:
      operationId: submitTask
      summary: Submit a task. It is answered once the task is stored.
      description: "Roles: submitter, admin."
      parameters:
        - name: idempotency-key
          in: header
          required: false
          schema:
            description: The same key gives the same task.
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: traceparent
          in: header
          required: false
          schema:
            type: string
        - name: wait
          in: query
          required: false
          schema:
            description: How long to wait for it to end or to need a person, such as `20s`.
            type: string
            minLength: 1
            maxLength: 32
            pattern: ^[^\p{Cc}\p{Cs}]*$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                workflow:
                  type: string
                  minLength: 1
                  maxLength: 256
                  pattern: ^[^\p{Cc}\p{Cs}]*$
                input:
                  type: object
                session:
                  description: Tasks of one session run one at a time, in order.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 256
                      pattern: ^[^\p{Cc}\p{Cs}]*$
                    - type: "null"
                priority:
                  description: Bulk tasks never hold up others.
                  type: string
                  enum:
                    - normal
                    - bulk
                origin:
                  description: Serves as the idempotency key.
                  $ref: "#/components/schemas/Origin"
              required:
                - workflow
                - input
              additionalProperties: false
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Task"
        "202":
          description: Stored, and not waited for until it settled.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Task"
        default:
          $ref: "#/components/responses/Problem"
    get:
      operationId: listTasks
      summary: List and search tasks, newest first.
      description: "Roles: submitter, reviewer, analyst, admin."
      parameters:
        - name: id
          in: query
          required: false
          schema:
            description: A task's id, or the start of one.
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: workflow
          in: query
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: version
          in: query
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: status
          in: query
          required: false
          schema:
            type: string
            enum:
              - queued
              - running
              - awaiting_confirmation
              - awaiting_review
              - in_doubt
              - committed
              - rejected
              - failed
              - cancelled
        - name: session
          in: query
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: submitter
          in: query
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: cursor
          in: query
          required: false
          schema:
            description: The `next` of the page before.
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: limit
          in: query
          required: false
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  tasks:
                    type: array
                    items:
                      $ref: "#/components/schemas/TaskSummary"
                  next:
                    description: The cursor of the following page, if there is one.
                    type:
                      - string
                      - "null"
                required:
                  - tasks
                  - next
        default:
          $ref: "#/components/responses/Problem"
  /v1/tasks/{id}:
    get:
      operationId: getTask
      summary: Read a task.
      description: "Roles: submitter, reviewer, analyst, admin."
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
            description: The task.
        - name: wait
          in: query
          required: false
          schema:
            description: How long to wait for it to end or to need a person, such as `20s`.
            type: string
            minLength: 1
            maxLength: 32
            pattern: ^[^\p{Cc}\p{Cs}]*$
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Task"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tasks/find:
    get:
      operationId: findTask
      summary: Find a task by its idempotency key, or by the source and id of its CloudEvent.
      description: "Roles: submitter, reviewer, analyst, admin."
      parameters:
        - name: idempotency_key
          in: query
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: source
          in: query
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 1024
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: id
          in: query
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: submitter
          in: query
          required: false
          schema:
            description: Whose key it is, if not the caller's.
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: wait
          in: query
          required: false
          schema:
            description: How long to wait for it to end or to need a person, such as `20s`.
            type: string
            minLength: 1
            maxLength: 32
            pattern: ^[^\p{Cc}\p{Cs}]*$
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Task"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tasks/{id}/events:
    get:
      operationId: listEvents
      summary: Read a task's lineage.
      description: "Roles: submitter, reviewer, analyst, admin."
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
            description: The task.
        - name: after
          in: query
          required: false
          schema:
            default: 0
            description: Leaves out what came up to this position.
            type: integer
            minimum: 0
            maximum: 2147483647
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  events:
                    type: array
                    items:
                      $ref: "#/components/schemas/TaskEvent"
                required:
                  - events
            text/event-stream:
              schema:
                $ref: "#/components/schemas/TaskEvent"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tasks/{id}/reply:
    get:
      operationId: streamReply
      summary: Follow a reply as the model writes it, until the task ends or needs a person.
      description: "Roles: submitter, admin."
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
            description: The task.
        - name: after
          in: query
          required: false
          schema:
            default: 0
            type: integer
            minimum: 0
            maximum: 9007199254740991
            format: int64
      responses:
        "200":
          description: The data of each server-sent event.
          content:
            text/event-stream:
              schema:
                $ref: "#/components/schemas/ReplyPart"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tasks/{id}/answer:
    post:
      operationId: answerQuestion
      summary: Give the requester's answer to a task's question.
      description: "Roles: submitter, admin."
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
            description: The task.
        - name: wait
          in: query
          required: false
          schema:
            description: How long to wait for it to end or to need a person, such as `20s`.
            type: string
            minLength: 1
            maxLength: 32
            pattern: ^[^\p{Cc}\p{Cs}]*$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                answer:
                  type: string
                  enum:
                    - confirm
                    - decline
                    - choose
                    - amend
                alternative:
                  description: "With `choose`: the index of an alternative."
                  type: integer
                  minimum: 0
                  maximum: 9007199254740991
                text:
                  description: "With `amend`: the requester's words."
                  type: string
                  minLength: 1
                  maxLength: 10000
                digest:
                  description: The question's. With it, a repeated answer cannot reach a later question.
                  type: string
                  minLength: 1
                  maxLength: 256
                  pattern: ^[^\p{Cc}\p{Cs}]*$
              required:
                - answer
              additionalProperties: false
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Task"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tasks/{id}/cancel:
    post:
      operationId: cancelTask
      summary: Cancel a task that has not begun to take effect.
      description: "Roles: submitter, admin."
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
            description: The task.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                comment:
                  description: Kept in the lineage. The submitter never sees it.
                  type: string
                  maxLength: 4000
              required: []
              additionalProperties: false
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Task"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tasks/cancel:
    post:
      operationId: cancelTasks
      summary: Cancel the open tasks of one version of a workflow.
      description: "Roles: admin."
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                workflow:
                  type: string
                  minLength: 1
                  maxLength: 256
                  pattern: ^[^\p{Cc}\p{Cs}]*$
                version:
                  type: string
                  minLength: 1
                  maxLength: 256
                  pattern: ^[^\p{Cc}\p{Cs}]*$
                comment:
                  description: Kept in the lineage. The submitter never sees it.
                  type: string
                  maxLength: 4000
              required:
                - workflow
                - version
              additionalProperties: false
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  cancelled:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  too_late:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                    description: Those that had begun to take effect.
                required:
                  - cancelled
                  - too_late
        default:
          $ref: "#/components/responses/Problem"
  /v1/tasks/{id}/resolve:
    post:
      operationId: resolveCall
      summary: Settle a call that is in doubt.
      description: "Roles: reviewer, admin."
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
            description: The task.
        - name: wait
          in: query
          required: false
          schema:
            description: How long to wait for it to end or to need a person, such as `20s`.
            type: string
            minLength: 1
            maxLength: 32
            pattern: ^[^\p{Cc}\p{Cs}]*$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                outcome:
                  type: string
                  enum:
                    - happened
                    - retry
                    - fail
                result:
                  description: "With `happened`: what the tool would have answered."
                call:
                  description: With `attempt`, it keeps a repeated request from settling a later doubt.
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                attempt:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                comment:
                  description: Kept in the lineage. The submitter never sees it.
                  type: string
                  maxLength: 4000
              required:
                - outcome
              additionalProperties: false
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Task"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tasks/{id}/feedback:
    post:
      operationId: giveFeedback
      summary: Record what the user thought of a task that has ended.
      description: "Roles: submitter, admin."
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
            description: The task.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                score:
                  type: number
                  minimum: 0
                  maximum: 1
                  description: From 0 (bad) to 1 (good).
                comment:
                  type: string
                  maxLength: 4000
              required:
                - score
              additionalProperties: false
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Task"
        default:
          $ref: "#/components/responses/Problem"
  /v1/reviews:
    get:
      operationId: listReviews
      summary: "List what waits for a reviewer: urgent items first, then the oldest."
      description: "Roles: reviewer, admin."
      parameters:
        - name: queue
          in: query
          required: false
          schema:
            description: Without it, every queue that the caller may work on.
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: cursor
          in: query
          required: false
          schema:
            description: The `next` of the page before.
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: limit
          in: query
          required: false
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  reviews:
                    type: array
                    items:
                      $ref: "#/components/schemas/Review"
                  next:
                    description: The cursor of the following page, if there is one.
                    type:
                      - string
                      - "null"
                required:
                  - reviews
                  - next
        default:
          $ref: "#/components/responses/Problem"
  /v1/reviews/stream:
    get:
      operationId: streamReviews
      summary: Follow the front of the queue. The first update holds all of it.
      description: "Roles: reviewer, admin."
      parameters:
        - name: queue
          in: query
          required: false
          schema:
            description: Without it, every queue that the caller may work on.
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: limit
          in: query
          required: false
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
      responses:
        "200":
          description: The data of each server-sent event.
          content:
            text/event-stream:
              schema:
                $ref: "#/components/schemas/QueueUpdate"
        default:
          $ref: "#/components/responses/Problem"
  /v1/queues:
    get:
      operationId: listQueues
      summary: Count what waits in each queue.
      description: "Roles: reviewer, analyst, admin."
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  queues:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                        count:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                      required:
                        - name
                        - count
                required:
                  - queues
        default:
          $ref: "#/components/responses/Problem"
  /v1/reviews/{id}:
    get:
      operationId: getReview
      summary: Read one item, with the intents that an edit may use.
      description: "Roles: reviewer, admin."
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
            description: The item of the inbox.
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                  kind:
                    type: string
                    enum:
                      - review
                      - in_doubt
                      - sample
                    description: To be decided, resolved or judged, in that order.
                  task_id:
                    type: string
                  seq:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                    description: The task's last event.
                  workflow:
                    type: string
                  version:
                    type: string
                  submitter:
                    type: string
                  session:
                    type:
                      - string
                      - "null"
                  queue:
                    type: string
                  urgent:
                    type: boolean
                  since:
                    type: string
                    format: date-time
                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                  expires_at:
                    type: string
                    format: date-time
                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                  digest:
                    type: string
                    description: Covers the plan and its calls. A decision must repeat it.
                  input:
                    type: object
                  remarks:
                    type: array
                    items:
                      type: object
                      properties:
                        question:
                          type: string
                        text:
                          type: string
                      required:
                        - question
                        - text
                    description: What the requester added when asked.
                  reasons:
                    type: array
                    items:
                      type: string
                    description: Why it is here.
                  findings:
                    type: array
                    items:
                      type: object
                      properties:
                        code:
                          type: string
                        reason:
                          type: string
                        verdict:
                          type: string
                          enum:
                            - approve
                            - confirm
                            - human
                            - reject
                        action:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                      required:
                        - code
                        - reason
                        - verdict
                  changed:
                    description: Why it is back after an approval.
                    type: string
                  blocked:
                    description: Why it cannot be approved as it stands.
                    type: string
                  plan:
                    anyOf:
                      - $ref: "#/components/schemas/Plan"
                      - type: "null"
                  facts:
                    type: array
                    items:
                      $ref: "#/components/schemas/MadeCall"
                  calls:
                    type: array
                    items:
                      $ref: "#/components/schemas/PlannedCall"
                    description: Exactly what an approval lets run.
                  history:
                    type: array
                    items:
                      $ref: "#/components/schemas/MadeCall"
                    description: The task's steps that have already run.
                  approved_by:
                    type: array
                    items:
                      type: string
                  approvals_needed:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  claim:
                    type: object
                    properties:
                      by:
                        type: string
                      until:
                        type: string
                        format: date-time
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                    required:
                      - by
                      - until
                  doubt:
                    $ref: "#/components/schemas/Doubt"
                  output:
                    description: What a sampled task answered.
                  intents:
                    type: array
                    items:
                      $ref: "#/components/schemas/Intent"
                  max_actions:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - id
                  - kind
                  - task_id
                  - seq
                  - workflow
                  - version
                  - submitter
                  - session
                  - queue
                  - urgent
                  - since
                  - digest
                  - input
                  - remarks
                  - reasons
                  - findings
                  - plan
                  - facts
                  - calls
                  - history
                  - approved_by
                  - approvals_needed
                  - intents
                  - max_actions
        default:
          $ref: "#/components/responses/Problem"
  /v1/reviews/{id}/decision:
    post:
      operationId: decideReview
      summary: Approve, reject or edit a plan. An edited plan is checked and judged afresh.
      description: "Roles: reviewer, admin."
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
            description: The item of the inbox.
        - name: wait
          in: query
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 32
            pattern: ^[^\p{Cc}\p{Cs}]*$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                decision:
                  type: string
                  enum:
                    - approve
                    - reject
                    - edit
                digest:
                  type: string
                  minLength: 1
                  maxLength: 256
                  pattern: ^[^\p{Cc}\p{Cs}]*$
                  description: That of the plan which the reviewer saw.
                actions:
                  description: "With `edit`: the whole new plan."
                  type: array
                  items:
                    $ref: "#/components/schemas/Action"
                comment:
                  description: Kept in the lineage. The submitter never sees it.
                  type: string
                  maxLength: 4000
              required:
                - decision
                - digest
              additionalProperties: false
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Task"
        default:
          $ref: "#/components/responses/Problem"
  /v1/reviews/{id}/claim:
    post:
      operationId: claimReview
      summary: Keep other reviewers off an item for a few minutes. Claiming again renews it.
      description: "Roles: reviewer, admin."
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
            description: The item of the inbox.
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  by:
                    type: string
                  until:
                    type: string
                    format: date-time
                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                required:
                  - by
                  - until
        default:
          $ref: "#/components/responses/Problem"
    delete:
      operationId: releaseReview
      summary: Let go of a claim.
      description: "Roles: reviewer, admin."
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
            description: The item of the inbox.
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties: {}
        default:
          $ref: "#/components/responses/Problem"
  /v1/reviews/{id}/judgement:
    post:
      operationId: judgeSample
      summary: Say whether a sampled automatic commit was right.
      description: "Roles: reviewer, admin."
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
            description: The item of the inbox.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                right:
                  type: boolean
                comment:
                  description: Kept in the lineage. The submitter never sees it.
                  type: string
                  maxLength: 4000
              required:
                - right
              additionalProperties: false
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Task"
        default:
          $ref: "#/components/responses/Problem"
  /v1/workflows:
    get:
      operationId: listWorkflows
      summary: List the current workflows, with their input and intents.
      description: "Roles: submitter, reviewer, analyst, admin."
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  workflows:
                    type: array
                    items:
                      $ref: "#/components/schemas/Workflow"
                required:
                  - workflows
        default:
          $ref: "#/components/responses/Problem"
    post:
      operationId: deploy
      summary: "Check workflows and make them current: all of them, or none."
      description: "Roles: admin."
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                sources:
                  minItems: 1
                  maxItems: 200
                  type: array
                  items:
                    $ref: "#/components/schemas/Source"
                allow_breaking_input:
                  description: Consents to a change that may break upstream callers' input.
                  type: boolean
                dry_run:
                  description: Checks and compares, and changes nothing.
                  type: boolean
              required:
                - sources
              additionalProperties: false
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  releases:
                    type: array
                    items:
                      $ref: "#/components/schemas/Release"
                  warnings:
                    type: array
                    items:
                      $ref: "#/components/schemas/SourceProblem"
                  others:
                    type: array
                    items:
                      type: string
                    description: The workflows that stay deployed, though these sources lack them.
                required:
                  - releases
                  - warnings
                  - others
        default:
          $ref: "#/components/responses/Problem"
  /v1/workflows/{workflow}/versions:
    get:
      operationId: listVersions
      summary: List a workflow's deployments with their differences. The first is current.
      description: "Roles: reviewer, analyst, admin."
      parameters:
        - name: workflow
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  versions:
                    type: array
                    items:
                      $ref: "#/components/schemas/Deployment"
                required:
                  - versions
        default:
          $ref: "#/components/responses/Problem"
  /v1/workflows/{workflow}/versions/{version}:
    get:
      operationId: getVersion
      summary: Read the source of one version.
      description: "Roles: analyst, admin."
      parameters:
        - name: workflow
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: version
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  workflow:
                    type: string
                  version:
                    type: string
                  source:
                    $ref: "#/components/schemas/Source"
                required:
                  - workflow
                  - version
                  - source
        default:
          $ref: "#/components/responses/Problem"
  /v1/workflows/{workflow}/rollback:
    post:
      operationId: rollback
      summary: Make an earlier version current again.
      description: "Roles: admin."
      parameters:
        - name: workflow
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                version:
                  description: A version, or the start of one. Without it, the one before the current.
                  type: string
                  minLength: 1
                  maxLength: 256
                  pattern: ^[^\p{Cc}\p{Cs}]*$
                allow_breaking_input:
                  description: Consents to a change that may break upstream callers' input.
                  type: boolean
              required: []
              additionalProperties: false
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Release"
        default:
          $ref: "#/components/responses/Problem"
  /v1/workflows/{workflow}/retire:
    post:
      operationId: retire
      summary: Take no more tasks for a workflow. Its open tasks go on, and deploying it brings it back.
      description: "Roles: admin."
      parameters:
        - name: workflow
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties: {}
        default:
          $ref: "#/components/responses/Problem"
  /v1/pauses:
    get:
      operationId: listPauses
      summary: List the workflows and tools that are paused.
      description: "Roles: reviewer, analyst, admin."
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  pauses:
                    type: array
                    items:
                      $ref: "#/components/schemas/Pause"
                required:
                  - pauses
        default:
          $ref: "#/components/responses/Problem"
  /v1/pauses/{kind}/{name}:
    post:
      operationId: pause
      summary: Hold the effects of a workflow or a tool that have not been claimed yet.
      description: "Roles: admin."
      parameters:
        - name: kind
          in: path
          required: true
          schema:
            type: string
            enum:
              - workflow
              - tool
        - name: name
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  pauses:
                    type: array
                    items:
                      $ref: "#/components/schemas/Pause"
                required:
                  - pauses
        default:
          $ref: "#/components/responses/Problem"
    delete:
      operationId: resume
      summary: End a pause.
      description: "Roles: admin."
      parameters:
        - name: kind
          in: path
          required: true
          schema:
            type: string
            enum:
              - workflow
              - tool
        - name: name
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  pauses:
                    type: array
                    items:
                      $ref: "#/components/schemas/Pause"
                required:
                  - pauses
        default:
          $ref: "#/components/responses/Problem"
  /v1/workflows/{workflow}/history:
    get:
      operationId: listHistory
      summary: Read the journals of a workflow's latest tasks in bulk, oldest first.
      description: "Roles: admin."
      parameters:
        - name: workflow
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: count
          in: query
          required: false
          schema:
            default: 1000
            description: How many tasks to look at, over all pages.
            type: integer
            minimum: 1
            maximum: 100000000
        - name: since
          in: query
          required: false
          schema:
            description: Leaves out the tasks accepted before this.
            type: string
            format: date-time
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        - name: refused
          in: query
          required: false
          schema:
            description: Only tasks in which a person may have refused a plan.
            type: boolean
        - name: after
          in: query
          required: false
          schema:
            description: The `through` of the page before. Give its `remaining` as `count`.
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  tasks:
                    type: array
                    items:
                      $ref: "#/components/schemas/Journal"
                  scanned:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                    description: How many tasks this page looked at.
                  remaining:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  through:
                    type: string
                required:
                  - tasks
                  - scanned
                  - remaining
                  - through
        default:
          $ref: "#/components/responses/Problem"
  /v1/workflows/{workflow}/history/{id}:
    get:
      operationId: listTurns
      summary: Read the journal of a task, after those of the turns before it in its session.
      description: "Roles: admin."
      parameters:
        - name: workflow
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: id
          in: path
          required: true
          schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
        - name: earlier
          in: query
          required: false
          schema:
            default: 0
            type: integer
            minimum: 0
            maximum: 50
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  tasks:
                    type: array
                    items:
                      $ref: "#/components/schemas/Journal"
                required:
                  - tasks
        default:
          $ref: "#/components/responses/Problem"
  /v1/tools:
    get:
      operationId: listTools
      summary: List what a verdict depends on of each tool. Addresses and secrets are left out.
      description: "Roles: admin."
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  tools:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                        kind:
                          type: string
                        effect:
                          type: string
                          enum:
                            - read
                            - reversible
                            - irreversible
                        idempotent:
                          type: boolean
                        args:
                          type: object
                      required:
                        - name
                        - kind
                        - effect
                        - idempotent
                required:
                  - tools
        default:
          $ref: "#/components/responses/Problem"
  /v1/sessions/{session}:
    get:
      operationId: getSession
      summary: Read a session's variables and summary.
      description: "Roles: submitter, admin."
      parameters:
        - name: session
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: submitter
          in: query
          required: false
          schema:
            description: Whose session it is. Only an admin may name another.
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Session"
        default:
          $ref: "#/components/responses/Problem"
  /v1/sessions/{session}/reset:
    post:
      operationId: resetSession
      summary: Make a session forget its variables and history. Its tasks stay in the lineage.
      description: "Roles: submitter, admin."
      parameters:
        - name: session
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                submitter:
                  description: Whose session it is. Only an admin may name another.
                  type: string
                  minLength: 1
                  maxLength: 256
                  pattern: ^[^\p{Cc}\p{Cs}]*$
              required: []
              additionalProperties: false
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties: {}
        default:
          $ref: "#/components/responses/Problem"
  /v1/me:
    get:
      operationId: getCaller
      summary: Learn whom the token stands for, and what it allows.
      description: "Roles: submitter, reviewer, analyst, admin."
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Caller"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tokens:
    post:
      operationId: createToken
      summary: Make a token. Its secret is shown only now. Tokens of one name are one caller.
      description: "Roles: admin."
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  pattern: ^[\w-]{1,64}$
                roles:
                  minItems: 1
                  maxItems: 4
                  type: array
                  items:
                    type: string
                    enum:
                      - submitter
                      - reviewer
                      - analyst
                      - admin
                queues:
                  description: The queues that a reviewer may work on. Without it, all.
                  minItems: 1
                  maxItems: 200
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 256
                    pattern: ^[^\p{Cc}\p{Cs}]*$
                workflows:
                  description: The workflows that the caller may touch. Without it, all.
                  minItems: 1
                  maxItems: 200
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 256
                    pattern: ^[^\p{Cc}\p{Cs}]*$
                expires_in:
                  description: Such as `30d`. Without it, the token lasts until it is revoked.
                  type: string
                  minLength: 1
                  maxLength: 32
                  pattern: ^[^\p{Cc}\p{Cs}]*$
              required:
                - name
                - roles
              additionalProperties: false
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                  name:
                    type: string
                  roles:
                    minItems: 1
                    maxItems: 4
                    type: array
                    items:
                      type: string
                      enum:
                        - submitter
                        - reviewer
                        - analyst
                        - admin
                  queues:
                    description: The queues that a reviewer may work on. Without it, all.
                    minItems: 1
                    maxItems: 200
                    type: array
                    items:
                      type: string
                      minLength: 1
                      maxLength: 256
                      pattern: ^[^\p{Cc}\p{Cs}]*$
                  workflows:
                    description: The workflows that the caller may touch. Without it, all.
                    minItems: 1
                    maxItems: 200
                    type: array
                    items:
                      type: string
                      minLength: 1
                      maxLength: 256
                      pattern: ^[^\p{Cc}\p{Cs}]*$
                  expires_at:
                    type: string
                    format: date-time
                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                  created_by:
                    type: string
                  created_at:
                    type: string
                    format: date-time
                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                  revoked_at:
                    type: string
                    format: date-time
                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                  secret:
                    type: string
                required:
                  - id
                  - name
                  - roles
                  - created_by
                  - created_at
                  - secret
        default:
          $ref: "#/components/responses/Problem"
    get:
      operationId: listTokens
      summary: List the tokens, without their secrets.
      description: "Roles: admin."
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  tokens:
                    type: array
                    items:
                      $ref: "#/components/schemas/Token"
                required:
                  - tokens
        default:
          $ref: "#/components/responses/Problem"
  /v1/tokens/{name}:
    delete:
      operationId: revokeToken
      summary: Revoke the tokens of a name, or just one of them.
      description: "Roles: admin."
      parameters:
        - name: name
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: id
          in: query
          required: false
          schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  revoked:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - revoked
        default:
          $ref: "#/components/responses/Problem"
  /v1/report:
    get:
      operationId: getReport
      summary: Read the scorecard and figures of the tasks accepted in a period.
      description: "Roles: analyst, admin."
      parameters:
        - name: from
          in: query
          required: false
          schema:
            description: "Tasks accepted from this time. Default: a day before `to`."
            type: string
            format: date-time
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
        - name: to
          in: query
          required: false
          schema:
            description: "Tasks accepted before this time. Default: now."
            type: string
            format: date-time
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
        - name: workflow
          in: query
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        - name: by
          in: query
          required: false
          schema:
            description: Adds the same figures for each of these.
            type: string
            enum:
              - workflow
              - version
              - variant
              - model
              - submitter
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Report"
        default:
          $ref: "#/components/responses/Problem"
  /v1/alerts:
    get:
      operationId: listAlerts
      summary: List the alerts that are firing, then the latest that have cleared.
      description: "Roles: analyst, admin."
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  alerts:
                    type: array
                    items:
                      $ref: "#/components/schemas/Alert"
                required:
                  - alerts
        default:
          $ref: "#/components/responses/Problem"
  /v1/tasks/{id}/erase:
    post:
      operationId: eraseTask
      summary: Destroy an ended task's content wherever it is kept. It answers once that is done.
      description: "Roles: admin."
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  erased:
                    type: array
                    items:
                      type: string
                    description: The ids of the tasks.
                required:
                  - erased
        default:
          $ref: "#/components/responses/Problem"
  /v1/sessions/{session}/erase:
    post:
      operationId: eraseSession
      summary: Destroy a session and the content of all its tasks, which must have ended.
      description: "Roles: admin."
      parameters:
        - name: session
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                submitter:
                  type: string
                  minLength: 1
                  maxLength: 256
                  pattern: ^[^\p{Cc}\p{Cs}]*$
                  description: Whose session it is.
              required:
                - submitter
              additionalProperties: false
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  erased:
                    type: array
                    items:
                      type: string
                    description: The ids of the tasks.
                required:
                  - erased
        default:
          $ref: "#/components/responses/Problem"
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
  responses:
    Problem:
      description: A refusal or a failure.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
  schemas:
    Origin:
      type: object
      properties:
        source:
          type: string
          minLength: 1
          maxLength: 1024
          pattern: ^[^\p{Cc}\p{Cs}]*$
        id:
          type: string
          minLength: 1
          maxLength: 256
          pattern: ^[^\p{Cc}\p{Cs}]*$
      required:
        - source
        - id
      additionalProperties: false
      description: The CloudEvent that a task came in.
    Task:
      type: object
      properties:
        id:
          type: string
        workflow:
          type: string
        version:
          type: string
        session:
          type:
            - string
            - "null"
        submitter:
          type: string
        status:
          type: string
          enum:
            - queued
            - running
            - awaiting_confirmation
            - awaiting_review
            - in_doubt
            - committed
            - rejected
            - failed
            - cancelled
        accepted_at:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        updated_at:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        seq:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Its last event.
        message:
          type: string
          description: The status, in words fit for the requester.
        reason:
          description: The internal reason for the status.
          type:
            - string
            - "null"
        codes:
          type: array
          items:
            type: string
          description: The reason as stable codes.
        trace_id:
          type: string
        input:
          type: object
        plan:
          anyOf:
            - $ref: "#/components/schemas/Plan"
            - type: "null"
        output:
          description: Null until the task is committed.
        waiting:
          type: object
          properties:
            for:
              type: string
              description: "`planner`, `turn`, `review`, `confirmation`, `resolution`, or the code of a delay."
            since:
              type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            until:
              type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
          required:
            - for
            - since
        review:
          type: object
          properties:
            id:
              type: string
            digest:
              type: string
            queue:
              type: string
          required:
            - id
            - digest
            - queue
        question:
          type: object
          properties:
            text:
              type: string
            digest:
              type: string
            alternatives:
              type: array
              items:
                $ref: "#/components/schemas/Action"
              description: Each can be chosen by its index.
            missing:
              type: array
              items:
                type: string
              description: Values that must be given in words before the plan can run.
          required:
            - text
            - digest
            - alternatives
            - missing
        doubt:
          $ref: "#/components/schemas/Doubt"
        remaining_effects:
          description: What a failed task did, or may have done, and did not undo.
          type: array
          items:
            type: object
            properties:
              call:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              tool:
                type: string
              action:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              step:
                type: string
            required:
              - call
              - tool
              - action
              - step
        origin:
          $ref: "#/components/schemas/Origin"
        ended_at:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        successor:
          description: In a chat, the task whose question this one answered.
          type: string
        erased:
          type: boolean
      required:
        - id
        - workflow
        - version
        - session
        - submitter
        - status
        - accepted_at
        - updated_at
        - seq
        - message
        - reason
        - codes
        - trace_id
        - plan
        - output
    Plan:
      type: object
      properties:
        analysis:
          type: string
        actions:
          type: array
          items:
            $ref: "#/components/schemas/Action"
        alternatives:
          type: array
          items:
            $ref: "#/components/schemas/Action"
        confidence:
          type: number
        done:
          description: False asks for another round.
          type: boolean
        source:
          type: string
          enum:
            - model
            - matcher
            - cache
            - person
            - workflow
          description: Who made the plan.
      required:
        - analysis
        - actions
        - alternatives
        - confidence
        - source
    Action:
      type: object
      properties:
        intent:
          type: string
        params:
          type: object
      required:
        - intent
        - params
      additionalProperties: false
    Doubt:
      type: object
      properties:
        call:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        attempt:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        tool:
          type: string
        step:
          type: string
        purpose:
          type: string
          description: "`do`, or `undo` for a call that takes an effect back."
        effect:
          type: string
          enum:
            - read
            - reversible
            - irreversible
        args:
          type: object
        idempotency_key:
          type: string
          description: What the tool was sent, to look for in its records.
        code:
          type: string
        reason:
          type: string
      required:
        - call
        - attempt
        - tool
        - step
        - purpose
        - args
        - idempotency_key
        - code
        - reason
      description: A call that may or may not have happened.
    TaskSummary:
      type: object
      properties:
        id:
          type: string
        workflow:
          type: string
        version:
          type: string
        session:
          type:
            - string
            - "null"
        submitter:
          type: string
        status:
          type: string
          enum:
            - queued
            - running
            - awaiting_confirmation
            - awaiting_review
            - in_doubt
            - committed
            - rejected
            - failed
            - cancelled
        accepted_at:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        updated_at:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      required:
        - id
        - workflow
        - version
        - session
        - submitter
        - status
        - accepted_at
        - updated_at
    TaskEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        type:
          type: string
        service:
          type: string
        at:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        trace_id:
          type: string
        span_id:
          type: string
      required:
        - seq
        - type
        - service
        - at
        - trace_id
        - span_id
      additionalProperties: {}
      description: One step of a task's lineage. Its other fields depend on its type.
    ReplyPart:
      type: object
      properties:
        kind:
          type: string
          enum:
            - start
            - text
            - settled
          description: "`start` voids the action's earlier text. `settled` is last."
        position:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          format: int64
        action:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        text:
          type: string
        task:
          description: With `settled`. Its output is the final word.
          $ref: "#/components/schemas/Task"
      required:
        - kind
        - position
    Review:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
            - review
            - in_doubt
            - sample
          description: To be decided, resolved or judged, in that order.
        task_id:
          type: string
        seq:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: The task's last event.
        workflow:
          type: string
        version:
          type: string
        submitter:
          type: string
        session:
          type:
            - string
            - "null"
        queue:
          type: string
        urgent:
          type: boolean
        since:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        expires_at:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        digest:
          type: string
          description: Covers the plan and its calls. A decision must repeat it.
        input:
          type: object
        remarks:
          type: array
          items:
            type: object
            properties:
              question:
                type: string
              text:
                type: string
            required:
              - question
              - text
          description: What the requester added when asked.
        reasons:
          type: array
          items:
            type: string
          description: Why it is here.
        findings:
          type: array
          items:
            type: object
            properties:
              code:
                type: string
              reason:
                type: string
              verdict:
                type: string
                enum:
                  - approve
                  - confirm
                  - human
                  - reject
              action:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
            required:
              - code
              - reason
              - verdict
        changed:
          description: Why it is back after an approval.
          type: string
        blocked:
          description: Why it cannot be approved as it stands.
          type: string
        plan:
          anyOf:
            - $ref: "#/components/schemas/Plan"
            - type: "null"
        facts:
          type: array
          items:
            $ref: "#/components/schemas/MadeCall"
        calls:
          type: array
          items:
            $ref: "#/components/schemas/PlannedCall"
          description: Exactly what an approval lets run.
        history:
          type: array
          items:
            $ref: "#/components/schemas/MadeCall"
          description: The task's steps that have already run.
        approved_by:
          type: array
          items:
            type: string
        approvals_needed:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        claim:
          type: object
          properties:
            by:
              type: string
            until:
              type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
          required:
            - by
            - until
        doubt:
          $ref: "#/components/schemas/Doubt"
        output:
          description: What a sampled task answered.
      required:
        - id
        - kind
        - task_id
        - seq
        - workflow
        - version
        - submitter
        - session
        - queue
        - urgent
        - since
        - digest
        - input
        - remarks
        - reasons
        - findings
        - plan
        - facts
        - calls
        - history
        - approved_by
        - approvals_needed
      description: An item of the inbox.
    MadeCall:
      type: object
      properties:
        action:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        step:
          type: string
        tool:
          type: string
        args:
          type: object
        state:
          type: string
        result: {}
      required:
        - action
        - step
        - tool
        - args
        - state
    PlannedCall:
      type: object
      properties:
        action:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        step:
          type: string
        item:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        tool:
          type: string
        effect:
          type: string
          enum:
            - read
            - reversible
            - irreversible
        idempotent:
          type: boolean
        args:
          type: object
        pending:
          description: The expressions of the arguments that are not known yet.
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
        when:
          description: A condition that cannot be worked out yet.
          type: string
        each:
          description: A list that is not known yet. The call is made for each of its items.
          type: string
        undo:
          type: object
          properties:
            tool:
              type: string
            effect:
              type: string
              enum:
                - read
                - reversible
                - irreversible
            idempotent:
              type: boolean
            args:
              type: object
            pending:
              description: The expressions of the arguments that are not known yet.
              type: object
              propertyNames:
                type: string
              additionalProperties:
                type: string
          required:
            - tool
            - effect
            - idempotent
            - args
      required:
        - action
        - step
        - tool
        - effect
        - idempotent
        - args
    QueueUpdate:
      type: object
      properties:
        order:
          type: array
          items:
            type: string
          description: The ids now at the front of the queue.
        changed:
          type: array
          items:
            $ref: "#/components/schemas/Review"
          description: Those that are new to this stream, or have changed.
        removed:
          type: array
          items:
            type: string
        more:
          type: boolean
          description: Whether others wait behind them.
      required:
        - order
        - changed
        - removed
        - more
    Intent:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
        examples:
          type: array
          items:
            type: string
        params:
          type: object
          description: A JSON Schema.
      required:
        - name
        - description
        - examples
        - params
    Workflow:
      type: object
      properties:
        name:
          type: string
        version:
          type: string
        description:
          type: string
        mode:
          type: string
          enum:
            - task
            - chat
        input:
          type: object
          description: A JSON Schema.
        intents:
          type: array
          items:
            $ref: "#/components/schemas/Intent"
        paused:
          type: boolean
      required:
        - name
        - version
        - mode
        - input
        - intents
        - paused
    Deployment:
      type: object
      properties:
        workflow:
          type: string
        version:
          type: string
        kind:
          type: string
          enum:
            - deploy
            - rollback
            - retire
        by:
          type: string
        at:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        changes:
          type: array
          items:
            $ref: "#/components/schemas/Change"
      required:
        - workflow
        - version
        - kind
        - by
        - at
        - changes
    Change:
      type: object
      properties:
        kind:
          type: string
          enum:
            - added
            - removed
            - retyped
            - changed
        path:
          type: string
        detail:
          type: string
      required:
        - kind
        - path
        - detail
      description: One difference from the version before.
    Source:
      type: object
      properties:
        file:
          type: string
          minLength: 1
          maxLength: 1024
          pattern: ^[^\p{Cc}\p{Cs}]*$
          description: Its path within the project, for messages.
        text:
          type: string
        files:
          default: {}
          description: The prompts and templates that it names, by path.
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
      required:
        - file
        - text
      additionalProperties: false
    Release:
      type: object
      properties:
        workflow:
          type: string
        version:
          type: string
        previous:
          type: string
        unchanged:
          type: boolean
          description: It was current already.
        changes:
          type: array
          items:
            $ref: "#/components/schemas/Change"
        breaks_input:
          type: array
          items:
            type: string
          description: Why input that callers send today may no longer pass.
      required:
        - workflow
        - version
        - unchanged
        - changes
        - breaks_input
    SourceProblem:
      type: object
      properties:
        severity:
          type: string
          enum:
            - error
            - warning
        file:
          type: string
        line:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        column:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        message:
          type: string
      required:
        - severity
        - file
        - line
        - column
        - message
    Pause:
      type: object
      properties:
        kind:
          type: string
          enum:
            - workflow
            - tool
        name:
          type: string
        by:
          type: string
        since:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      required:
        - kind
        - name
        - by
        - since
    Journal:
      type: object
      properties:
        id:
          type: string
        previous:
          description: The turn before it in its session.
          type: string
        events:
          type: array
          items:
            type: object
            properties:
              seq:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              type:
                type: string
              version:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              service:
                type: string
                enum:
                  - gateway
                  - planner
                  - reviewer
                  - committer
                  - tool-executor
                  - audit
              at_ms:
                type: integer
                minimum: 0
                maximum: 9007199254740991
                format: int64
              content:
                description: JSON text, as it is stored. Erasure leaves none.
                type:
                  - string
                  - "null"
            required:
              - seq
              - type
              - version
              - service
              - at_ms
              - content
      required:
        - id
        - events
      description: A task's events, whole and unmasked.
    Session:
      type: object
      properties:
        session:
          type: string
        submitter:
          type: string
        workflows:
          type: array
          items:
            type: object
            properties:
              workflow:
                type: string
              version:
                type: string
              variables:
                type: object
              summary:
                type: string
              tasks:
                type: array
                items:
                  type: string
                description: The latest tasks since the last reset, oldest first.
            required:
              - workflow
              - version
              - variables
              - tasks
            description: What one workflow remembers of the session.
      required:
        - session
        - submitter
        - workflows
    Caller:
      type: object
      properties:
        name:
          type: string
        roles:
          minItems: 1
          maxItems: 4
          type: array
          items:
            type: string
            enum:
              - submitter
              - reviewer
              - analyst
              - admin
        queues:
          description: The queues that a reviewer may work on. Without it, all.
          minItems: 1
          maxItems: 200
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        workflows:
          description: The workflows that the caller may touch. Without it, all.
          minItems: 1
          maxItems: 200
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        expires_at:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      required:
        - name
        - roles
    Token:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        roles:
          minItems: 1
          maxItems: 4
          type: array
          items:
            type: string
            enum:
              - submitter
              - reviewer
              - analyst
              - admin
        queues:
          description: The queues that a reviewer may work on. Without it, all.
          minItems: 1
          maxItems: 200
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        workflows:
          description: The workflows that the caller may touch. Without it, all.
          minItems: 1
          maxItems: 200
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 256
            pattern: ^[^\p{Cc}\p{Cs}]*$
        expires_at:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        created_by:
          type: string
        created_at:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        revoked_at:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      required:
        - id
        - name
        - roles
        - created_by
        - created_at
    Report:
      type: object
      properties:
        from:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        to:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        total:
          $ref: "#/components/schemas/Figures"
        groups:
          type: array
          items:
            type: object
            properties:
              key:
                type:
                  - string
                  - "null"
              figures:
                $ref: "#/components/schemas/Figures"
            required:
              - key
              - figures
          description: The 100 with the most tasks.
        step_ms:
          type: number
        series:
          type: array
          items:
            $ref: "#/components/schemas/ReportPoint"
          description: A point for every step of the period, empty ones too.
      required:
        - from
        - to
        - total
        - groups
        - step_ms
        - series
    Figures:
      type: object
      properties:
        tasks:
          type: number
        scorecard:
          type: array
          items:
            $ref: "#/components/schemas/Score"
        statuses:
          type: array
          items:
            type: object
            properties:
              status:
                type: string
              tasks:
                type: number
            required:
              - status
              - tasks
          description: Those that occur.
        lanes:
          type: object
          properties:
            approve:
              type: number
            confirm:
              type: number
            human:
              type: number
            reject:
              type: number
          required:
            - approve
            - confirm
            - human
            - reject
          description: Tasks by their strictest verdict.
        phases:
          type: object
          properties:
            plan_ms:
              type:
                - number
                - "null"
            review_ms:
              type:
                - number
                - "null"
            commit_ms:
              type:
                - number
                - "null"
            tool_ms:
              type:
                - number
                - "null"
            wait_ms:
              type:
                - number
                - "null"
          required:
            - plan_ms
            - review_ms
            - commit_ms
            - tool_ms
            - wait_ms
          description: The mean for an ended task. Waiting is for people or for a session's turn.
        latency:
          type: object
          properties:
            p50_ms:
              type:
                - number
                - "null"
            p95_ms:
              type:
                - number
                - "null"
          required:
            - p50_ms
            - p95_ms
          description: Of ended tasks, without waiting.
        confidence:
          type: object
          properties:
            mean:
              type:
                - number
                - "null"
            bands:
              type: array
              items:
                type: number
              description: Tasks in each tenth, from 0 up.
          required:
            - mean
            - bands
        edited:
          type: number
          description: Tasks whose plan a reviewer edited.
        replies:
          type: number
          description: Models' replies to requests for a plan.
        format_failures:
          type: number
        repairs:
          type: number
        drifts:
          type: number
          description: Replies and tools' results that differed from their schema.
        retries:
          type: number
        fallbacks:
          type: number
        tokens:
          type: number
        cost:
          type: number
        feedback:
          type: object
          properties:
            count:
              type: number
            mean:
              type:
                - number
                - "null"
          required:
            - count
            - mean
      required:
        - tasks
        - scorecard
        - statuses
        - lanes
        - phases
        - latency
        - confidence
        - edited
        - replies
        - format_failures
        - repairs
        - drifts
        - retries
        - fallbacks
        - tokens
        - cost
        - feedback
    Score:
      type: object
      properties:
        dimension:
          type: string
          enum:
            - format
            - consistency
            - timing
            - session
            - tools
        grade:
          anyOf:
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: "null"
          description: 0 to 5. Null means no data.
        measure:
          type: string
          description: What `value` is, in words.
        value:
          type:
            - number
            - "null"
        unit:
          type: string
          enum:
            - share
            - ms
        samples:
          type: number
        thresholds:
          type: array
          items:
            type: number
          description: What `value` must reach for 5, 4, 3, 2 and 1.
      required:
        - dimension
        - grade
        - measure
        - value
        - unit
        - samples
        - thresholds
    ReportPoint:
      type: object
      properties:
        at:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
          description: The start of the step.
        tasks:
          type: number
        committed:
          type: number
        failed:
          type: number
        reviewed:
          type: number
          description: Tasks that went to a reviewer.
        format_failures:
          type: number
        mean_ms:
          description: The mean latency.
          type:
            - number
            - "null"
        tokens:
          type: number
        cost:
          type: number
      required:
        - at
        - tasks
        - committed
        - failed
        - reviewed
        - format_failures
        - mean_ms
        - tokens
        - cost
    Alert:
      type: object
      properties:
        id:
          type: string
        rule:
          type: string
          description: format_failures, drift, agreement, breaker_open, old_reviews or in_doubt.
        subject:
          type: string
          description: The model, tool or workflow that it is about.
        message:
          type: string
        value:
          type: number
          description: What was measured when it fired.
        threshold:
          type: number
        fired_at:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        cleared_at:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
      required:
        - id
        - rule
        - subject
        - message
        - value
        - threshold
        - fired_at
        - cleared_at
    Problem:
      type: object
      properties:
        title:
          type: string
        status:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        code:
          type: string
          description: Stable, unlike the words.
        detail:
          type: string
        problems:
          description: The mistakes in a workflow.
          type: array
          items:
            $ref: "#/components/schemas/SourceProblem"
      required:
        - title
        - status
        - code
        - detail
      description: An error, as RFC 9457 describes.
