import type { Workflow } from "@plancommit/api/workflow";
import type { JsonObject } from "@plancommit/task/json";
import { hasRole, useAccess } from "../access/access.ts";
import { propertiesOf } from "../form/schema.ts";
import { href, useRoute } from "../shell/route.ts";
import { Badge } from "../ui/badge.tsx";
import { shortVersion } from "../ui/format.ts";
import { Page, Section, Table } from "../ui/layout.tsx";
import { Loaded } from "../ui/states.tsx";
import { NoWorkflows } from "./no-workflows.tsx";
import { useWorkflows } from "./use-workflows.ts";
import { Versions } from "./versions.tsx";

export function WorkflowsPage() {
  const query = useWorkflows();
  const { params } = useRoute();
  const open = query.data?.find(({ name }) => name === params.workflow) ?? query.data?.[0];
  return (
    <Page title="Workflows">
      <Loaded query={query}>
        {(workflows) => (
          <>
            <nav className="tabs" aria-label="Workflows">
              {workflows.map(({ name }) => (
                <a key={name} href={href("workflows", { workflow: name })} aria-current={name === open?.name}>
                  {name}
                </a>
              ))}
            </nav>
            {open ? <Details key={open.name} workflow={open} /> : <NoWorkflows />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Details({ workflow }: { workflow: Workflow }) {
  const { caller } = useAccess();
  const { name, version, description, mode, paused, input, intents } = workflow;
  return (
    <>
      <div className="card stack">
        <div className="row">
          <h2>{name}</h2>
          <Badge>{shortVersion(version)}</Badge>
          {mode === "chat" && <Badge tone="info">Chat</Badge>}
          {paused && <Badge tone="warn">Paused</Badge>}
          <a className="push" href={href("tasks", { workflow: name })}>
            Its tasks
          </a>
          {hasRole(caller, "submitter") && <a href={href("try", { workflow: name })}>Try it</a>}
        </div>
        {description && <p>{description}</p>}
        <p className="hint">
          Input: <code>{signatureOf(input)}</code>
        </p>
      </div>
      {intents.length > 0 && (
        <Section title="Intents">
          <Table columns={["Intent", "When it applies", "Values"]}>
            {intents.map((intent) => (
              <tr key={intent.name}>
                <th scope="row" className="mono">
                  {intent.name}
                </th>
                <td className="prose">{intent.description}</td>
                <td className="prose mono">{signatureOf(intent.params)}</td>
              </tr>
            ))}
          </Table>
        </Section>
      )}
      {hasRole(caller, "reviewer", "analyst") && <Versions workflow={workflow} />}
    </>
  );
}

function signatureOf(schema: JsonObject): string {
  const fields = propertiesOf(schema).map(({ name, required }) => (required ? name : `${name}?`));
  return fields.join(", ");
}
