import type { QueueFront } from "@plancommit/api/client";
import type { Review } from "@plancommit/api/review";
import { useEffect, useRef } from "react";
import { href } from "../shell/route.ts";
import { Badge } from "../ui/badge.tsx";
import { Empty } from "../ui/states.tsx";
import { RelativeTime, useNow } from "../ui/time.tsx";
import { reveal } from "../ui/value.tsx";
import { claimOf, excerptOf, titleOf } from "./summary.ts";

interface Props {
  readonly front: QueueFront;
  readonly queue: string | undefined;
  readonly openId: string | undefined;
}

export function ItemList({ front, queue, openId }: Props) {
  if (front.reviews.length === 0) {
    return (
      <Empty icon="good" title="Nothing is waiting">
        New items appear here as they arrive.
      </Empty>
    );
  }
  return (
    <ul className="items">
      {front.reviews.map((item) => (
        <Row key={item.id} item={item} queue={queue} isOpen={item.id === openId} />
      ))}
      {front.more && <li className="hint more">More are waiting. They move up as these are decided.</li>}
    </ul>
  );
}

function Row({ item, queue, isOpen }: { item: Review; queue: string | undefined; isOpen: boolean }) {
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isOpen) row.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  return (
    <li ref={row}>
      <a href={href("inbox", { queue, item: item.id })} aria-current={isOpen}>
        <strong>{titleOf(item)}</strong>
        <RelativeTime at={item.since} />
        <p>{reveal(excerptOf(item))}</p>
        <Marks item={item} />
      </a>
    </li>
  );
}

export function Marks({ item }: { item: Review }) {
  const claim = claimOf(item, useNow());
  return (
    <div className="row marks">
      {item.kind === "in_doubt" && <Badge tone="bad">In doubt</Badge>}
      {item.kind === "sample" && <Badge tone="info">Sample</Badge>}
      {item.kind === "review" && item.urgent && <Badge tone="bad">Urgent</Badge>}
      {item.changed && <Badge tone="warn">Came back</Badge>}
      <Badge>{item.queue}</Badge>
      {item.approvals_needed > 1 && (
        <Badge>
          {item.approved_by.length} of {item.approvals_needed} approvals
        </Badge>
      )}
      {claim && <Badge tone="info">Claimed by {claim.by}</Badge>}
    </div>
  );
}
