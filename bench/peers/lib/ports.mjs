// Keep in step with run.sh and restate.toml.
export const MOCK_PORT = 26000;
export const MOCK = `http://127.0.0.1:${MOCK_PORT}`;
export const PG_URL = "postgres://postgres@127.0.0.1:25432/bench";
export const RESTATE_INGRESS = "http://127.0.0.1:26010";
export const RESTATE_ADMIN = "http://127.0.0.1:26011";
export const RESTATE_SERVICE_PORT = 26013;
export const TEMPORAL = "127.0.0.1:26020";
