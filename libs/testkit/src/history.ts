import {
  approvalOf,
  callKey,
  fold,
  isSettled,
  type JsonObject,
  remainingEffects,
  sameJson,
  sessionKeyOf,
  type Task,
  type TaskEvent,
} from "@plancommit/task";

/** What was seen of a run, from inside and from outside, once it had been left to drain. */
export interface History {
  /** The tasks that upstream was told were accepted. Those of one session are in the order that it sent them. */
  readonly accepted: readonly string[];
  readonly journals: ReadonlyMap<string, readonly TaskEvent[]>;
  /** The ids of the public events. */
  readonly announced: ReadonlySet<string>;
  /** Each task's status in `audit.tasks`. */
  readonly audited: ReadonlyMap<string, string>;
  /** Every request that reached a tool with an effect, in the order of arrival. */
  readonly requests: readonly ToolRequest[];
}

export interface ToolRequest {
  readonly tool: string;
  readonly key: string;
  readonly args: JsonObject;
  /** False if the tool refused it, or knew its key. */
  readonly tookEffect: boolean;
}

export interface Violation {
  readonly kind:
    | "lost"
    | "unannounced"
    | "unaudited"
    | "twice"
    | "unapproved"
    | "missing_effect"
    | "hidden_effect"
    | "out_of_order";
  readonly task: string;
  readonly detail: string;
}

interface Story {
  /** The state after each event. */
  readonly states: readonly Task[];
  readonly events: readonly TaskEvent[];
  readonly task: Task;
  readonly requests: readonly (ToolRequest & { readonly arrival: number })[];
}

/** Every way in which a history breaks the promises. */
export function checkHistory(history: History): Violation[] {
  const requests = groupBy(
    history.requests.map((request, arrival) => ({ ...request, arrival })),
    ({ key }) => key.slice(0, 36),
  );
  const stories = new Map(
    [...history.journals].map(([id, events]) => [id, storyOf(id, events, requests.get(id) ?? [])]),
  );
  const strangers = (ids: Iterable<string>) => [...ids].filter((id) => !stories.has(id));
  return [
    ...strangers(history.accepted).map((id) => violation("lost", id, "it is not in the journal")),
    ...strangers(requests.keys()).map((id) =>
      violation("unapproved", id, "a tool was called for a task that does not exist"),
    ),
    ...[...stories.values()].flatMap((story) => [
      ...unfinished(story, history),
      ...doubled(story),
      ...unapproved(story),
      ...misreported(story),
    ]),
    ...outOfOrder(history.accepted.flatMap((id) => stories.get(id) ?? [])),
  ];
}

function storyOf(id: string, events: readonly TaskEvent[], requests: Story["requests"]): Story {
  const states: Task[] = [];
  for (const event of events) states.push(fold(id, [event], states.at(-1)));
  return { states, events, requests, task: fold(id, [], states.at(-1)) };
}

function unfinished({ task, states }: Story, { announced, audited }: History): Violation[] {
  if (!isSettled(task.status)) return [violation("lost", task.id, `it is still ${task.status}`)];
  const silent = states.filter(({ seq, announcedSeq }) => seq === announcedSeq && !announced.has(`${task.id}.${seq}`));
  return [
    ...silent.map(({ status }) => violation("unannounced", task.id, `nobody heard that it was ${status}`)),
    ...(audited.get(task.id) === task.status
      ? []
      : [violation("unaudited", task.id, `the audit says ${audited.get(task.id)}`)]),
  ];
}

/** A call may take effect once, and once more for each time that a person ordered it sent again. */
function doubled({ task, events, requests }: Story): Violation[] {
  const effects = groupBy(
    requests.filter(({ tookEffect }) => tookEffect),
    ({ key }) => key,
  );
  return [...effects].flatMap(([key, { length }]) => {
    const call = task.calls.findLast((candidate) => callKey(task, candidate) === key);
    const orders = events.filter(
      ({ type, data }) => type === "call.resolved" && data.call === call?.id && data.outcome === "retry",
    );
    return length > 1 + orders.length ? [violation("twice", task.id, `${key} took effect ${length} times`)] : [];
  });
}

/** Each request needs a claim of its own, made under an approval of that very call. */
function unapproved({ task, events, states, requests }: Story): Violation[] {
  return [...groupBy(requests, ({ key }) => key)].flatMap(([key, sent]) => {
    const claims = events.filter((event, index) => {
      const state = states[index];
      const call = event.type === "call.claimed" && state?.calls.find(({ id }) => id === event.data.call);
      if (!state || !call || callKey(state, call) !== key) return false;
      const review = call.purpose === "undo" ? call.review : approvalOf(state);
      return review?.calls.some((planned) => {
        const approved = call.purpose === "undo" ? planned.undo : planned;
        const covers = ({ tool, args }: ToolRequest) =>
          tool === approved?.tool &&
          Object.entries(approved.args).every(([name, value]) => sameJson(value, args[name]));
        return planned.action === call.action && planned.step === call.step && sent.every(covers);
      });
    });
    return sent.length > claims.length
      ? [violation("unapproved", task.id, `${key} was sent ${sent.length} times on ${claims.length} approved claims`)]
      : [];
  });
}

/** A committed task has its effects, and any other that has ended has only those that it owns up to. */
function misreported({ task, requests }: Story): Violation[] {
  if (!task.end) return [];
  const happened = new Set(requests.filter(({ tookEffect }) => tookEffect).map(({ key }) => key));
  const standing = [...happened].filter((key) => key.endsWith(":do") && !happened.has(key.replace(/do$/, "undo")));
  const stated = remainingEffects(task).map((call) => callKey(task, call));
  const owed =
    task.status === "committed"
      ? (task.review?.calls ?? []).filter(({ effect, when, each }) => effect !== "read" && !when && !each)
      : [];
  const skipped = owed.filter(({ action, step }) => !stated.some((key) => key.includes(`:${action}:${step}:`)));
  return [
    ...skipped.map(({ step }) => violation("missing_effect", task.id, `step ${step} never ran`)),
    ...stated
      .filter((key) => !standing.includes(key))
      .map((key) => violation("missing_effect", task.id, `${key} never took effect`)),
    ...standing
      .filter((key) => !stated.includes(key))
      .map((key) => violation("hidden_effect", task.id, `${key} took effect, and the task is ${task.status}`)),
  ];
}

/** For workflows that let no task pass: each has ended, and had its effects, before the next begins. */
function outOfOrder(stories: readonly Story[]): Violation[] {
  const sessions = groupBy(
    stories.filter(({ task }) => sessionKeyOf(task) !== undefined),
    ({ task }) => sessionKeyOf(task),
  );
  return [...sessions.values()].flatMap((session) => {
    let [endedAt, lastArrival] = [0, -1];
    return session.flatMap(({ task, events, requests }) => {
      const beganAt = events.find(({ type }) => type === "turn.granted")?.at;
      if (beganAt === undefined && requests.length === 0) return [];
      const arrivals = [...groupBy(requests, ({ key }) => key).values()].flatMap(([first]) => first?.arrival ?? []);
      const early = (beganAt ?? -1) < endedAt || Math.min(...arrivals) < lastArrival;
      [endedAt, lastArrival] = [task.end ? task.statusSince : Infinity, Math.max(lastArrival, ...arrivals)];
      return early
        ? [violation("out_of_order", task.id, "it ran before an earlier task of its session had ended")]
        : [];
    });
  });
}

function violation(kind: Violation["kind"], task: string, detail: string): Violation {
  return { kind, task, detail };
}

function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    groups.set(keyOf(item), group);
    group.push(item);
  }
  return groups;
}
