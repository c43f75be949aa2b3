import type { TaskSummary } from "@plancommit/api/task";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { useAccess } from "../access/access.ts";
import { href, setParams, useRoute } from "../shell/route.ts";
import { STATUSES, StatusBadge } from "../ui/badge.tsx";
import { shortVersion, words } from "../ui/format.ts";
import { Page, Table } from "../ui/layout.tsx";
import { Select } from "../ui/select.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { RelativeTime } from "../ui/time.tsx";
import { useWorkflows } from "../workflows/use-workflows.ts";
import { TaskPage } from "./task-page.tsx";

export function TasksPage() {
  const { task } = useRoute().params;
  return task ? <TaskPage key={task} id={task} /> : <Search />;
}

function Search() {
  const { client } = useAccess();
  const { id, workflow, version, session, submitter, status } = useRoute().params;
  const filter = { id, workflow, version, session, submitter, status: STATUSES.find((each) => each === status) };
  const query = useInfiniteQuery({
    queryKey: ["tasks", filter],
    queryFn: ({ pageParam, signal }) => client.listTasks({ ...filter, cursor: pageParam || undefined }, { signal }),
    initialPageParam: "",
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ tasks }) => tasks),
    placeholderData: keepPreviousData,
    refetchInterval: 5000,
  });
  const isFiltered = Object.values(filter).some(Boolean);
  return (
    <Page title="Tasks" aside={isFiltered && <a href={href("tasks")}>Clear the filters</a>}>
      <Filters />
      <Loaded query={query}>{(tasks) => <Results tasks={tasks} isFiltered={isFiltered} />}</Loaded>
      {query.hasNextPage && (
        <button type="button" disabled={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
          Show older tasks
        </button>
      )}
    </Page>
  );
}

function Filters() {
  const { params } = useRoute();
  const workflows = useWorkflows().data?.map(({ name }) => name) ?? [];
  const bind = (name: string) => ({ value: params[name], onChange: (value: string) => setParams({ [name]: value }) });
  return (
    <search className="filters">
      <TextFilter label="Task id, or its start" {...bind("id")} />
      <Select label="Workflow" none="Any" options={workflows} {...bind("workflow")} />
      <Select label="Status" none="Any" options={STATUSES} nameOf={words} {...bind("status")} />
      <TextFilter label="Submitter" {...bind("submitter")} />
      <TextFilter label="Session" {...bind("session")} />
      {params.version && <TextFilter label="Version" {...bind("version")} />}
    </search>
  );
}

function TextFilter({ label, value = "", onChange }: { label: string; value?: string; onChange(value: string): void }) {
  return (
    <label className="field">
      {label}
      <input type="search" maxLength={256} value={value} onChange={(event) => onChange(event.target.value)} />
    </label>
  );
}

function Results({ tasks, isFiltered }: { tasks: readonly TaskSummary[]; isFiltered: boolean }) {
  if (tasks.length === 0) {
    return (
      <Empty icon="tasks" title={isFiltered ? "No task matches" : "No tasks yet"}>
        {isFiltered ? "A submitter or a session must match in full." : "They appear here as they are submitted."}
      </Empty>
    );
  }
  return (
    <Table columns={["Task", "Status", "Workflow", "Submitter", "Session", "Accepted"]}>
      {tasks.map((task) => (
        <tr key={task.id}>
          <td>
            <a className="mono" href={href("tasks", { task: task.id })}>
              {task.id}
            </a>
          </td>
          <td>
            <StatusBadge status={task.status} />
          </td>
          <td>
            {task.workflow} <span className="hint mono">{shortVersion(task.version)}</span>
          </td>
          <td>{task.submitter}</td>
          <td>{task.session}</td>
          <td>
            <RelativeTime at={task.accepted_at} />
          </td>
        </tr>
      ))}
    </Table>
  );
}
