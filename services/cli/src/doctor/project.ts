import { Endpoint } from "@plancommit/models/endpoint";
import { openToolbox } from "@plancommit/tool-executor/toolbox";
import { refuseErrors } from "@plancommit/workflow/check";
import { loadOperator, type Operator } from "@plancommit/workflow/operator";
import { type EndpointSettings, endpointsOf, type ModelSettings } from "@plancommit/workflow/operator/models";
import { OPERATOR_FILE } from "@plancommit/workflow/text-file";
import { readProjectWorkflows } from "../project.ts";
import { counted } from "../terminal.ts";
import { type Check, examine, PATIENCE_MS } from "./examine.ts";

/** The project's files, and the models and tools that they name. No tool is called, and no token is spent. */
export async function examineProject(env: NodeJS.ProcessEnv): Promise<Check[]> {
  const loading = loadOperator(process.cwd(), env);
  const file = await examine(OPERATOR_FILE, "Its models and tools are tried once it can be read.", () =>
    loading.then(() => "no mistakes"),
  );
  if (!file.ok) return [file];
  const operator = await loading;
  const workflows = examine("workflows", "Mend them, and run `plancommit check`.", () => probeWorkflows(operator));
  const models = Object.entries(operator.models).flatMap(([name, settings]) => examineModel(name, settings));
  const [checks, tools] = await Promise.all([Promise.all([workflows, ...models]), examineTools(operator)]);
  return [file, ...checks, ...tools];
}

async function probeWorkflows(operator: Operator): Promise<string> {
  const sources = await readProjectWorkflows();
  refuseErrors(sources, operator);
  return `no mistakes in ${counted(sources.length, "file")}`;
}

function examineModel(name: string, settings: ModelSettings): Promise<Check>[] {
  const fix = `Start its server, or mend base_url, api_key and model of models.${name} in ${OPERATOR_FILE}.`;
  const checks = endpointsOf(settings).map((address) =>
    examine(`model ${name}`, fix, () => probeModel(settings, address)),
  );
  const unset = "no base_url or api_key, so the built-in matcher plans in its place";
  return checks.length > 0 ? checks : [examine(`model ${name}`, fix, () => unset)];
}

/** These accept aliases, deployments or any name at all. */
const LISTS_ONLY_SOME = ["azure", "anthropic", "gemini", "qwen", "llamacpp"];

/** Asks for the list of models, which not every provider has. */
async function probeModel(settings: ModelSettings, address: EndpointSettings): Promise<string> {
  const url = new URL(address.baseUrl);
  url.pathname = url.pathname.replace(/\/?$/, "/models");
  const { headers, profile } = new Endpoint(settings, address, 0, () => {});
  const response = await fetch(url, { headers, redirect: "error", signal: AbortSignal.timeout(PATIENCE_MS) });
  const text = await response.text();
  if ([401, 403].includes(response.status)) throw new Error(`${url.origin} refuses the key (${response.status}).`);
  if (response.status >= 500) throw new Error(`${url.origin} answers ${response.status}.`);
  if (!response.ok) return `${url.origin} answers, but lists no models, so the key and the name are untried`;
  const isListed = [settings.model, `${settings.model}:latest`].some((name) => text.includes(`${name}"`));
  if (!isListed && !LISTS_ONLY_SOME.includes(profile.name))
    throw new Error(`${url.origin} has no model named ${settings.model}.`);
  return `${url.origin} answers, and ${isListed ? "lists" : "does not list"} ${settings.model}`;
}

async function examineTools({ tools }: Operator): Promise<Check[]> {
  const toolbox = openToolbox(tools);
  const checks = Object.keys(tools).map((name) =>
    examine(`tool ${name}`, `Start its server, or mend tools.${name} in ${OPERATOR_FILE}.`, async () => {
      const outcome = await toolbox.probe(name);
      if (!outcome.ok) throw new Error(outcome.reason);
      return String(outcome.result);
    }),
  );
  return Promise.all(checks).finally(toolbox.close);
}
