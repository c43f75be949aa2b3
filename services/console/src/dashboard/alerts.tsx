import { useQuery } from "@tanstack/react-query";
import { useAccess } from "../access/access.ts";
import { words } from "../ui/format.ts";
import { Section, Table } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { Loaded } from "../ui/states.tsx";
import { RelativeTime } from "../ui/time.tsx";

export function Alerts() {
  const { client } = useAccess();
  const query = useQuery({
    queryKey: ["alerts"],
    queryFn: async ({ signal }) => (await client.listAlerts({}, { signal })).alerts,
    refetchInterval: 10_000,
  });
  const firing = query.data?.filter(({ cleared_at }) => !cleared_at) ?? [];
  const cleared = query.data?.filter(({ cleared_at }) => cleared_at) ?? [];
  return (
    <Section title="Alerts">
      <Loaded query={query}>{() => firing.length === 0 && <Notice tone="good">No alert is firing.</Notice>}</Loaded>
      {firing.map(({ id, rule, message, fired_at }) => (
        <Notice key={id} tone="bad">
          <strong>{words(rule)}.</strong> {message}{" "}
          <span className="hint">
            Fired <RelativeTime at={fired_at} />
          </span>
        </Notice>
      ))}
      {cleared.length > 0 && (
        <details>
          <summary>{cleared.length} cleared</summary>
          <Table columns={["Rule", "What happened", "Fired", "Cleared"]}>
            {cleared.map(({ id, rule, message, fired_at, cleared_at }) => (
              <tr key={id}>
                <td>{words(rule)}</td>
                <td className="prose">{message}</td>
                <td>
                  <RelativeTime at={fired_at} />
                </td>
                <td>{cleared_at && <RelativeTime at={cleared_at} />}</td>
              </tr>
            ))}
          </Table>
        </details>
      )}
    </Section>
  );
}
