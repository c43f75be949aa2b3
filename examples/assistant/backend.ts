// To-dos and orders, kept in memory. Each user begins with the same three orders.
import { defineTool, Refusal, serveTools, z } from "plancommit/tools";

interface Account {
  readonly todos: { readonly id: string; readonly key: string; readonly title: string; done: boolean }[];
  readonly orders: { readonly id: string; readonly item: string; state: string; address?: string }[];
}

const User = z.object({ user: z.string() });
const Item = User.extend({ id: z.string() });

export function serveBackend(port: number) {
  const accounts = new Map<string, Account>();
  function accountOf(user: string): Account {
    const account = accounts.get(user) ?? newAccount();
    accounts.set(user, account);
    return account;
  }
  return serveTools({ ...todoTools(accountOf), ...orderTools(accountOf) }, { port });
}

function todoTools(accountOf: (user: string) => Account) {
  return {
    "todos.list": defineTool({
      args: User,
      run: ({ user }) => accountOf(user).todos.flatMap(({ id, title, done }) => (done ? [] : { id, title })),
    }),
    "todos.add": defineTool({
      args: User.extend({ title: z.string() }),
      run({ user, title }, { key }) {
        const { todos } = accountOf(user);
        // A retry has the same key, and adds nothing.
        if (!todos.some((todo) => todo.key === key))
          todos.push({ id: `T${todos.length + 1}`, key, title, done: false });
        return { id: todos.find((todo) => todo.key === key)?.id, title };
      },
    }),
    "todos.finish": defineTool({
      args: Item,
      run({ user, id }) {
        const todo = accountOf(user).todos.find((candidate) => candidate.id === id);
        if (!todo) throw new Refusal("There is no such to-do.");
        todo.done = true;
        return { id, title: todo.title };
      },
    }),
  };
}

function orderTools(accountOf: (user: string) => Account) {
  const find = ({ user, id }: z.infer<typeof Item>) => accountOf(user).orders.find((order) => order.id === id);

  /** The workflow has checked this too, but an order may have been shipped since. */
  function unshipped(args: z.infer<typeof Item>) {
    const order = find(args);
    if (!order || order.state === "shipped") throw new Refusal("That order cannot be changed.");
    return order;
  }

  return {
    "orders.list": defineTool({ args: User, run: ({ user }) => accountOf(user).orders }),
    "orders.get": defineTool({ args: Item, run: find }),
    "orders.redirect": defineTool({
      args: Item.extend({ address: z.string() }),
      run: (args) => Object.assign(unshipped(args), { address: args.address }),
    }),
    "orders.cancel": defineTool({ args: Item, run: (args) => Object.assign(unshipped(args), { state: "cancelled" }) }),
  };
}

function newAccount(): Account {
  const orders = [
    { id: "A16", item: "teapot", state: "shipped" },
    { id: "A17", item: "kettle", state: "open" },
    { id: "A18", item: "desk lamp", state: "open" },
  ];
  return { todos: [], orders };
}

if (process.argv[1] === import.meta.filename) console.log(`The backend is at ${(await serveBackend(7430)).url}`);
