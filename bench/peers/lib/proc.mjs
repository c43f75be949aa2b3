// Linux CPU and memory readings. Times are in ms (USER_HZ = 100).
import fs from "node:fs";

const read = (path) => {
  try {
    return fs.readFileSync(path, "utf8");
  } catch {
    return "";
  }
};

export function machineCpu() {
  const [user, nice, sys, idle, iowait, irq, softirq, steal] = read("/proc/stat")
    .split("\n")[0]
    .split(/\s+/)
    .slice(1)
    .map((n) => n * 10);
  const busy = user + nice + sys + irq + softirq;
  return { busy, steal, total: busy + idle + iowait + steal };
}

// The given processes and all their descendants.
export function tree(roots) {
  const all = fs
    .readdirSync("/proc")
    .filter((n) => /^\d+$/.test(n))
    .map((pid) => {
      const stat = read(`/proc/${pid}/stat`);
      const f = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      return { pid: +pid, ppid: +f[1], cpu: (+f[11] + +f[12] + +f[13] + +f[14]) * 10 };
    });
  const found = all.filter((p) => roots.includes(p.pid));
  for (const parent of found) found.push(...all.filter((p) => p.ppid === parent.pid));
  return found;
}

export const treeCpu = (roots) => tree(roots).reduce((sum, p) => sum + p.cpu, 0);

// Summed RSS counts Postgres's shared buffers once per backend; PSS does not.
export function treeMemory(roots) {
  const mb = { rss: 0, pss: 0 };
  for (const { pid } of tree(roots)) {
    const text = read(`/proc/${pid}/smaps_rollup`);
    mb.rss += (/^Rss:\s+(\d+)/m.exec(text)?.[1] ?? 0) / 1024;
    mb.pss += (/^Pss:\s+(\d+)/m.exec(text)?.[1] ?? 0) / 1024;
  }
  return mb;
}
