import type { CallOptions, QueueFront } from "@plancommit/api/client";
import type { Review } from "@plancommit/api/review";
import { useCallback, useEffect, useRef, useState } from "react";
import { useAccess } from "../access/access.ts";
import { currentRoute, setParams, useRoute } from "../shell/route.ts";
import { Badge } from "../ui/badge.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { useStream } from "../ui/use-stream.ts";
import { ItemList } from "./item-list.tsx";
import { ItemPane } from "./item-pane.tsx";
import { type Outcome, OutcomeToast } from "./outcome.tsx";
import { QueueFilter } from "./queue-filter.tsx";
import { Shortcuts } from "./shortcuts.tsx";

const latest = (_before: QueueFront | undefined, front: QueueFront) => front;

/** The open item is the one in the address. Only the reviewer's own act changes it, never the queue's movement. */
export function InboxPage() {
  const { client } = useAccess();
  const { queue, item: openId } = useRoute().params;
  const follow = useCallback((options: CallOptions) => client.followQueue({ queue }, options), [client, queue]);
  const front = useStream(follow, latest);
  const items = front.data?.reviews ?? [];
  const [outcome, setOutcome] = useState<Outcome>();
  const neighbour = useNeighbours(items, openId);
  useOpenFirst(openId ? undefined : items.find(({ id }) => id !== outcome?.item.id));

  const step = (by: 1 | -1) => setParams({ item: neighbour(by) ?? currentRoute().params.item });
  useKeys({ j: () => step(1), k: () => step(-1) });

  const moveOn = (decided: Outcome) => {
    setOutcome(decided);
    if (currentRoute().params.item !== decided.item.id) return;
    setParams({ item: decided.next ?? neighbour(1) ?? neighbour(-1) });
  };

  return (
    <div className="inbox" data-open={openId !== undefined}>
      <section className="queue" aria-label="Waiting items">
        <header className="row">
          <h1>Inbox</h1>
          <span role="status">{front.interrupted && <Badge tone="warn">Reconnecting…</Badge>}</span>
          <Shortcuts />
        </header>
        <QueueFilter queue={queue} front={front.data} />
        <Loaded query={front}>{(data) => <ItemList front={data} queue={queue} openId={openId} />}</Loaded>
      </section>
      {openId && <ItemPane key={openId} id={openId} front={front.data} onDecided={moveOn} />}
      {!openId && (
        <div className="item">
          <Empty icon="inbox" title="No item is open">
            Choose one from the list, or press <kbd>j</kbd>.
          </Empty>
        </div>
      )}
      <OutcomeToast outcome={outcome} onExpired={setOutcome} />
    </div>
  );
}

/** Finds the item after or before the open one, also once that has left the list. */
function useNeighbours(items: readonly Review[], openId: string | undefined): (by: 1 | -1) => string | undefined {
  const position = items.findIndex(({ id }) => id === openId);
  const lastPosition = useRef(0);
  useEffect(() => {
    if (position >= 0 || !openId) lastPosition.current = Math.max(position, 0);
  });
  return (by) => {
    if (position >= 0) return items[position + by]?.id;
    const gap = Math.min(lastPosition.current, items.length);
    return items[by > 0 ? gap : gap - 1]?.id;
  };
}

/** A phone shows the list or an item, so there nothing opens by itself. */
function useOpenFirst(first: Review | undefined): void {
  const id = first?.id;
  useEffect(() => {
    if (id && !currentRoute().params.item && matchMedia("(width > 56rem)").matches) setParams({ item: id });
  }, [id]);
}
