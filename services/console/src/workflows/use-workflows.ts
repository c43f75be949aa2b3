import { useQuery } from "@tanstack/react-query";
import { useAccess } from "../access/access.ts";

export function useWorkflows() {
  const { client } = useAccess();
  return useQuery({
    queryKey: ["workflows"],
    queryFn: async ({ signal }) => (await client.listWorkflows({}, { signal })).workflows,
    refetchInterval: 10_000,
  });
}
