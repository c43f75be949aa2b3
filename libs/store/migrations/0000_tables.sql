CREATE SCHEMA "plancommit";
--> statement-breakpoint
CREATE SEQUENCE "plancommit"."positions" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1;--> statement-breakpoint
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
	"version" smallint NOT NULL,
	"salt" uuid,
	"type" text NOT NULL,
	"service" text NOT NULL,
	"span_id" "bytea" NOT NULL,
	"content" text,
	"digest" "bytea",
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
CREATE TABLE "plancommit"."session_states" (
	"session" text NOT NULL,
	"workflow" text NOT NULL,
	"version" text NOT NULL,
	"variables" text,
	"summary" text,
	"summary_through" bigint DEFAULT 0 NOT NULL,
	"reset_through" bigint DEFAULT 0 NOT NULL,
	"active_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "session_states_session_workflow_pk" PRIMARY KEY("session","workflow")
);
--> statement-breakpoint
CREATE TABLE "plancommit"."sessions" (
	"key" text PRIMARY KEY NOT NULL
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
CREATE INDEX "heads_busy_index" ON "plancommit"."heads" USING btree ("busy") WHERE busy;--> statement-breakpoint
CREATE INDEX "heads_due_at_index" ON "plancommit"."heads" USING btree ("due_at") WHERE due_at is not null;--> statement-breakpoint
CREATE INDEX "heads_pause_index" ON "plancommit"."heads" USING btree ("pause") WHERE pause is not null;--> statement-breakpoint
CREATE INDEX "heads_session_position_index" ON "plancommit"."heads" USING btree ("session","position") WHERE turn = 'wanted';--> statement-breakpoint
CREATE UNIQUE INDEX "heads_session_index" ON "plancommit"."heads" USING btree ("session") WHERE turn = 'held';--> statement-breakpoint
CREATE INDEX "heads_rank_id_index" ON "plancommit"."heads" USING btree ("rank","id") WHERE inbox is not null;--> statement-breakpoint
CREATE INDEX "heads_inbox_rank_id_index" ON "plancommit"."heads" USING btree ("inbox","rank","id") WHERE inbox is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "tasks_key_index" ON "plancommit"."tasks" USING btree ("key") WHERE key is not null;--> statement-breakpoint
CREATE INDEX "tasks_session_position_index" ON "plancommit"."tasks" USING btree ("session","position") WHERE session is not null;--> statement-breakpoint
CREATE INDEX "deployments_workflow_id_index" ON "plancommit"."deployments" USING btree ("workflow","id");