-- What analysts read. Figures come from the tables plancommit.audit_*, and content from the journal, so that nothing
-- large is stored twice. Content is looked up only for the columns that a query names.
create schema audit;
comment on schema audit is 'The lineage of every task, with sensitive values masked.';
create schema audit_raw;
comment on schema audit_raw is 'Prompts and replies, unmasked. It needs a grant of its own.';

-- jsonb cannot hold NUL or half of a surrogate pair, so their escapes become text.
create function plancommit.escaped_json(content text) returns jsonb
language sql immutable parallel safe
return regexp_replace(replace(content, '\\', '\u005c'), '\\(u0000|ud[89a-f])', '\\\\\1', 'g')::jsonb;

-- Only the rows of plancommit.audit_* lead here, and those are written together with the copies that they need.
create view plancommit.shown_events as
select task_id, seq, data,
  coalesce(data ->> 'reason', (select string_agg(f ->> 'reason', ' ') from jsonb_array_elements(data -> 'findings') f)) as reason
from (select task_id, seq, coalesce(copy.content, event.content)::jsonb as data
      from plancommit.events event left join plancommit.audit_copies copy using (task_id, seq)) shown;
--> statement-breakpoint

create view audit.tasks as
select
  task_id,
  workflow,
  version,
  submitter,
  (select data ->> 'session' from plancommit.shown_events where task_id = r.task_id and seq = 1) as session,
  (select data ->> 'via' from plancommit.shown_events where task_id = r.task_id and seq = 1) as via,
  (select substr(data ->> 'traceparent', 4, 32) from plancommit.shown_events where task_id = r.task_id and seq = 1) as trace_id,
  (select data -> 'input' from plancommit.shown_events where task_id = r.task_id and seq = 1) as input,
  status,
  code,
  (select reason from plancommit.shown_events where task_id = r.task_id and seq = r.status_seq) as reason,
  (select data -> 'output' from plancommit.shown_events where task_id = r.task_id and seq = r.status_seq) as output,
  accepted_at,
  status_since,
  case when erased_at is null and status in ('committed', 'rejected', 'failed', 'cancelled') then status_since end as ended_at,
  erased_at,
  intent,
  confidence,
  lane,
  variant,
  model,
  coalesce(edited, false) as edited,
  coalesce(plan_ms, 0) as plan_ms,
  coalesce(review_ms, 0) as review_ms,
  coalesce(commit_ms, 0) as commit_ms,
  coalesce(tool_ms, 0) as tool_ms,
  coalesce(wait_ms, 0) as wait_ms,
  coalesce(tokens, 0) as tokens,
  coalesce(cost, 0) as cost,
  coalesce(retries, 0) as retries,
  coalesce(fallbacks, 0) as fallbacks,
  feedback,
  coalesce(has_escapes, false) as has_escapes,
  seq
from plancommit.audit_tasks r;

