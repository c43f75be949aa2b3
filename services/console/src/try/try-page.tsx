import type { Task } from "@plancommit/api/task";
import type { Workflow } from "@plancommit/api/workflow";
import type { JsonObject } from "@plancommit/task/json";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useAccess } from "../access/access.ts";
import { Fields } from "../form/fields.tsx";
import { propertiesOf } from "../form/schema.ts";
import { randomId } from "../random-id.ts";
import { setParams, useRoute } from "../shell/route.ts";
import { Form } from "../ui/form.tsx";
import { Page } from "../ui/layout.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Select } from "../ui/select.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { NoWorkflows } from "../workflows/no-workflows.tsx";
import { useWorkflows } from "../workflows/use-workflows.ts";
import { Turn } from "./turn.tsx";

export function TryPage() {
  const query = useWorkflows();
  const { params } = useRoute();
  const [restarts, setRestarts] = useState(0);
  const workflow = query.data?.find(({ name }) => name === params.workflow) ?? query.data?.[0];
  const controls = workflow && (
    <div className="list-field">
      <Select
        label="Workflow"
        value={workflow.name}
        options={query.data?.map(({ name }) => name) ?? []}
        onChange={(name) => setParams({ workflow: name })}
      />
      <button type="button" onClick={() => setRestarts(restarts + 1)}>
        Start over
      </button>
    </div>
  );
  return (
    <Page title="Try a workflow" aside={controls}>
      <Loaded query={query}>
        {() => (workflow ? <Conversation key={`${workflow.name}.${restarts}`} workflow={workflow} /> : <NoWorkflows />)}
      </Loaded>
    </Page>
  );
}

function Conversation({ workflow }: { workflow: Workflow }) {
  const { client } = useAccess();
  const [session] = useState(() => `try-${randomId()}`);
  const [inSession, setInSession] = useState(workflow.mode === "chat");
  const [tasks, setTasks] = useState<readonly Task[]>([]);
  const [input, setInput] = useState<JsonObject>({});
  const message = messageField(workflow);
  const submit = useMutation({
    mutationFn: () => client.submit({ workflow: workflow.name, input, session: inSession ? session : undefined }),
    onSuccess(task) {
      setTasks((before) => [...before, task]);
      setInput((sent) => Object.fromEntries(Object.entries(sent).filter(([name]) => name !== message)));
    },
  });
  return (
    <div className="conversation">
      {tasks.length === 0 && (
        <Empty icon="try" title={`Send ${workflow.name} a message`}>
          {workflow.description}
        </Empty>
      )}
      {tasks.length === 0 && message && (
        <Examples workflow={workflow} onPick={(text) => setInput({ ...input, [message]: text })} />
      )}
      <div className="stack" role="log" aria-label="Conversation">
        {tasks.map((task) => (
          <Turn key={task.id} submitted={task} />
        ))}
      </div>
      <Form className="card stack" busy={submit.isPending} onSubmit={() => submit.mutate()}>
        <Fields schema={workflow.input} value={input} onChange={setInput} />
        <ErrorNotice error={submit.error} />
        <div className="row">
          <label className="option">
            <input type="checkbox" checked={inSession} onChange={(event) => setInSession(event.target.checked)} />
            Keep a session
          </label>
          <span className="hint push">This is a real task: its tools will run.</span>
          <button type="submit" className="primary">
            Send <kbd aria-hidden>Ctrl ↵</kbd>
          </button>
        </div>
      </Form>
    </div>
  );
}

function Examples({ workflow, onPick }: { workflow: Workflow; onPick(text: string): void }) {
  const examples = new Set(workflow.intents.flatMap(({ examples }) => examples.slice(0, 1)).slice(0, 6));
  return (
    <div className="row examples">
      {[...examples].map((text) => (
        <button key={text} type="button" onClick={() => onPick(text)}>
          {text}
        </button>
      ))}
    </div>
  );
}

/** The field that takes the words. The others, such as a customer's id, keep their values between messages. */
function messageField({ input }: Workflow): string | undefined {
  const texts = propertiesOf(input).filter(({ schema }) => schema.type === "string" && !schema.enum);
  return (texts.find(({ name }) => name === "text") ?? texts[0])?.name;
}
