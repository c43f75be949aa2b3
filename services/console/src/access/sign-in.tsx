import { useState } from "react";
import { Form } from "../ui/form.tsx";
import { Notice } from "../ui/notice.tsx";
import { setToken } from "./token.ts";

export function SignIn({ refused, onSubmit }: { refused: boolean; onSubmit(): void }) {
  const [text, setText] = useState("");
  const submit = () => {
    onSubmit();
    setToken(text.trim());
  };
  return (
    <main className="sign-in">
      <Form className="card stack" onSubmit={submit}>
        <img src="/icon.svg" alt="" width="40" height="40" />
        <h1>Sign in to PlanCommit</h1>
        {refused && <Notice tone="bad">The token was not accepted. It may have expired or been revoked.</Notice>}
        <label className="field">
          Token
          <input type="password" required autoComplete="off" value={text} onChange={(e) => setText(e.target.value)} />
        </label>
        <button type="submit" className="primary">
          Sign in
        </button>
        <p className="hint">
          It is kept for this tab only. An admin makes one with{" "}
          <code>plancommit token create NAME --role reviewer</code>
        </p>
      </Form>
    </main>
  );
}
