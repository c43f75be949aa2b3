import { UNKNOWN } from "@plancommit/task";
import type { Draft } from "../compile/workflow.ts";
import type { Path } from "../problem.ts";

/** Names stand in NATS subjects and HTTP headers. Ids and fields also stand in expressions. */
const SPELLINGS = {
  name: [/^[A-Za-z0-9][\w-]{0,63}$/, 'at most 64 ASCII letters, digits, "_" and "-"'],
  id: [/^[A-Za-z]\w{0,63}$/, 'an ASCII letter, then at most 63 more letters, digits and "_"'],
  field: [/^\p{L}[\p{L}\p{M}\p{N}_-]{0,63}$/u, 'a letter, then at most 63 more letters, digits, "_" and "-"'],
} as const;

export function checkNames({ definition, file }: Draft): void {
  function spell(kind: keyof typeof SPELLINGS, name: string | undefined, path: Path): void {
    const [pattern, rule] = SPELLINGS[kind];
    if (name !== undefined && !pattern.test(name)) file.report(path, `Write this ${kind} as ${rule}.`);
  }
  function spellKeys(kind: keyof typeof SPELLINGS, record: object, path: Path): void {
    for (const key of Object.keys(record)) spell(kind, key, [...path, key]);
  }

  const { name, input, session, plan, review, intents } = definition;
  spell("name", name, ["name"]);
  spellKeys("field", input, ["input"]);
  spellKeys("field", session.variables, ["session", "variables"]);
  spellKeys("name", plan.variants, ["plan", "variants"]);
  spell("name", review.queue, ["review", "queue"]);
  spellKeys("name", review.queues, ["review", "queues"]);
  for (const [key, queue] of Object.entries(review.queues))
    spell("name", queue.escalate_to, ["review", "queues", key, "escalate_to"]);
  spellKeys("name", intents, ["intents"]);
  if (Object.hasOwn(intents, UNKNOWN))
    file.report(["intents", UNKNOWN], `"${UNKNOWN}" is built in, and never runs. Choose another name.`);

  for (const [key, intent] of Object.entries(intents)) {
    const at = ["intents", key];
    spellKeys("field", intent.params, [...at, "params"]);
    for (const [index, rule] of intent.rules.entries()) spell("name", rule.queue, [...at, "rules", index, "queue"]);
    for (const [index, limit] of intent.limits.entries()) spell("name", limit.name, [...at, "limits", index, "name"]);
    for (const list of ["facts", "steps"] as const) {
      const ids = intent[list].map(({ id }) => id);
      for (const [index, id] of ids.entries()) {
        spell("id", id, [...at, list, index, "id"]);
        if (ids.indexOf(id) < index) file.report([...at, list, index, "id"], `Two ${list} have the id "${id}".`);
      }
    }
  }
}
