import { createClient } from "@plancommit/api/client";
import { QueryClient, QueryClientProvider, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Loaded } from "../ui/states.tsx";
import { AccessContext } from "./access.ts";
import { SignIn } from "./sign-in.tsx";
import { setToken, useToken } from "./token.ts";

// The client retries by itself. A browser that believes it is offline must not hold a decision back and send it later.
const defaultOptions = {
  queries: { retry: false, networkMode: "always" },
  mutations: { networkMode: "always" },
} as const;

/** Shows its children to a caller whom the gateway knows, and asks anyone else for a token. */
export function Gate({ children }: { children: ReactNode }) {
  const token = useToken();
  const [refused, setRefused] = useState(false);
  if (token === null) return <SignIn refused={refused} onSubmit={() => setRefused(false)} />;
  const refuse = () => {
    setRefused(true);
    setToken(null);
  };
  return (
    <Connection key={token} token={token} onRefused={refuse}>
      {children}
    </Connection>
  );
}

/** Each token has a cache of its own, so that nobody sees what the caller before them read. */
function Connection({ token, onRefused, children }: { token: string; onRefused(): void; children: ReactNode }) {
  const [cache] = useState(() => new QueryClient({ defaultOptions }));
  const [client] = useState(() =>
    createClient({
      url: location.origin,
      // A header cannot hold what a careless paste may bring along.
      token: token.replace(/[^!-~]/g, ""),
      retries: 2,
      async fetch(url, init) {
        const response = await fetch(url, init);
        if (response.status === 401) onRefused();
        return response;
      },
    }),
  );
  const me = useQuery({ queryKey: ["me"], queryFn: ({ signal }) => client.getCaller({}, { signal }) }, cache);
  return (
    <QueryClientProvider client={cache}>
      <Loaded query={me}>{(caller) => <AccessContext value={{ client, caller }}>{children}</AccessContext>}</Loaded>
    </QueryClientProvider>
  );
}
