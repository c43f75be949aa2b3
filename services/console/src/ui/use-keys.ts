import { useEffect } from "react";

/** Single keys, which rest while someone types or a dialog is open. */
export function useKeys(keys: Readonly<Record<string, (() => void) | false | undefined>>): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const act = keys[event.key];
      const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
      if (!act || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]")) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
