const WIDTH = 24;
const CLEAR_LINE = "\r\x1b[K";

/** Shows a bar on standard error while the work lasts, if that is a terminal. */
export async function withProgress<T>(
  label: string,
  total: number,
  work: (advance: (count?: number) => void) => Promise<T>,
): Promise<T> {
  let done = 0;
  const began = Date.now();
  function draw(): void {
    const bar = "█".repeat(Math.min(WIDTH, Math.floor((WIDTH * done) / total))).padEnd(WIDTH, "░");
    const left = done > 0 ? `, ${Math.ceil(((Date.now() - began) * (total - done)) / done / 1000)} s left` : "";
    process.stderr.write(`${CLEAR_LINE}${label} ${bar} ${done}/${total}${left}`);
  }
  const timer = process.stderr.isTTY ? setInterval(draw, 100) : undefined;
  try {
    return await work((count = 1) => {
      done += count;
    });
  } finally {
    clearInterval(timer);
    if (timer) process.stderr.write(CLEAR_LINE);
  }
}
