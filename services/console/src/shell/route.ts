import { useSyncExternalStore } from "react";

type Params = Readonly<Record<string, string | undefined>>;

/** `#/tasks?status=failed` is the page `tasks`, with one parameter. */
export interface Route {
  readonly page: string;
  readonly params: Params;
}

export function useRoute(): Route {
  useSyncExternalStore(subscribe, () => location.hash);
  return currentRoute();
}

export function currentRoute(): Route {
  const [page = "", query] = location.hash.slice(2).split("?");
  return { page, params: Object.fromEntries(new URLSearchParams(query)) };
}

export function href(page: string, params: Params = {}): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) if (value) query.set(name, value);
  return query.size > 0 ? `#/${page}?${query}` : `#/${page}`;
}

/** Changes some parameters of this page, and adds nothing to the tab's history. */
export function setParams(changes: Params): void {
  const { page, params } = currentRoute();
  history.replaceState(null, "", href(page, { ...params, ...changes }));
  // The browser's own event would come later, and a field that shows a parameter would lose keystrokes.
  dispatchEvent(new Event("hashchange"));
}

function subscribe(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}
