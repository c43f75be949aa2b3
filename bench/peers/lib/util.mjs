import { MOCK } from "./ports.mjs";

export const knob = (name, fallback) => Number(process.env[name] ?? fallback);
export const mock = (path, body = {}) =>
  fetch(MOCK + path, { method: "POST", body: JSON.stringify(body) }).then((r) => r.json());
export const requestFor = (id) => `Please refund order ${id} because it arrived broken.`;
export const resultFor = (id) => `Refunded 42.5 for ${id} (re_${id})`;
