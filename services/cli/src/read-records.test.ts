import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ExactNumber } from "@plancommit/task";
import { freshFolder } from "@plancommit/testkit/servers";
import { expect, test } from "vitest";
import { readRecords } from "./read-records.ts";

const columns = {
  text: { type: "string" },
  order_id: { type: "integer" },
  amount: { type: "number" },
  due: { type: "string", format: "date" },
  urgent: { type: "boolean" },
  size: { type: "string", enum: ["extra_large", "small"] },
  tags: { type: "array" },
};

async function read(content, options = {}, name = "tasks.csv") {
  const path = join(await freshFolder(), name);
  await writeFile(path, content);
  return readRecords(path, { columns, required: ["text"], ...options });
}

const valuesOf = async (...args) => (await read(...args)).map(({ values }) => values);

test.each([
  ["clean", 'text,order_id,amount\n"退款, 谢谢",7,12.5\n"two\nlines",8,\n'],
  ["a byte-order mark and CRLF", '\ufefftext,order_id,amount\r\n"退款, 谢谢",7,12.5\r\n"two\r\nlines",8,\r\n'],
  ["semicolons and a decimal comma", 'sep=;\ntext;order_id;amount\n退款, 谢谢;7;12,50\n"two\nlines";8;'],
  ["tabs", 'text\torder_id\tamount\n退款, 谢谢\t7\t12.5\n"two\nlines"\t8\t\n'],
  [
    "a title and blank rows",
    'Tickets, "March\n,,\nText, Order ID ,AMOUNT,\n\n"退款, 谢谢", 7 ,12.5,\n,,,\n"two\nlines",8,,\n\n',
  ],
])("reads a table with %s", async (_name, content) => {
  expect(await valuesOf(content)).toStrictEqual([
    { text: "退款, 谢谢", order_id: 7, amount: 12.5 },
    { text: "two\nlines", order_id: 8 },
  ]);
});

test("keeps the commas of a table that has one column", async () => {
  expect(await valuesOf("text\nHello, world; again\n007\n")).toStrictEqual([
    { text: "Hello, world; again" },
    { text: "007" },
  ]);
});

test.each([
  ["order_id", "12345678901234567891", {}, new ExactNumber("12345678901234567891")],
  ["order_id", "1,234", {}, 1234],
  ["amount", "1.234,50", {}, 1234.5],
  ["amount", "1,234.50", {}, 1234.5],
  ["amount", "1.2505E+03", {}, 1250.5],
  ["amount", "0.125", {}, 0.125],
  ["amount", "1.234", { decimal: "point" }, 1.234],
  ["amount", "1.234", { decimal: "comma" }, 1234],
  ["due", "2026年3月5日", {}, "2026-03-05"],
  ["due", "13/02/2026", {}, "2026-02-13"],
  ["due", "01/02/2026", { dates: "dmy" }, "2026-02-01"],
  ["due", "01/02/2026", { dates: "mdy" }, "2026-01-02"],
  ["urgent", "TRUE", {}, true],
  ["urgent", "否", {}, false],
  ["size", "Extra Large", {}, "extra_large"],
  ["tags", "[1]", {}, [1]],
])("reads %s from %s with %o", async (name, cell, options, value) => {
  expect(await valuesOf(`text;${name}\nx;${cell}`, options)).toStrictEqual([{ text: "x", [name]: value }]);
});

test.each([
  ['text;amount\n"a\nb";1\n\nx;1.234', 'tasks.csv:5: amount: "1.234" may be 1.234 or 1234. Add --decimal'],
  ["text;due\nx;01/02/2026", 'tasks.csv:2: due: "01/02/2026" is not one certain date'],
  ["text;order_id\nx;1.23457E+18", "has lost digits in a spreadsheet"],
  ["text;order_id\nx;007", "is not a plain number"],
  ["text,amount\nHello, world,3", "tasks.csv:2: The row's cells do not fit the 2 headings"],
  ["text,amount\nx,1\nExported on Monday", "tasks.csv:3: The row's cells do not fit"],
  ['text,amount\nx,1\n"open,2\ny,3', "tasks.csv:3: A quote is out of place"],
  ["text,amount\nx,1\nTotal,1", "tasks.csv:3: This looks like a row of totals"],
  ["text,amout\nx,1", 'There is no field "amout". Did you mean "amount"?'],
  ["text,Text\nx,y", "The column text is there twice"],
  ["amount\n1", "The column text is missing"],
  ["a,b\n1,2", "No header was found"],
  ["text\n\n", "holds no rows"],
  [Buffer.from("text\ncafé", "latin1"), "Save it as UTF-8"],
])("refuses %j", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test("leaves out or keeps other columns on request", async () => {
  expect(await valuesOf("text,note\nx,y", { others: "ignore" })).toStrictEqual([{ text: "x" }]);
  expect(await valuesOf("text,note\nx,y", { others: "keep" })).toStrictEqual([{ text: "x", note: "y" }]);
});

test("reads JSON Lines, with the line of each record", async () => {
  const content = '\ufeff{"text": "a", "order_id": 12345678901234567891}\r\n\r\n{"input": {"text": "b"}}\r\n';

  expect(await read(content, { flatten: "input" }, "tasks.jsonl")).toStrictEqual([
    { line: 1, values: { text: "a", order_id: new ExactNumber("12345678901234567891") } },
    { line: 3, values: { text: "b" } },
  ]);
});

test("names every faulty line of JSON Lines", async () => {
  await expect(read('{"text": "a"\n{"text": "b"}\n[]', {}, "tasks.jsonl")).rejects.toThrow(
    /:1: Each line.*\n.*:3: Each line/,
  );
});
