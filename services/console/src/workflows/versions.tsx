import type { Deployment, Workflow } from "@plancommit/api/workflow";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { hasRole, useAccess } from "../access/access.ts";
import { href } from "../shell/route.ts";
import { Badge } from "../ui/badge.tsx";
import { Difference } from "../ui/difference.tsx";
import { shortVersion } from "../ui/format.ts";
import { Section } from "../ui/layout.tsx";
import { Loaded } from "../ui/states.tsx";
import { RelativeTime } from "../ui/time.tsx";

const CHANGE_TONES = { added: "good", removed: "bad", retyped: "warn", changed: "info" } as const;

export function Versions({ workflow: { name, version } }: { workflow: Workflow }) {
  const { client } = useAccess();
  const query = useQuery({
    queryKey: ["versions", name, version],
    queryFn: ({ signal }) => client.listVersions({ workflow: name }, { signal }),
  });
  return (
    <Section title="Versions" aside="A task keeps the version that it started with">
      <Loaded query={query}>
        {({ versions }) =>
          versions.map((each, position) => (
            <Version key={each.at} deployment={each} previous={versions[position + 1]} isCurrent={position === 0} />
          ))
        }
      </Loaded>
    </Section>
  );
}

interface VersionProps {
  readonly deployment: Deployment;
  readonly previous: Deployment | undefined;
  readonly isCurrent: boolean;
}

function Version({ deployment, previous, isCurrent }: VersionProps) {
  const { caller } = useAccess();
  const { workflow, version, kind, by, at, changes } = deployment;
  const [showsSource, setShowsSource] = useState(false);
  return (
    <div className="card stack">
      <div className="row">
        <code>{shortVersion(version)}</code>
        {isCurrent && <Badge tone="good">Current</Badge>}
        <span className="hint">
          {{ deploy: "Deployed", rollback: "Rolled back to", retire: "Retired" }[kind]} by {by},{" "}
          <RelativeTime at={at} />
        </span>
        <a className="push" href={href("tasks", { workflow, version })}>
          Tasks
        </a>
        {hasRole(caller, "analyst") && (
          <button type="button" aria-expanded={showsSource} onClick={() => setShowsSource(!showsSource)}>
            Source
          </button>
        )}
      </div>
      {[...changes.entries()].map(([position, { kind, path, detail }]) => (
        <p key={position}>
          <Badge tone={CHANGE_TONES[kind]}>{kind}</Badge> <code>{path}</code> {detail}
        </p>
      ))}
      {showsSource && <Source deployment={deployment} previous={previous} />}
    </div>
  );
}

function Source({ deployment: { workflow, version }, previous }: Omit<VersionProps, "isCurrent">) {
  const { client } = useAccess();
  const read = async (version: string) => {
    const { file, text, files } = (await client.getVersion({ workflow, version })).source;
    const parts = Object.entries({ [file]: text, ...files }).map(([path, content]) => `# ${path}\n${content}`);
    return parts.join("\n");
  };
  const query = useQuery({
    queryKey: ["source", version, previous?.version],
    queryFn: () => Promise.all([read(version), previous && read(previous.version)]),
    staleTime: Number.POSITIVE_INFINITY,
  });
  return (
    <Loaded query={query}>
      {([after, before]) => (
        <>
          {before !== undefined && <Difference before={before} after={after} />}
          <pre>{after}</pre>
        </>
      )}
    </Loaded>
  );
}
