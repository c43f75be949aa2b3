# Written by `npm run api`. Do not edit.
asyncapi: 3.0.0
info:
  title: PlanCommit
  version: 0.1.0
  description: The public NATS subjects. Every message is a CloudEvent.
defaultContentType: application/cloudevents+json
channels:
  submissions:
    address: plancommit.tasks.submit.{submitter}
    parameters:
      submitter: {}
    messages:
      event:
        payload:
          $ref: "#/components/schemas/Submitted"
  announcements:
    address: plancommit.events.{status}.{workflow}.{submitter}
    parameters:
      status: {}
      workflow: {}
      submitter: {}
    messages:
      event:
        payload:
          $ref: "#/components/schemas/Announced"
  refusals:
    address: plancommit.events.refused.{workflow}.{submitter}
    parameters:
      workflow: {}
      submitter: {}
    messages:
      event:
        payload:
          $ref: "#/components/schemas/Refused"
operations:
  accept:
    action: receive
    channel:
      $ref: "#/channels/submissions"
  announce:
    action: send
    channel:
      $ref: "#/channels/announcements"
  refuse:
    action: send
    channel:
      $ref: "#/channels/refusals"
components:
  schemas:
    Submitted:
      type: object
      properties:
        specversion:
          type: string
          const: "1.0"
        id:
          type: string
        source:
          type: string
        type:
          type: string
        traceparent:
          type: string
        data:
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
          required:
            - workflow
            - input
          additionalProperties: false
      required:
        - specversion
        - id
        - source
        - type
        - data
      description: A submission. Its source and id are its idempotency key.
    Announced:
      type: object
      properties:
        specversion:
          type: string
          const: "1.0"
        id:
          type: string
        source:
          type: string
        type:
          type: string
        traceparent:
          type: string
        subject:
          type: string
          description: The task's id.
        time:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        data:
          type: object
          properties:
            task_id:
              type: string
            seq:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
              description: Orders the events of one task.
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
            workflow:
              type: string
            version:
              type: string
            submitter:
              type: string
            session:
              type: string
            trace_id:
              type: string
            submission:
              $ref: "#/components/schemas/Origin"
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
            codes:
              type: array
              items:
                type: string
            output:
              description: Only where the workflow asks for it.
            output_omitted:
              description: The output is too large for an event.
              type: boolean
          required:
            - task_id
            - seq
            - status
            - workflow
            - version
            - submitter
            - trace_id
            - codes
      required:
        - specversion
        - id
        - source
        - type
        - subject
        - time
        - data
      description: A task has been queued over NATS, has ended, or has started or stopped waiting.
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
    Refused:
      type: object
      properties:
        specversion:
          type: string
          const: "1.0"
        id:
          type: string
        source:
          type: string
        type:
          type: string
        traceparent:
          type: string
        time:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        data:
          type: object
          properties:
            status:
              type: string
              const: refused
            workflow:
              type: string
            submitter:
              type: string
            submission:
              type: object
              properties:
                source:
                  type: string
                id:
                  type: string
              description: As far as it could be read.
            codes:
              type: array
              items:
                type: string
            reason:
              type: string
          required:
            - status
            - submitter
            - submission
            - codes
            - reason
      required:
        - specversion
        - id
        - source
        - type
        - time
        - data
      description: A submission did not become a task.
