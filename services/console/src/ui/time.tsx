import { useEffect, useState } from "react";
import { duration } from "./format.ts";

export function RelativeTime({ at }: { at: string }) {
  const ahead = Date.parse(at) - useNow();
  const distance = duration(Math.abs(ahead), 0);
  const text = ahead > 0 ? `in ${distance}` : `${distance} ago`;
  return (
    <time dateTime={at} title={new Date(at).toLocaleString()}>
      {Math.abs(ahead) < 10_000 ? "now" : text}
    </time>
  );
}

/** The time, with a new render every few seconds. */
export function useNow(): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 5000);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}
