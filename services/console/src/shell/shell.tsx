import { hasRole, useAccess } from "../access/access.ts";
import { setToken } from "../access/token.ts";
import { DashboardPage } from "../dashboard/dashboard-page.tsx";
import { InboxPage } from "../inbox/inbox-page.tsx";
import { TasksPage } from "../tasks/tasks-page.tsx";
import { TryPage } from "../try/try-page.tsx";
import { Icon } from "../ui/icon.tsx";
import { Empty } from "../ui/states.tsx";
import { WorkflowsPage } from "../workflows/workflows-page.tsx";
import { Boundary } from "./boundary.tsx";
import { href, useRoute } from "./route.ts";
import { ThemeButton } from "./theme.tsx";

const EVERYONE = ["submitter", "reviewer", "analyst"] as const;
const PAGES = [
  { name: "inbox", title: "Inbox", roles: ["reviewer"], Page: InboxPage },
  { name: "dashboard", title: "Dashboard", roles: ["analyst"], Page: DashboardPage },
  { name: "tasks", title: "Tasks", roles: EVERYONE, Page: TasksPage },
  { name: "try", title: "Try", roles: ["submitter"], Page: TryPage },
  { name: "workflows", title: "Workflows", roles: EVERYONE, Page: WorkflowsPage },
] as const;

export function Shell() {
  const { caller } = useAccess();
  const { page } = useRoute();
  const pages = PAGES.filter(({ roles }) => hasRole(caller, ...roles));
  const current = page === "" ? pages[0] : pages.find(({ name }) => name === page);
  return (
    <div className="shell">
      <title>{current ? `${current.title} · PlanCommit` : "PlanCommit"}</title>
      <header className="brand">
        <img src="/icon.svg" alt="" width="24" height="24" /> PlanCommit
      </header>
      <nav aria-label="Pages">
        {pages.map(({ name, title }) => (
          <a key={name} href={href(name)} aria-current={name === current?.name ? "page" : undefined}>
            <Icon name={name} /> {title}
          </a>
        ))}
      </nav>
      <main>
        <Boundary key={current?.name}>
          {current ? (
            <current.Page />
          ) : (
            <Empty title="No such page">It does not exist, or your roles do not allow it.</Empty>
          )}
        </Boundary>
      </main>
      <Account />
    </div>
  );
}

function Account() {
  const { caller } = useAccess();
  return (
    <footer className="account">
      <div>
        <strong>{caller.name}</strong>
        <span className="hint" title={caller.roles.join(", ")}>
          {caller.roles.join(", ")}
        </span>
      </div>
      <ThemeButton />
      <button type="button" className="quiet" aria-label="Sign out" onClick={() => setToken(null)}>
        <Icon name="leave" />
      </button>
    </footer>
  );
}
