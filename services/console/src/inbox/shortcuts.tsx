import { useState } from "react";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { useKeys } from "../ui/use-keys.ts";

const SHORTCUTS = {
  j: "Next item",
  k: "Previous item",
  a: "Approve, or call a sample right",
  r: "Reject, or call a sample wrong",
  e: "Edit the plan",
  s: "Settle a call that is in doubt",
  c: "Claim, or let go",
  "Ctrl+Enter": "Confirm. No single key decides anything.",
  Esc: "Close without deciding",
  "?": "This help",
};

export function Shortcuts() {
  const [isOpen, setOpen] = useState(false);
  useKeys({ "?": () => setOpen(true) });
  return (
    <>
      <button type="button" className="quiet keys" aria-label="Keyboard shortcuts" onClick={() => setOpen(true)}>
        <Icon name="keys" />
      </button>
      {isOpen && (
        <Dialog title="Keyboard shortcuts" onClose={() => setOpen(false)}>
          <dl className="members">
            {Object.entries(SHORTCUTS).map(([key, meaning]) => (
              <div key={key}>
                <dt>
                  <kbd>{key}</kbd>
                </dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
          <footer>
            <button type="button" onClick={() => setOpen(false)}>
              Close
            </button>
          </footer>
        </Dialog>
      )}
    </>
  );
}
