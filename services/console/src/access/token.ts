import { useSyncExternalStore } from "react";

const KEY = "plancommit.token";

/** The token lives in session storage, so it ends with the tab. */
export function useToken(): string | null {
  return useSyncExternalStore(subscribe, () => sessionStorage.getItem(KEY));
}

export function setToken(token: string | null): void {
  if (token) sessionStorage.setItem(KEY, token);
  else sessionStorage.removeItem(KEY);
  dispatchEvent(new Event(KEY));
}

/** Signs in by `/#token=…`, and takes the token out of the address and the tab's history. */
export function watchForLinks(): void {
  const take = () => {
    const token = new URLSearchParams(location.hash.slice(1)).get("token");
    if (token === null) return;
    history.replaceState(null, "", "#/");
    setToken(token);
  };
  take();
  addEventListener("hashchange", take);
}

function subscribe(notify: () => void): () => void {
  addEventListener(KEY, notify);
  return () => removeEventListener(KEY, notify);
}