comment on view audit.tasks is 'A row for each task. An erased task keeps its row, without content or figures.';
comment on column audit.tasks.task_id is 'The task.';
comment on column audit.tasks.workflow is 'The workflow.';
comment on column audit.tasks.version is 'The version of the workflow that it started with.';
comment on column audit.tasks.submitter is 'Who submitted it.';
comment on column audit.tasks.session is 'The name of its session, among the submitter''s.';
comment on column audit.tasks.via is 'How it came in: http, grpc or nats.';
comment on column audit.tasks.trace_id is 'Its OpenTelemetry trace.';
comment on column audit.tasks.input is 'What was submitted.';
comment on column audit.tasks.status is 'queued, running, awaiting_confirmation, awaiting_review, in_doubt, committed, rejected, failed or cancelled.';
comment on column audit.tasks.code is 'Why it has that status, as a stable code.';
comment on column audit.tasks.reason is 'Why it has that status, in words.';
comment on column audit.tasks.output is 'What a committed task gave back.';
comment on column audit.tasks.accepted_at is 'When it was stored. Filter on this to read a period quickly.';
comment on column audit.tasks.status_since is 'When it got its status.';
comment on column audit.tasks.ended_at is 'When it ended. Null while it is open, and once it is erased.';
comment on column audit.tasks.erased_at is 'When it was erased.';
comment on column audit.tasks.intent is 'The first intent of its last plan that has one.';
comment on column audit.tasks.confidence is 'The confidence of its first plan.';
comment on column audit.tasks.lane is 'The strictest verdict that it got: approve, confirm, human or reject.';
comment on column audit.tasks.variant is 'The A/B variant of prompt and model. Null where the workflow has none.';
comment on column audit.tasks.model is 'The model that last answered a request for its plan.';
comment on column audit.tasks.edited is 'Whether a reviewer edited its plan.';
comment on column audit.tasks.plan_ms is 'Milliseconds with the planner or in line for it.';
comment on column audit.tasks.review_ms is 'Milliseconds with the reviewer service.';
comment on column audit.tasks.commit_ms is 'Milliseconds with the committer.';
comment on column audit.tasks.tool_ms is 'Milliseconds with tools, facts and retries included.';
comment on column audit.tasks.wait_ms is 'Milliseconds of finished waits for people or for its session''s turn.';
comment on column audit.tasks.tokens is 'Tokens of all its model calls.';
comment on column audit.tasks.cost is 'Cost of all its model calls, by the operator''s prices.';
comment on column audit.tasks.retries is 'Further attempts at tools, and failed attempts at models.';
comment on column audit.tasks.fallbacks is 'Times that another model or a fallback template stood in.';
comment on column audit.tasks.feedback is 'The latest score that upstream posted.';
comment on column audit.tasks.has_escapes is 'Whether its content holds something that Postgres cannot, shown as a \uXXXX escape or a number in a string.';
comment on column audit.tasks.seq is 'The last event that these tables reflect.';
--> statement-breakpoint

