const CIRCLE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Z";
const PATHS = {
  inbox: "M3 13l3-8h12l3 8v6H3zM3 13h5l1 3h6l1-3h5",
  tasks: "M9 6h12M9 12h12M9 18h12M4 6h.5M4 12h.5M4 18h.5",
  try: "M4 5h16v11h-9l-4 4v-4H4z",
  workflows: "M3 4h7v6H3zM14 14h7v6h-7zM6.5 10v7H14",
  dashboard: "M4 4v16h16M9 16v-5M13.5 16V7M18 16v-3",
  theme: `${CIRCLE}M12 3v18M12 8h8M12 12h9M12 16h8`,
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  back: "M14 6l-6 6 6 6",
  keys: "M3 6h18v12H3zM7 10h.5M12 10h.5M16.5 10h.5M8 14h8",
  good: `${CIRCLE}M8.5 12.5l2.5 2.5 4.5-5.5`,
  info: `${CIRCLE}M12 11v5M12 8v.1`,
  warn: "M12 4l9 16H3zM12 10v4M12 17v.1",
  bad: `${CIRCLE}M12 8v5M12 16v.1`,
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
