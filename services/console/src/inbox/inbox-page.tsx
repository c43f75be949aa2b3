import type { CallOptions, QueueFront } from "@plancommit/api/client";
import type { Review } from "@plancommit/api/review";
import { useCallback, useEffect, useState } from "react";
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
  const step = useSteps(items, openId, outcome);

  const moveOn = (decided: Outcome) => {
    setOutcome(decided);
    if (currentRoute().params.item !== decided.item.id) return;
    setParams({ item: decided.next ?? neighbourOf(items, decided.item)?.id });
  };
  useKeys({ j: () => step(1), k: () => step(-1) });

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

/** Moves through the list. Where the list and an item fit side by side, the first opens by itself. */
function useSteps(items: readonly Review[], openId: string | undefined, outcome: Outcome | undefined) {
  const first = items.find(({ id }) => id !== outcome?.item.id)?.id;
  useEffect(() => {
    if (!openId && first && matchMedia("(width > 56rem)").matches) setParams({ item: first });
  }, [openId, first]);

  return (by: number) => {
    const position = items.findIndex(({ id }) => id === currentRoute().params.item);
    const target = items[position < 0 ? 0 : position + by];
    if (target) setParams({ item: target.id });
  };
}

function neighbourOf(items: readonly Review[], { id }: Review): Review | undefined {
  const position = items.findIndex((item) => item.id === id);
  return items[position + 1] ?? items.find((item) => item.id !== id);
}
