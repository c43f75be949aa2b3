import { messageOfError } from "@plancommit/task";
import type { Checked } from "@plancommit/workflow/workflow";
import { type Node, parse, type RangeVar, type TypeName, type WithClause } from "libpg-query";
import { isUnstorable } from "../kinds/postgres.ts";
import { FUNCTIONS, NODES, TYPES } from "./allowed.ts";
import { qualified } from "./catalog.ts";
import { looksLikeDateName } from "./dates.ts";

export interface AllowList {
  readonly tables: readonly string[];
  readonly functions: readonly string[];
  readonly attributeFunctions: ReadonlySet<string>;
}

interface Walk {
  readonly allowed: AllowList;
  readonly refusals: string[];
  parameters: number;
}

const MAX_LENGTH = 20_000;
const MAX_DEPTH = 500;
const ONLY_SELECT = "Only a SELECT that changes nothing is allowed.";
const DATES_ARE_VALUES = "Write $1 in the SQL, and give a named date such as @last_month.start as its value.";

/** Checks the whole of Postgres's own parse tree. A refusal says what to write instead, since a model reads it. */
export async function checkQuery(sql: string, allowed: AllowList): Promise<Checked<{ readonly parameters: number }>> {
  const refuse = (reason: string) => ({ ok: false, reason }) as const;
  if (sql.length > MAX_LENGTH) return refuse(`The query is longer than the limit of ${MAX_LENGTH} characters.`);
  // The parser stops at a NUL, and would vouch for only the text before it.
  if (isUnstorable(sql)) return refuse("The query holds NUL or invalid Unicode.");
  const tree = await parse(sql).catch(messageOfError);
  if (typeof tree === "string") return refuse(`The query cannot be parsed: ${tree}.`);
  const [first, ...others] = tree.stmts ?? [];
  if (!first?.stmt || others.length > 0) return refuse("Write exactly one statement.");
  if (!("SelectStmt" in first.stmt)) return refuse(ONLY_SELECT);

  const walk: Walk = { allowed, refusals: [], parameters: 0 };
  visit(first.stmt, [], 0, walk);
  const [reason] = walk.refusals;
  return reason ? refuse(reason) : { ok: true, value: { parameters: walk.parameters } };
}

/** Visits every member of every object, so that no clause is missed for being unknown. `ctes` are the names in scope. */
function visit(value: unknown, ctes: readonly string[], depth: number, walk: Walk): void {
  if (typeof value !== "object" || value === null || walk.refusals.length > 0) return;
  if (depth > MAX_DEPTH) {
    walk.refusals.push(`The query nests deeper than the limit of ${MAX_DEPTH} levels.`);
    return;
  }
  const { withClause, ...members } = value as { withClause?: WithClause };
  const inScope = withClause ? visitWith(withClause, ctes, depth, walk) : ctes;
  for (const [key, member] of Object.entries(members)) {
    const refusal = /^[A-Z]/.test(key) ? checkNode(key, value as Node, ctes, walk) : checkClause(key, member);
    if (refusal) walk.refusals.push(refusal);
    visit(member, inScope, depth + 1, walk);
  }
}

/** Without RECURSIVE a query sees only the ones before it. There, its own name or a later one means a real table. */
function visitWith(
  { ctes = [], recursive }: WithClause,
  outer: readonly string[],
  depth: number,
  walk: Walk,
): string[] {
  const names = ctes.map((cte) => ("CommonTableExpr" in cte ? (cte.CommonTableExpr.ctename ?? "") : ""));
  for (const [index, cte] of ctes.entries()) {
    visit(cte, [...outer, ...(recursive ? names : names.slice(0, index))], depth + 1, walk);
  }
  return [...outer, ...names];
}

/** The parts that the parser gives without the name of their node. */
function checkClause(key: string, member: unknown): string | undefined {
  switch (key) {
    case "intoClause":
      return `SELECT INTO makes a table. ${ONLY_SELECT}`;
    case "lockingClause":
      return "Locking rows (FOR UPDATE, FOR SHARE) is not allowed.";
    case "typeName": {
      const name = builtInName((member as TypeName).names);
      return TYPES.has(name) ? undefined : `The type ${name} is not allowed. Compare with a plain value instead.`;
    }
    case "useOp":
    case "operName":
      return checkOperator(member as Node[]);
    default:
      return undefined;
  }
}

function checkNode(type: string, node: Node, ctes: readonly string[], walk: Walk): string | undefined {
  const { allowed } = walk;
  if (!NODES.has(type)) return type.endsWith("Stmt") ? ONLY_SELECT : `The query uses ${type}, which is not allowed.`;
  if ("ParamRef" in node) walk.parameters = Math.max(walk.parameters, node.ParamRef.number ?? 0);
  if ("RangeVar" in node) return checkTable(node.RangeVar, ctes, allowed);
  if ("A_Expr" in node) return checkOperator(node.A_Expr.name);
  if ("ColumnRef" in node) return checkAttributes(node.ColumnRef.fields?.slice(1).slice(-1), allowed);
  if ("A_Indirection" in node) return checkAttributes(node.A_Indirection.indirection, allowed);
  if ("A_Const" in node && looksLikeDateName(node.A_Const.sval?.sval ?? "")) return DATES_ARE_VALUES;
  if ("SQLValueFunction" in node && !/DATE|TIME/.test(node.SQLValueFunction.op ?? "")) {
    return "The session's user, schema and database cannot be read.";
  }
  if (!("FuncCall" in node)) return undefined;
  const name = builtInName(node.FuncCall.funcname);
  return isAllowedFunction(name, allowed) ? undefined : `The function ${name} is not allowed.`;
}

function checkTable(table: RangeVar, ctes: readonly string[], { tables }: AllowList): string | undefined {
  const { catalogname, schemaname, relname = "" } = table;
  if (schemaname === undefined && ctes.includes(relname)) return undefined;
  // An unqualified name is looked up in pg_catalog first, where every name begins with pg_.
  const schema = schemaname ?? (relname.startsWith("pg_") ? "pg_catalog" : "public");
  if (catalogname === undefined && tables.some((name) => qualified(name) === `${schema}.${relname}`)) return undefined;
  const written = [catalogname, schemaname, relname].filter(Boolean).join(".");
  return `The table ${written} is not allowed. The tables are: ${tables.join(", ")}.`;
}

function checkOperator(name: readonly Node[] | undefined): string | undefined {
  const operator = builtInName(name);
  if (operator === "@") return DATES_ARE_VALUES;
  return operator.includes(".") ? `The operator ${operator} is not allowed.` : undefined;
}

function checkAttributes(fields: readonly Node[] | undefined, allowed: AllowList): string | undefined {
  const name = wordsOf(fields).find(
    (word) => allowed.attributeFunctions.has(word) && !isAllowedFunction(word, allowed),
  );
  return name && `After a dot, ${name} could call a function that is not allowed. Write that column without its table.`;
}

function isAllowedFunction(name: string, { functions }: AllowList): boolean {
  return FUNCTIONS.has(name) || functions.includes(name);
}

function builtInName(parts: readonly Node[] | undefined): string {
  const words = wordsOf(parts);
  return (words.length === 2 && words[0] === "pg_catalog" ? words.slice(1) : words).join(".");
}

function wordsOf(parts: readonly Node[] = []): string[] {
  return parts.flatMap((part) => ("String" in part ? [part.String.sval ?? ""] : []));
}