create view audit.plans as
select
  task_id,
  seq,
  at,
  round,
  source,
  author,
  variant,
  nullif(split_part(intents, ',', 1), '') as intent,
  string_to_array(intents, ',') as intents,
  confidence,
  (select data #>> '{plan,analysis}' from plancommit.shown_events where task_id = r.task_id and seq = r.seq) as analysis,
  (select data #> '{plan,actions}' from plancommit.shown_events where task_id = r.task_id and seq = r.seq) as actions,
  (select data #> '{plan,alternatives}' from plancommit.shown_events where task_id = r.task_id and seq = r.seq) as alternatives
from plancommit.audit_plans r;

comment on view audit.plans is 'A row for each plan that was proposed, by a model or a person.';
comment on column audit.plans.task_id is 'The task.';
comment on column audit.plans.seq is 'The event that proposed it. Other tables name it as plan_seq.';
comment on column audit.plans.at is 'When it was proposed.';
comment on column audit.plans.round is 'Its round, from 0.';
comment on column audit.plans.source is 'model, matcher, cache, person or workflow.';
comment on column audit.plans.author is 'The person who wrote or chose it.';
comment on column audit.plans.variant is 'The A/B variant.';
comment on column audit.plans.intent is 'The intent of its first action.';
comment on column audit.plans.intents is 'The intents of its actions, in order.';
comment on column audit.plans.confidence is 'The confidence that it states, from 0 to 1.';
comment on column audit.plans.analysis is 'Its reasoning.';
comment on column audit.plans.actions is 'Its intents with their params.';
comment on column audit.plans.alternatives is 'Other readings of the request.';
--> statement-breakpoint

create view audit.reviews as
select
  task_id,
  seq,
  at,
  plan_seq,
  verdict_seq,
  kind,
  decision,
  reviewer,
  queue,
  (select coalesce(data ->> 'comment', data ->> 'text') from plancommit.shown_events where task_id = r.task_id and seq = r.seq) as comment,
  (select reason from plancommit.shown_events where task_id = r.task_id and seq = r.seq) as reason,
  (select data -> 'findings' from plancommit.shown_events where task_id = r.task_id and seq = r.seq) as findings,
  (select data -> 'calls' from plancommit.shown_events where task_id = r.task_id and seq = r.seq) as calls,
  (select data ->> 'digest' from plancommit.shown_events where task_id = r.task_id and seq = r.seq) as digest
from plancommit.audit_reviews r;

comment on view audit.reviews is 'A row for each verdict, vote, answer of the requester, and look at a sampled commit.';
comment on column audit.reviews.task_id is 'The task.';
comment on column audit.reviews.seq is 'Its event. Calls and commits name a verdict as review_seq.';
comment on column audit.reviews.at is 'When it was given.';
comment on column audit.reviews.plan_seq is 'The plan that it is about.';
comment on column audit.reviews.verdict_seq is 'The verdict that a person responds to, or whose approval by people this verdict upholds.';
comment on column audit.reviews.kind is 'verdict, vote, answer or sample.';
comment on column audit.reviews.decision is 'A verdict: approve, confirm, human, reject. A vote: approve, reject, edit. An answer: confirm, decline, choose, amend. A sample: right, wrong.';
comment on column audit.reviews.reviewer is 'The person. Null for a verdict, which rules give.';
comment on column audit.reviews.queue is 'The review queue.';
comment on column audit.reviews.comment is 'What the person wrote.';
comment on column audit.reviews.reason is 'The grounds of a verdict, in words.';
comment on column audit.reviews.findings is 'The grounds of a verdict, each with its code, reason and verdict.';
comment on column audit.reviews.calls is 'The calls that a verdict covers.';
comment on column audit.reviews.digest is 'The digest of the plan and calls that a verdict covers.';
--> statement-breakpoint

create view audit.tool_calls as
select
  task_id,
  seq,
  at,
  plan_seq,
  review_seq,
  tool,
  purpose,
  effect,
  (select (data ->> 'action')::int from plancommit.shown_events where task_id = r.task_id and seq = r.seq) as action,
  (select data ->> 'step' from plancommit.shown_events where task_id = r.task_id and seq = r.seq) as step,
  (select (data ->> 'item')::int from plancommit.shown_events where task_id = r.task_id and seq = r.seq) as item,
  (select data -> 'args' from plancommit.shown_events where task_id = r.task_id and seq = r.seq) as args,
  state,
  attempts,
  (select data -> 'result' from plancommit.shown_events where task_id = r.task_id and seq = r.outcome_seq) as result,
  error_code,
  (select reason from plancommit.shown_events where task_id = r.task_id and seq = r.outcome_seq) as error,
  duration_ms,
  drifted,
  (select data -> 'drift' from plancommit.shown_events where task_id = r.task_id and seq = r.outcome_seq) as drift,
  resolved_by
from plancommit.audit_tool_calls r;

comment on view audit.tool_calls is 'A row for each call of a tool, however many attempts it took.';
comment on column audit.tool_calls.task_id is 'The task.';
comment on column audit.tool_calls.seq is 'The event that requested it.';
comment on column audit.tool_calls.at is 'When it was requested.';
comment on column audit.tool_calls.plan_seq is 'The plan that it belongs to.';
comment on column audit.tool_calls.review_seq is 'The verdict under which a step ran. Null for a fact.';
comment on column audit.tool_calls.tool is 'The tool.';
comment on column audit.tool_calls.purpose is 'do, undo, fact, check or describe.';
comment on column audit.tool_calls.effect is 'read, reversible or irreversible, as the verdict saw a step.';
comment on column audit.tool_calls.action is 'Which action of the plan, from 0.';
comment on column audit.tool_calls.step is 'The id of the step or fact.';
comment on column audit.tool_calls.item is 'Which item, in a step that runs for each of a list.';
comment on column audit.tool_calls.args is 'Its arguments.';
comment on column audit.tool_calls.state is 'requested, claimed, erred, in_doubt, succeeded or failed.';
comment on column audit.tool_calls.attempts is 'Attempts made.';
comment on column audit.tool_calls.result is 'What the tool answered.';
comment on column audit.tool_calls.error_code is 'The code of its last error, even if a later attempt succeeded.';
comment on column audit.tool_calls.error is 'Why it has not succeeded.';
comment on column audit.tool_calls.duration_ms is 'Milliseconds of all its attempts.';
comment on column audit.tool_calls.drifted is 'Whether the result differed from the tool''s schema.';
comment on column audit.tool_calls.drift is 'How it differed.';
comment on column audit.tool_calls.resolved_by is 'The person who settled it while it was in doubt.';
--> statement-breakpoint

create view audit.model_calls as
select
  task_id,
  seq,
  at,
  plan_seq,
  phase,
  model,
  coalesce(endpoint, 0) as endpoint,
  fallback_for,
  variant,
  duration_ms,
  coalesce(input_tokens, 0) as input_tokens,
  coalesce(output_tokens, 0) as output_tokens,
  coalesce(cost, 0) as cost,
  error_code,
  format_failed,
  repaired,
  (select data -> 'repairs' from plancommit.shown_events where task_id = r.task_id and seq = r.seq) as repairs,
  drifted,
  (select data -> 'drift' from plancommit.shown_events where task_id = r.task_id and seq = r.seq) as drift
from plancommit.audit_model_calls r;

comment on view audit.model_calls is 'A row for each attempt at a model. Prompts and replies are in audit_raw.model_calls.';
comment on column audit.model_calls.task_id is 'The task.';
comment on column audit.model_calls.seq is 'Its event.';
comment on column audit.model_calls.at is 'When it was recorded.';
comment on column audit.model_calls.plan_seq is 'The plan that it led to, or that it judged or wrote for.';
comment on column audit.model_calls.phase is 'plan, repair, judge, reply or summary.';
comment on column audit.model_calls.model is 'The operator''s name for the model.';
comment on column audit.model_calls.endpoint is 'Which of the model''s endpoints, from 0.';
comment on column audit.model_calls.fallback_for is 'The model that it stood in for.';
comment on column audit.model_calls.variant is 'The A/B variant.';
comment on column audit.model_calls.duration_ms is 'Milliseconds that it took.';
comment on column audit.model_calls.input_tokens is 'Tokens of the prompt.';
comment on column audit.model_calls.output_tokens is 'Tokens of the reply.';
comment on column audit.model_calls.cost is 'Its cost, by the operator''s prices.';
comment on column audit.model_calls.error_code is 'Why there was no reply, as a stable code.';
comment on column audit.model_calls.format_failed is 'Whether a reply to a request for a plan could not be read as one.';
comment on column audit.model_calls.repaired is 'Whether the reply was mended.';
comment on column audit.model_calls.repairs is 'How it was mended.';
comment on column audit.model_calls.drifted is 'Whether the reply''s shape differed from its schema.';
comment on column audit.model_calls.drift is 'How it differed.';
--> statement-breakpoint

create view audit.commits as
select
  task_id,
  status_seq as seq,
  status_since as at,
  accepted_at,
  workflow,
  version,
  (select max(seq) from plancommit.audit_plans where task_id = r.task_id) as plan_seq,
  (select max(seq) from plancommit.audit_reviews where task_id = r.task_id and kind = 'verdict') as review_seq,
  (select data -> 'output' from plancommit.shown_events where task_id = r.task_id and seq = r.status_seq) as output,
  (select data -> 'variables' from plancommit.shown_events where task_id = r.task_id and seq = r.status_seq) as variables,
  (select data -> 'warnings' from plancommit.shown_events where task_id = r.task_id and seq = r.status_seq) as warnings
from plancommit.audit_tasks r
where status = 'committed' and erased_at is null;

comment on view audit.commits is 'A row for each committed task.';
comment on column audit.commits.task_id is 'The task.';
comment on column audit.commits.seq is 'The event that committed it.';
comment on column audit.commits.at is 'When it was committed.';
comment on column audit.commits.accepted_at is 'When the task was stored. Filter on this to read a period quickly.';
comment on column audit.commits.workflow is 'The workflow.';
comment on column audit.commits.version is 'Its version.';
comment on column audit.commits.plan_seq is 'Its last plan.';
comment on column audit.commits.review_seq is 'Its last verdict. Null for a direct intent.';
comment on column audit.commits.output is 'What it gave back.';
comment on column audit.commits.variables is 'The session''s variables, if it set any.';
comment on column audit.commits.warnings is 'What went wrong without undoing its effects.';
--> statement-breakpoint

create view audit.events as
select
  task_id,
  seq,
  at,
  type::text,
  service::text,
  encode(span_id, 'hex') as span_id,
  content is null as erased
from plancommit.events;

comment on view audit.events is 'Every event of the journal, without its content. Reach it by task_id: it has no index on time.';
comment on column audit.events.task_id is 'The task.';
comment on column audit.events.seq is 'Its place in the task, from 1.';
comment on column audit.events.at is 'When it was decided.';
comment on column audit.events.type is 'What happened, such as plan.proposed.';
comment on column audit.events.service is 'The service that appended it.';
comment on column audit.events.span_id is 'Its span in the task''s trace.';
comment on column audit.events.erased is 'Whether its content has been destroyed.';
--> statement-breakpoint

create view audit.deployments as
select
  id,
  at,
  workflow,
  version,
  lag(version) over (partition by workflow order by id) as previous_version,
  kind,
  "by" as deployed_by,
  plancommit.escaped_json(changes) as changes
from plancommit.deployments r;

comment on view audit.deployments is 'A row for each deployment, rollback or retirement of a workflow.';
comment on column audit.deployments.id is 'Rises with each deployment.';
comment on column audit.deployments.at is 'When it was made.';
comment on column audit.deployments.workflow is 'The workflow.';
comment on column audit.deployments.version is 'The version that became current.';
comment on column audit.deployments.previous_version is 'The version that it replaced.';
comment on column audit.deployments.kind is 'deploy, rollback or retire.';
comment on column audit.deployments.deployed_by is 'Who made it.';
comment on column audit.deployments.changes is 'How it differs from the version that it replaced.';
--> statement-breakpoint

create view audit_raw.model_calls as
select
  task_id,
  seq,
  at,
  (select jsonb_agg(jsonb_build_object(
     'role', message -> 'role', 'content', coalesce(message -> 'content', plancommit.escaped_json(p.content))) order by n)
   from jsonb_array_elements(data -> 'messages') with ordinality as m(message, n)
   left join plancommit.prompts p on p.digest = message ->> 'ref') as messages,
  (select plancommit.escaped_json(content) #>> '{}' from plancommit.prompts where digest = data ->> 'parameters') as parameters,
  data ->> 'reply' as reply,
  data #>> '{error,reason}' as error
from plancommit.events e, plancommit.escaped_json(content) as data
where type = 'model.called' and content is not null;

comment on view audit_raw.model_calls is 'What models were sent and what they answered, with nothing masked.';
comment on column audit_raw.model_calls.task_id is 'The task.';
comment on column audit_raw.model_calls.seq is 'As in audit.model_calls.';
comment on column audit_raw.model_calls.at is 'When it was recorded.';
comment on column audit_raw.model_calls.messages is 'The prompt: each message with its role and content.';
comment on column audit_raw.model_calls.parameters is 'The rest of the request, as JSON text.';
comment on column audit_raw.model_calls.reply is 'The reply as it came.';
comment on column audit_raw.model_calls.error is 'Why there was none, with the provider''s words.';
--> statement-breakpoint

-- Roles belong to the whole cluster, so these carry the database's name: staging's analysts do not read production.
create procedure plancommit.create_audit_roles()
language plpgsql as $$
declare
  access record;
begin
  for access in
    select schema, (prefix || current_database())::name as role
    from (values ('audit', 'plancommit_analyst_'), ('audit_raw', 'plancommit_raw_')) as roles(schema, prefix)
  loop
    if not exists (select from pg_roles where rolname = access.role) then
      execute format('create role %I nologin', access.role);
    end if;
    execute format('grant usage on schema %I to %I', access.schema, access.role);
    execute format('grant select on all tables in schema %I to %I', access.schema, access.role);
  end loop;
end $$;

do $$
begin
  call plancommit.create_audit_roles();
exception when insufficient_privilege then
  raise warning 'The analysts'' roles were not created. As a superuser: call plancommit.create_audit_roles();';
end $$;
