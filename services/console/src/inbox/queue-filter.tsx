import type { QueueFront } from "@plancommit/api/client";
import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { useAccess } from "../access/access.ts";
import { href } from "../shell/route.ts";
import { count } from "../ui/format.ts";

export function QueueFilter({ queue, front }: { queue: string | undefined; front: QueueFront | undefined }) {
  const { client } = useAccess();
  const { data, refetch } = useQuery({
    queryKey: ["queues"],
    queryFn: ({ signal }) => client.listQueues({}, { signal }),
    refetchInterval: 5000,
  });
  useEffect(() => {
    if (front) void refetch({ cancelRefetch: false });
  }, [front, refetch]);

  const counts = new Map(data?.queues.map(({ name, count }) => [name, count]));
  if (queue && !counts.has(queue)) counts.set(queue, 0);
  const total = [...counts.values()].reduce((sum, waiting) => sum + waiting, 0);
  return (
    <nav className="tabs" aria-label="Queues">
      <a href={href("inbox")} aria-current={!queue}>
        All <span>{data && count(total)}</span>
      </a>
      {[...counts].map(([name, waiting]) => (
        <a key={name} href={href("inbox", { queue: name })} aria-current={name === queue}>
          {name} <span>{count(waiting)}</span>
        </a>
      ))}
    </nav>
  );
}
