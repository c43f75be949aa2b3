import { type Json, numberFrom, parseJson } from "@plancommit/task";
import pg from "pg";

type Parse = (text: string) => Json;

const TEXT_ARRAY: number = 1009;

/** `NaN` and `Infinity` stay text, since JSON has no such numbers. */
const number: Parse = (text) => (/^-?\d/.test(text) ? numberFrom(text) : text);
const timestamp: Parse = (text) => text.replace(/^([\d-]+) /, "$1T").replace(/(T.*[+-]\d\d)$/, "$1:00");
const text: Parse = (value) => value;

/** Each type's object id, that of its array, and how to read it. Any other type stays as Postgres prints it. */
const TYPES: readonly (readonly [number, number, Parse])[] = [
  [16, 1000, (value) => value === "t"], // boolean
  [20, 1016, number], // bigint
  [21, 1005, number], // smallint
  [23, 1007, number], // integer
  [700, 1021, number], // real
  [701, 1022, number], // double precision
  [1700, 1231, number], // numeric
  [114, 199, parseJson], // json
  [3802, 3807, parseJson], // jsonb
  [1114, 1115, timestamp], // timestamp
  [1184, 1185, timestamp], // timestamptz
  [25, TEXT_ARRAY, text], // text
  [1042, 1014, text], // char
  [1043, 1015, text], // varchar
  [1082, 1182, text], // date
  [2950, 2951, text], // uuid
];

const splitArray: (text: string) => Json = pg.types.getTypeParser(TEXT_ARRAY);
const PARSERS = new Map<number, Parse>(
  TYPES.flatMap(([id, arrayId, parse]): [number, Parse][] => [
    [id, parse],
    [arrayId, (value) => parseItems(splitArray(value), parse)],
  ]),
);

/** pg's own parsers round large numbers in JSON, give others as text, and move dates into the process's time zone. */
export const JSON_TYPES = { getTypeParser: (id: number) => PARSERS.get(id) ?? text } as pg.CustomTypesConfig;

function parseItems(value: Json, parse: Parse): Json {
  if (Array.isArray(value)) return value.map((item) => parseItems(item, parse));
  return typeof value === "string" ? parse(value) : value;
}
