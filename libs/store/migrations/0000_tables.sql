CREATE SCHEMA "plancommit";
--> statement-breakpoint
CREATE TYPE "plancommit"."event_type" AS ENUM('task.accepted', 'turn.granted', 'task.delayed', 'model.called', 'plan.proposed', 'plan.refused', 'plan.abandoned', 'plan.reviewed', 'review.claimed', 'review.voted', 'review.escalated', 'question.answered', 'approval.voided', 'call.requested', 'call.claimed', 'call.succeeded', 'call.erred', 'call.failed', 'call.doubted', 'call.resolved', 'text.requested', 'text.refused', 'text.written', 'text.failed', 'round.finished', 'task.aborted', 'task.committed', 'task.rejected', 'task.failed', 'task.cancelled', 'sample.judged', 'feedback.given', 'task.erased');--> statement-breakpoint
CREATE TYPE "plancommit"."service" AS ENUM('gateway', 'planner', 'reviewer', 'committer', 'tool-executor', 'audit');--> statement-breakpoint
CREATE SEQUENCE "plancommit"."positions" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1;--> statement-breakpoint
CREATE TABLE "plancommit"."alerts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"rule" text NOT NULL,
	"subject" text NOT NULL,
	"value" double precision NOT NULL,
	"threshold" double precision NOT NULL,
	"message" text NOT NULL,
	"fired_at" timestamp with time zone DEFAULT now() NOT NULL,
	"cleared_at" timestamp with time zone,
	"announced" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "plancommit"."deliveries" (
	"webhook" text NOT NULL,
	"event_id" text NOT NULL,
	"task_id" uuid,
	"body" text NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"due_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "deliveries_webhook_event_id_pk" PRIMARY KEY("webhook","event_id")
);
--> statement-breakpoint
CREATE TABLE "plancommit"."audit_copies" (
	"task_id" uuid NOT NULL,
	"seq" integer NOT NULL,
	"content" text NOT NULL,
	CONSTRAINT "audit_copies_task_id_seq_pk" PRIMARY KEY("task_id","seq")
);
--> statement-breakpoint
CREATE TABLE "plancommit"."audit_model_calls" (
	"task_id" uuid NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"seq" integer NOT NULL,
	"duration_ms" real NOT NULL,
	"input_tokens" double precision,
	"output_tokens" double precision,
	"cost" double precision,
	"plan_seq" integer,
	"endpoint" integer,
	"repaired" boolean NOT NULL,
	"drifted" boolean NOT NULL,
	"format_failed" boolean NOT NULL,
	"phase" text NOT NULL,
	"model" text NOT NULL,
	"variant" text,
	"fallback_for" text,
	"error_code" text,
	CONSTRAINT "audit_model_calls_task_id_seq_pk" PRIMARY KEY("task_id","seq")
);
--> statement-breakpoint
CREATE TABLE "plancommit"."audit_plans" (
	"task_id" uuid NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"seq" integer NOT NULL,
	"round" integer NOT NULL,
	"confidence" double precision NOT NULL,
	"source" text NOT NULL,
	"intents" text NOT NULL,
	"variant" text,
	"author" text,
	CONSTRAINT "audit_plans_task_id_seq_pk" PRIMARY KEY("task_id","seq")
);
--> statement-breakpoint
CREATE TABLE "plancommit"."audit_reviews" (
	"task_id" uuid NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"seq" integer NOT NULL,
	"plan_seq" integer,
	"verdict_seq" integer,
	"kind" text NOT NULL,
	"decision" text NOT NULL,
	"reviewer" text,
	"queue" text,
	CONSTRAINT "audit_reviews_task_id_seq_pk" PRIMARY KEY("task_id","seq")
);
--> statement-breakpoint
CREATE TABLE "plancommit"."audit_tasks" (
	"task_id" uuid PRIMARY KEY NOT NULL,
	"accepted_at" timestamp with time zone NOT NULL,
	"status_since" timestamp with time zone NOT NULL,
	"erased_at" timestamp with time zone,
	"announced_by" timestamp with time zone,
	"request_key" bigint,
	"plan_key" bigint,
	"confidence" double precision,
	"tokens" double precision,
	"cost" double precision,
	"feedback" double precision,
	"seq" integer NOT NULL,
	"status_seq" integer NOT NULL,
	"feedback_seq" integer,
	"plan_ms" real,
	"review_ms" real,
	"commit_ms" real,
	"tool_ms" real,
	"wait_ms" real,
	"replies" integer,
	"format_failures" integer,
	"repairs" integer,
	"drifts" integer,
	"retries" integer,
	"fallbacks" integer,
	"tool_calls" integer,
	"tool_faults" integer,
	"session_fault" boolean,
	"edited" boolean,
	"has_escapes" boolean,
	"workflow" text NOT NULL,
	"version" text NOT NULL,
	"submitter" text NOT NULL,
	"status" text NOT NULL,
	"code" text,
	"intent" text,
	"lane" text,
	"variant" text,
	"model" text
);
--> statement-breakpoint
CREATE TABLE "plancommit"."audit_tool_calls" (
	"task_id" uuid NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"seq" integer NOT NULL,
	"plan_seq" integer,
	"review_seq" integer,
	"outcome_seq" integer,
	"attempts" integer NOT NULL,
	"duration_ms" real,
	"drifted" boolean NOT NULL,
	"tool" text NOT NULL,
	"purpose" text NOT NULL,
	"state" text NOT NULL,
	"effect" text,
	"error_code" text,
	"resolved_by" text,
	CONSTRAINT "audit_tool_calls_task_id_seq_pk" PRIMARY KEY("task_id","seq")
);
--> statement-breakpoint
CREATE TABLE "plancommit"."blocks" (
	"number" bigint PRIMARY KEY NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"hash" text NOT NULL,
	"key" text NOT NULL,
	"signature" text NOT NULL,
	"task_ids" uuid[] NOT NULL,
	"seqs" integer[] NOT NULL,
	"digests" uuid[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "plancommit"."scrubs" (
	"task_id" uuid PRIMARY KEY NOT NULL,
	"since" timestamp with time zone NOT NULL,
	"until" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "plancommit"."guards" (
	"key" text PRIMARY KEY NOT NULL,
	"used" numeric DEFAULT '0' NOT NULL,
	"first_task" uuid
);
--> statement-breakpoint
CREATE TABLE "plancommit"."events" (
	"task_id" uuid NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"seq" integer NOT NULL,
	"type" "plancommit"."event_type" NOT NULL,
	"service" "plancommit"."service" NOT NULL,
	"version" smallint NOT NULL,
	"salt" uuid,
	"span_id" "bytea" NOT NULL,
	"digest" "bytea" DEFAULT '' NOT NULL,
	"content" text,
	CONSTRAINT "events_task_id_seq_pk" PRIMARY KEY("task_id","seq")
);
--> statement-breakpoint
CREATE TABLE "plancommit"."heads" (
	"id" uuid PRIMARY KEY NOT NULL,
	"seq" integer NOT NULL,
	"audited_seq" integer DEFAULT 0 NOT NULL,
	"status" text NOT NULL,
	"next" text,
	"handed_at" timestamp with time zone DEFAULT now() NOT NULL,
	"busy" boolean DEFAULT true NOT NULL,
	"due_at" timestamp with time zone,
	"lease_until" timestamp with time zone,
	"pause" text,
	"failures" integer DEFAULT 0 NOT NULL,
	"session" text,
	"position" bigint,
	"turn" text,
	"inbox" text,
	"rank" bigint
);
--> statement-breakpoint
CREATE TABLE "plancommit"."tasks" (
	"id" uuid PRIMARY KEY NOT NULL,
	"key" uuid,
	"workflow" text NOT NULL,
	"version" text NOT NULL,
	"submitter" text NOT NULL,
	"session" text,
	"position" bigint
);
--> statement-breakpoint
CREATE TABLE "plancommit"."chunks" (
	"task_id" uuid NOT NULL,
	"id" bigint GENERATED ALWAYS AS IDENTITY (sequence name "plancommit"."chunks_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"kind" text NOT NULL,
	"action" integer NOT NULL,
	"content" text NOT NULL,
	CONSTRAINT "chunks_task_id_id_pk" PRIMARY KEY("task_id","id")
);
--> statement-breakpoint
CREATE TABLE "plancommit"."prompts" (
	"digest" text PRIMARY KEY NOT NULL,
	"content" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "plancommit"."spending" (
	"workflow" text NOT NULL,
	"day" date NOT NULL,
	"tokens" double precision DEFAULT 0 NOT NULL,
	"cost" double precision DEFAULT 0 NOT NULL,
	"held_tokens" double precision NOT NULL,
	"held_cost" double precision NOT NULL,
	"held_until" timestamp with time zone NOT NULL,
	CONSTRAINT "spending_workflow_day_pk" PRIMARY KEY("workflow","day")
);
--> statement-breakpoint
CREATE TABLE "plancommit"."streams" (
	"task_id" uuid PRIMARY KEY NOT NULL,
	"seq" integer NOT NULL,
	"generation" uuid NOT NULL,
	"written_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "plancommit"."plan_cache" (
	"key" text PRIMARY KEY NOT NULL,
	"reply" text NOT NULL,
	"tasks" uuid[] NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "plancommit"."session_states" (
	"session" text NOT NULL,
	"workflow" text NOT NULL,
	"version" text NOT NULL,
	"variables" text,
	"summary" text,
	"summary_through" bigint DEFAULT 0 NOT NULL,
	"reset_through" bigint DEFAULT 0 NOT NULL,
	"active_at" timestamp with time zone DEFAULT now(),
	"revision" uuid DEFAULT gen_random_uuid() NOT NULL,
	CONSTRAINT "session_states_session_workflow_pk" PRIMARY KEY("session","workflow")
);
--> statement-breakpoint
CREATE TABLE "plancommit"."sessions" (
	"key" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "plancommit"."tokens" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"digest" text NOT NULL,
	"name" text NOT NULL,
	"roles" text[] NOT NULL,
	"queues" text[],
	"workflows" text[],
	"created_by" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp with time zone,
	"revoked_at" timestamp with time zone,
	CONSTRAINT "tokens_digest_unique" UNIQUE("digest")
);
--> statement-breakpoint
CREATE TABLE "plancommit"."deployments" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "plancommit"."deployments_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"workflow" text NOT NULL,
	"version" text NOT NULL,
	"kind" text NOT NULL,
	"by" text NOT NULL,
	"at" timestamp with time zone DEFAULT now() NOT NULL,
	"changes" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "plancommit"."pauses" (
	"key" text PRIMARY KEY NOT NULL,
	"by" text NOT NULL,
	"since" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "plancommit"."workflow_versions" (
	"version" text PRIMARY KEY NOT NULL,
	"workflow" text NOT NULL,
	"source" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "plancommit"."chunks" ADD CONSTRAINT "chunks_task_id_streams_task_id_fk" FOREIGN KEY ("task_id") REFERENCES "plancommit"."streams"("task_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "plancommit"."deployments" ADD CONSTRAINT "deployments_version_workflow_versions_version_fk" FOREIGN KEY ("version") REFERENCES "plancommit"."workflow_versions"("version") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "alerts_rule_subject_index" ON "plancommit"."alerts" USING btree ("rule","subject") WHERE cleared_at is null;--> statement-breakpoint
CREATE INDEX "deliveries_webhook_due_at_index" ON "plancommit"."deliveries" USING btree ("webhook","due_at");--> statement-breakpoint
CREATE INDEX "audit_model_calls_at_index" ON "plancommit"."audit_model_calls" USING brin ("at" timestamptz_minmax_multi_ops) WITH (autosummarize=on);--> statement-breakpoint
CREATE INDEX "audit_plans_at_index" ON "plancommit"."audit_plans" USING brin ("at" timestamptz_minmax_multi_ops) WITH (autosummarize=on);--> statement-breakpoint
CREATE INDEX "audit_reviews_at_index" ON "plancommit"."audit_reviews" USING brin ("at" timestamptz_minmax_multi_ops) WITH (autosummarize=on);--> statement-breakpoint
CREATE INDEX "audit_tasks_accepted_at_index" ON "plancommit"."audit_tasks" USING brin ("accepted_at" timestamptz_minmax_multi_ops) WITH (autosummarize=on);--> statement-breakpoint
CREATE INDEX "audit_tasks_status_status_since_index" ON "plancommit"."audit_tasks" USING btree ("status","status_since") WHERE status in ('awaiting_review', 'in_doubt');--> statement-breakpoint
CREATE INDEX "audit_tool_calls_at_index" ON "plancommit"."audit_tool_calls" USING brin ("at" timestamptz_minmax_multi_ops) WITH (autosummarize=on);--> statement-breakpoint
CREATE INDEX "heads_busy_index" ON "plancommit"."heads" USING btree ("busy") WHERE busy;--> statement-breakpoint
CREATE INDEX "heads_due_at_index" ON "plancommit"."heads" USING btree ("due_at") WHERE due_at is not null;--> statement-breakpoint
CREATE INDEX "heads_pause_index" ON "plancommit"."heads" USING btree ("pause") WHERE pause is not null;--> statement-breakpoint
CREATE INDEX "heads_session_position_index" ON "plancommit"."heads" USING btree ("session","position") WHERE turn = 'wanted';--> statement-breakpoint
CREATE UNIQUE INDEX "heads_session_index" ON "plancommit"."heads" USING btree ("session") WHERE turn = 'held';--> statement-breakpoint
CREATE INDEX "heads_rank_id_index" ON "plancommit"."heads" USING btree ("rank","id") WHERE inbox is not null;--> statement-breakpoint
CREATE INDEX "heads_inbox_rank_id_index" ON "plancommit"."heads" USING btree ("inbox","rank","id") WHERE inbox is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "tasks_key_index" ON "plancommit"."tasks" USING btree ("key") WHERE key is not null;--> statement-breakpoint
CREATE INDEX "tasks_session_position_index" ON "plancommit"."tasks" USING btree ("session","position") WHERE session is not null;--> statement-breakpoint
CREATE INDEX "plan_cache_expires_at_index" ON "plancommit"."plan_cache" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "session_states_workflow_active_at_index" ON "plancommit"."session_states" USING btree ("workflow","active_at") WHERE active_at is not null;--> statement-breakpoint
CREATE INDEX "deployments_workflow_id_index" ON "plancommit"."deployments" USING btree ("workflow","id");