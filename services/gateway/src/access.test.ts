import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { credentials, status } from "@grpc/grpc-js";
import { Gateway } from "@plancommit/api/gen/plancommit/v1/gateway_pb";
import { OPERATIONS } from "@plancommit/api/operations";
import { freshFolder } from "@plancommit/testkit/servers";
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import { Agent, request } from "undici";
import { afterAll, expect, test } from "vitest";
import { createAuthenticate } from "./access/authenticate.ts";
import { ADMIN_TOKEN, collect, DIGEST as digest, grpcClient, reviewed, startBench, ticket } from "./test-bench.ts";

const keys = await generateKeyPair("ES256");
const jwks = { keys: [await exportJWK(keys.publicKey)] };
const identityProvider = createServer(({ url }, response) =>
  response.end(JSON.stringify(url === "/keys" ? jwks : { issuer, jwks_uri: `${issuer}/keys` })),
);
await once(identityProvider.listen(0, "127.0.0.1"), "listening");
afterAll(() => identityProvider.close());
const issuer = `http://127.0.0.1:${identityProvider.address().port}`;

const bench = await startBench(
  `gateway: { oidc: { issuer: "${issuer}", audience: plancommit, roles_claim: realm.roles } }`,
);
const { admin, append, login } = bench;
const [shop, rival, finance, legal, analyst, elsewhere] = await Promise.all([
  login("shop", { roles: ["submitter"] }),
  login("rival", { roles: ["submitter"] }),
  login("finance", { roles: ["reviewer"], queues: ["finance"] }),
  login("legal", { roles: ["reviewer"], queues: ["legal"] }),
  login("analyst", { roles: ["analyst"] }),
  login("elsewhere", { roles: ["admin"], workflows: ["other"] }),
]);

async function inFinance(request = ticket()) {
  const { id } = await shop.submit(request);
  await append(id, ...reviewed({ queue: "finance" }));
  return id;
}

test.each(Object.entries(OPERATIONS))(
  "%s turns away strangers and other roles, over both protocols",
  async (name, { roles, stream }) => {
    const wrong = Object.entries({ submitter: shop, reviewer: finance, analyst }).filter(
      ([role]) => !roles.includes(role),
    );
    const cases = [
      ["nobody", 401, status.UNAUTHENTICATED],
      ...wrong.map(([, { secret }]) => [secret, 403, status.PERMISSION_DENIED]),
    ];

    for (const [token, httpStatus, code] of cases) {
      const [http, grpc] = [bench.as(token)[name](), grpcClient(bench.grpcPort, token)];
      await expect(stream ? collect(http) : http).rejects.toMatchObject({ status: httpStatus });
      await expect(
        stream ? collect(grpc.stream(Gateway.method[name])) : grpc.call(Gateway.method[name]),
      ).rejects.toMatchObject({ code });
    }
  },
);

test("a submitter's tasks, keys and sessions are their own", async () => {
  const request = { ...ticket(), session: "s", idempotency_key: "k" };
  const { id } = await shop.submit(request);

  for (const name of ["getTask", "listEvents", "cancelTask"])
    await expect(rival[name]({ id })).rejects.toMatchObject({ status: 404 });
  await expect(grpcClient(bench.grpcPort, rival.secret).call(Gateway.method.getTask, { id })).rejects.toMatchObject({
    code: status.NOT_FOUND,
  });
  await expect(collect(rival.streamReply({ id }))).rejects.toMatchObject({ status: 404 });
  await expect(rival.findTask({ idempotency_key: "k" })).rejects.toMatchObject({ status: 404 });
  await expect(rival.getSession({ session: "s" })).rejects.toMatchObject({ status: 404 });
  await expect(rival.resetSession({ session: "s", submitter: "shop" })).rejects.toMatchObject({ status: 403 });
  expect((await rival.listTasks({ submitter: "shop" })).tasks).toEqual([]);
  expect((await rival.submit(request)).submitter).toBe("rival");
});

test("a reviewer works only on their queues, and loses an item that is escalated", async () => {
  const task = await inFinance();
  const approve = { id: `${task}.3`, digest, decision: "approve" };

  expect([
    (await legal.listReviews()).reviews,
    (await legal.listTasks()).tasks,
    (await legal.listQueues()).queues,
  ]).toEqual([[], [], []]);
  await expect(legal.listReviews({ queue: "finance" })).rejects.toMatchObject({ status: 403 });
  await expect(legal.decideReview(approve)).rejects.toMatchObject({ status: 404 });
  await append(task, { type: "review.escalated", data: { queue: "legal" } });
  await expect(finance.decideReview(approve)).rejects.toMatchObject({ status: 403 });
  expect(await legal.decideReview(approve)).toMatchObject({ status: "running" });
});

