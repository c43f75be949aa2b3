import type { RequestOf } from "@plancommit/api/operations";
import type { Report } from "@plancommit/api/report";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useAccess } from "../access/access.ts";
import { setParams, useRoute } from "../shell/route.ts";
import { words } from "../ui/format.ts";
import { Page } from "../ui/layout.tsx";
import { Select } from "../ui/select.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { useWorkflows } from "../workflows/use-workflows.ts";
import { Alerts } from "./alerts.tsx";
import { Charts } from "./charts.tsx";
import { Comparison, Totals } from "./measures.tsx";
import { Scorecard } from "./scorecard.tsx";

type Group = NonNullable<RequestOf<"getReport">["by"]>;

const GROUPS: readonly Group[] = ["workflow", "version", "variant", "model", "submitter"];
const PERIOD_HOURS = new Map(Object.entries({ hour: 1, day: 24, week: 168, month: 720 }));

export function DashboardPage() {
  const { client, caller } = useAccess();
  const { params } = useRoute();
  const { workflow, period = "day" } = params;
  const by = GROUPS.find((group) => group === params.by) ?? "workflow";
  const workflows = useWorkflows().data?.map(({ name }) => name) ?? [];
  const query = useQuery({
    queryKey: ["report", period, workflow, by],
    queryFn({ signal }) {
      const from = new Date(Date.now() - (PERIOD_HOURS.get(period) ?? 24) * 3_600_000).toISOString();
      return client.getReport({ from, workflow, by }, { signal });
    },
    placeholderData: keepPreviousData,
    refetchInterval: 30_000,
  });
  const set = (name: string) => (value: string) => setParams({ [name]: value });
  const filters = (
    <search className="filters">
      <Select
        label="Period"
        value={period}
        options={[...PERIOD_HOURS.keys()]}
        nameOf={(name) => `Last ${name}`}
        onChange={set("period")}
      />
      <Select label="Workflow" none="All" value={workflow} options={workflows} onChange={set("workflow")} />
      <Select label="Compare by" value={by} options={GROUPS} nameOf={words} onChange={set("by")} />
    </search>
  );
  return (
    <Page title="Dashboard" aside={filters}>
      {!caller.workflows && !caller.queues && <Alerts />}
      <div className="report" aria-busy={query.isPlaceholderData}>
        <Loaded query={query}>{(report) => <ReportView report={report} by={by} />}</Loaded>
      </div>
    </Page>
  );
}

function ReportView({ report, by }: { report: Report; by: Group }) {
  if (report.total.tasks === 0) {
    return (
      <Empty icon="dashboard" title="No tasks in this period">
        Choose a longer one, or submit a task.
      </Empty>
    );
  }
  return (
    <>
      <Totals figures={report.total} />
      <Scorecard scores={report.total.scorecard} />
      <Charts report={report} />
      <Comparison groups={report.groups} by={by} />
    </>
  );
}
