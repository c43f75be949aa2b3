import { parseJson } from "@plancommit/task";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compileTemplate } from "./template.ts";

function render(source, params = {}, { format = "text", zone = "UTC" } = {}) {
  const template = compileTemplate(source, format, zone);
  expect(template.mistakes).toStrictEqual([]);
  return template.render({ params, facts: { order: null }, now: new Date("2026-03-05T23:30:00Z") });
}

test.each([
  [
    "{{ 19.99 | times: 100 }} {{ 0.1 | plus: 0.2 }} {{ 1.005 | round: 2 }} {{ 7 | divided_by: 2 }}",
    "1999 0.3 1.01 3.5",
  ],
  ["{{ 20.5 | fixed: 2 }} {{ params.lines | sum: 'price' }}", "20.50 0.3"],
  [
    "{{ params.id }} {{ params.id | plus: 2 }} {{ params.id | append: '!' }}",
    "9007199254740993 9007199254740995 9007199254740993!",
  ],
  ["{% if params.id == params.same and params.id > params.less %}yes{% endif %}", "yes"],
  ["{{ params.lines }} {{ params.id | json }}", '[{"price":0.1},{"price":0.2}] 9007199254740993'],
  ["{{ params.note | default: 'none' }} {{ facts.order.total | default: 0 }}", "none 0"],
  ["{% if params.note %}a{% else %}b{% endif %}{{ false }}", "bfalse"],
  ["{% for line in params.lines %}{{ forloop.index }}:{{ line.price }} {% endfor %}", "1:0.1 2:0.2 "],
  ["{{ params.lines | map: 'price' | join: ', ' }} {{ params.lines.size }}", "0.1, 0.2 2"],
  ["{{ params.code }}", "{{ 1 | plus: 1 }}"],
])("renders %s", (source, expected) => {
  const params = parseJson(`{"id": 9007199254740993, "same": 9007199254740993, "less": 9007199254740992,
    "lines": [{"price": 0.1}, {"price": 0.2}], "code": "{{ 1 | plus: 1 }}"}`);

  expect(render(source, params)).toBe(expected);
});

test.each([
  "{{ params.note }}",
  "{{ facts.order.total }}",
  "{{ facts.order.total | upcase }}",
  "{{ facts.order.total | times: 2 }}",
  "{{ 'Total: ' | append: facts.order.total }}",
  "{{ facts.order | raw }}",
  "{{ params.constructor }}",
])("%s is an error, not a hole", (source) => {
  expect(() => render(source)).toThrow(
    expect.objectContaining({ code: "template_failed", message: expect.stringContaining("has no default") }),
  );
});

test.each([
  ["html", "<p>{{ params.x }}</p>", `<b a="1">'&`, "<p>&lt;b a=&quot;1&quot;&gt;&#39;&amp;</p>"],
  ["html", "{{ params.x | escape }}{{ params.x | json }}{% echo params.x %}", "<", "&lt;&quot;&lt;&quot;&lt;"],
  ["html", "{{ params.x | newline_to_br }}", "<\n>", "&lt;<br />\n&gt;"],
  ["markdown", "**{{ params.x }}**", "[a](b) *c* A-17 20.5", "**\\[a\\](b) \\*c\\* A-17 20.5**"],
  ["markdown", "{{ params.x }}", "a\n- b\n1. c\n# d", "a\n\\- b\n1\\. c\n\\# d"],
  ["text", "{{ params.x }}", "<*>", "<*>"],
])("escapes for %s: %s", (format, source, x, expected) => {
  expect(render(source, { x }, { format })).toBe(expected);
});

test("any text comes out of a JSON template as it went in", () => {
  const source = '{"a": "{{ params.x }}", "b": {{ params.x | json }} }';
  const property = fc.property(fc.string({ unit: "binary" }), (x) => {
    expect(JSON.parse(render(source, { x }, { format: "json" }))).toStrictEqual({ a: x, b: x });
  });
  fc.assert(property, { seed: 1 });
});

test("refuses a JSON template whose result is not JSON", () => {
  expect(() => render('{"a": {{ params.x }} }', { x: "b" }, { format: "json" })).toThrow("the result is not JSON");
});

test.each([
  ["Asia/Shanghai", "2026-03-06T07:30:00+08:00, March 06 07:30, 2026-03-05"],
  ["America/New_York", "2026-03-05T18:30:00-05:00, March 05 18:30, 2026-03-05"],
  ["UTC", "2026-03-05T23:30:00Z, March 05 23:30, 2026-03-05"],
])("writes dates in %s", (zone, expected) => {
  const source = "{{ now }}, {{ 'now' | date: '%B %d %H:%M' }}, {{ params.day | date: '%Y-%m-%d' }}";

  expect(render(source, { day: "2026-03-05" }, { zone })).toBe(expected);
});

test.each([
  "{% for a in (1..1000000000) %}{% endfor %}",
  "{% for a in params.list %}{% for b in params.list %}{% for c in params.list %}{% endfor %}{% endfor %}{% endfor %}",
  "{% for a in params.list %}{{ params.text }}{% endfor %}",
  "{% for a in params.list limit: 100 %}{{ params.text | raw }}{% endfor %}",
])("stops %s at a limit", (source) => {
  expect(() => render(source, { list: [...Array(1000).keys()], text: "a".repeat(1e6) })).toThrow("limit");
});

test.each(["{% include 'package.json' %}", "{% render 'package.json' %}", "{{ params.a | where_exp: 'x', params.b }}"])(
  "has no %s",
  (source) => {
    expect(compileTemplate(source, "text", "UTC").mistakes).toHaveLength(1);
  },
);