test("a token for other workflows reaches nothing of this one, even as admin", async () => {
  const id = await inFinance();

  await expect(elsewhere.getTask({ id })).rejects.toMatchObject({ status: 404 });
  const lists = [
    (await elsewhere.listTasks()).tasks,
    (await elsewhere.listReviews()).reviews,
    (await elsewhere.listWorkflows()).workflows,
  ];
  expect(lists).toEqual([[], [], []]);
  for (const attempt of [
    () => elsewhere.submit(ticket()),
    () => elsewhere.rollback({ workflow: "support" }),
    () => elsewhere.pause({ kind: "tool", name: "pay" }),
    () => elsewhere.createToken({ name: "wider", roles: ["admin"] }),
  ]) {
    await expect(attempt()).rejects.toMatchObject({ status: 403 });
  }
});

test("each role sees its own share of a task's content", async () => {
  const id = await inFinance(ticket("~input"));
  const messages = [{ role: "system", content: "~prompt" }];
  await append(
    id,
    {
      type: "model.called",
      data: { phase: "plan", model: "m", messages, parameters: "p", reply: "~raw", durationMs: 1 },
    },
    { type: "call.requested", data: { action: 0, step: "order", purpose: "fact", tool: "orders", args: {} } },
    { type: "call.succeeded", data: { call: 5, result: "~fact" } },
  );
  const actions = [{ intent: "refund", params: { amount: 1 } }];
  await finance.decideReview({ id: `${id}.3`, digest, decision: "edit", actions, comment: "~comment" });
  const { seq } = await append(id, reviewed({ queue: "finance" })[1]);
  await finance.decideReview({ id: `${id}.${seq}`, digest, decision: "reject", comment: "~comment" });

  const seenBy = async (client) => {
    const all = JSON.stringify([await client.getTask({ id }), await client.listEvents({ id })]);
    return [...new Set(all.match(/~\w+/g))].sort().join(" ");
  };

  expect(await Promise.all([admin, finance, shop, analyst].map(seenBy))).toEqual([
    "~comment ~fact ~input ~prompt ~raw",
    "~comment ~fact ~input ~raw",
    "~input",
    "",
  ]);
});

test("a token is stored hashed, and stops working when it expires or is revoked, even on an open stream", async () => {
  const [brief, leaver] = await Promise.all([
    login("brief", { roles: ["analyst"], expires_in: "1ms" }),
    login("leaver", { roles: ["reviewer"] }),
  ]);
  const updates = leaver.streamReviews();
  await updates.next();

  await admin.revokeToken({ name: "leaver" });
  await inFinance();

  for (const attempt of [brief.getCaller, leaver.getCaller, () => updates.next()])
    await expect(attempt()).rejects.toMatchObject({ status: 401 });
  const { rows } = await bench.host.database.pool.query("select * from plancommit.tokens");
  expect(JSON.stringify([rows, await admin.listTokens()])).not.toContain(leaver.secret.slice(3));
});

test("names that could stand for someone else, and a short admin token, are refused", async () => {
  for (const name of ["admin", "oidc:ann", "a.b"]) {
    await expect(admin.createToken({ name, roles: ["submitter"] })).rejects.toMatchObject({ status: 422 });
  }
  expect(() => createAuthenticate(bench.host, "secret", undefined)).toThrow("at least 24");
});

test("a JWT counts only from the issuer, for this audience, and in time", async () => {
  const claims = {
    iss: issuer,
    aud: "plancommit",
    sub: "shop",
    exp: Math.floor(Date.now() / 1000) + 600,
    realm: { roles: ["submitter", "cook"] },
  };
  const sign = (changes, key = keys.privateKey) =>
    new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg: "ES256" }).sign(key);
  const bad = [
    sign({ aud: "other" }),
    sign({ iss: "https://other.example" }),
    sign({ exp: 1 }),
    sign({ exp: undefined }),
    sign({ sub: "a\nb" }),
    sign({}, (await generateKeyPair("ES256")).privateKey),
    new UnsecuredJWT(claims).encode(),
  ];

  expect(await bench.as(await sign({})).getCaller()).toMatchObject({ name: "oidc:shop", roles: ["submitter"] });
  for (const jwt of bad) await expect(bench.as(await jwt).getCaller()).rejects.toMatchObject({ status: 401 });
});

test("both protocols can be served over TLS", async () => {
  const dir = await freshFolder();
  const subject = "-subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1";
  execFileSync("openssl", `req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem ${subject}`.split(" "), {
    cwd: dir,
    stdio: "ignore",
  });
  const ca = readFileSync(`${dir}/cert.pem`);

  const secure = await bench.another({
    operator: `gateway: { tls: { cert_file: ${dir}/cert.pem, key_file: ${dir}/key.pem } }`,
  });

  const { body } = await request(`${secure.url}/healthz`, { dispatcher: new Agent({ connect: { ca } }) });
  expect([secure.url.split(":")[0], await body.json()]).toEqual(["https", { status: "ok" }]);
  const grpc = grpcClient(secure.grpcPort, ADMIN_TOKEN, credentials.createSsl(ca));
  expect(await grpc.call(Gateway.method.getCaller)).toMatchObject({ name: "admin" });
});
