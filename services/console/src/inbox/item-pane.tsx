import type { QueueFront } from "@plancommit/api/client";
import { currentRoute, href, setParams } from "../shell/route.ts";
import { Icon } from "../ui/icon.tsx";
import { Figures } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { Loaded } from "../ui/states.tsx";
import { RelativeTime } from "../ui/time.tsx";
import { ActionBar } from "./action-bar.tsx";
import { ItemBody } from "./item-body.tsx";
import { Marks } from "./item-list.tsx";
import type { Outcome } from "./outcome.tsx";
import { titleOf } from "./summary.ts";
import { type Item, useItem } from "./use-item.ts";

interface Props {
  readonly id: string;
  readonly front: QueueFront | undefined;
  onDecided(outcome: Outcome): void;
}

export function ItemPane({ id, front, onDecided }: Props) {
  const query = useItem(id, front);
  const successor = front?.reviews.find(({ task_id }) => task_id === query.data?.item?.task_id);
  const openSuccessor = () => (successor?.id === id ? query.reopen() : setParams({ item: successor?.id }));
  return (
    <article className="item" aria-label="Open item">
      <a className="back" href={href("inbox", { queue: currentRoute().params.queue })}>
        <Icon name="back" /> Inbox
      </a>
      <Loaded query={query}>
        {({ item, over }) => (
          <>
            {item && (
              <div className="item-content" data-over={over !== undefined}>
                <Heading item={item} />
                <ItemBody item={item} />
              </div>
            )}
            {item && !over && <ActionBar item={item} onDecided={onDecided} onChanged={() => query.refetch()} />}
            {over && (
              <footer className="action-bar">
                <Notice tone="warn">
                  <strong>This item no longer waits.</strong> {over}
                </Notice>
                {successor && (
                  <button type="button" onClick={openSuccessor}>
                    Open what waits now
                  </button>
                )}
              </footer>
            )}
          </>
        )}
      </Loaded>
    </article>
  );
}

function Heading({ item }: { item: Item }) {
  const approvals = `${item.approved_by.length} of ${item.approvals_needed}`;
  return (
    <header className="stack">
      <div className="row">
        <h2>{titleOf(item)}</h2>
        <Marks item={item} />
        <a className="push" href={href("tasks", { task: item.task_id })}>
          Timeline
        </a>
      </div>
      <Figures
        figures={{
          Workflow: item.workflow,
          "Submitted by": item.submitter,
          Session: item.session,
          Arrived: <RelativeTime at={item.since} />,
          Expires: item.expires_at && <RelativeTime at={item.expires_at} />,
          Approvals: item.kind === "review" ? [approvals, ...item.approved_by].join(" · ") : undefined,
        }}
      />
    </header>
  );
}
