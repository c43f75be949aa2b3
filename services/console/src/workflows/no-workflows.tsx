import { Empty } from "../ui/states.tsx";

export function NoWorkflows() {
  return (
    <Empty icon="workflows" title="No workflow is deployed">
      Run <code>plancommit deploy</code> in a project's folder.
    </Empty>
  );
}
