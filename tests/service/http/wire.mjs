// HTTP by hand, for what ordinary clients refuse to do.
import { once } from "node:events";
import { connect } from "node:net";
import { samples, serve, until } from "../../support/teenshark.mjs";

export const board = samples[0].input;
export const solved = '{"max_score":33}\n';

/** A server that stops, and must stop cleanly, when the test ends. */
export async function serveFor(test, flags, options) {
  const server = await serve(flags, options);
  server.wires = [];
  test.after(() => {
    server.wires.forEach((wire) => wire.socket.destroy());
    return server.stop();
  });
  return server;
}

const start = (method, path, headers) =>
  [`${method} ${path} HTTP/1.1`, "Host: test", ...headers, "", ""].join("\r\n");
export const head = (path, ...headers) => start("POST", path, headers);
export const post = (path, body, ...headers) =>
  head(path, `Content-Length: ${Buffer.byteLength(body)}`, ...headers) + body;
export const get = (path, ...headers) => start("GET", path, headers);

function takeReply(wire) {
  const end = wire.unread.indexOf("\r\n\r\n");
  if (end < 0) return null;
  const [first, ...lines] = wire.unread.slice(0, end).split("\r\n");
  const headers = new Headers(lines.map((line) => line.split(/: (.*)/, 2)));
  const status = Number(first.split(" ")[1]);
  const total = end + 4 + (status === 304 ? 0 : Number(headers.get("content-length")));
  if (wire.unread.length < total) return null;
  const body = wire.unread.slice(end + 4, total);
  wire.unread = wire.unread.slice(total);
  return { status, headers, body };
}

/** Opens a connection. `reply()` gives the next reply, or null if the server closed first. */
export async function open(server) {
  const socket = connect({ port: server.port, host: "127.0.0.1", noDelay: true });
  const wire = { socket, unread: "", closed: false };
  let wake = () => {};
  socket.setEncoding("latin1");
  socket.on("data", (text) => ((wire.unread += text), wake()));
  socket.on("close", () => ((wire.closed = true), wake()));
  await once(socket, "connect");
  socket.on("error", () => {});
  server.wires?.push(wire);

  wire.send = (text) => new Promise((resolve) => socket.write(text, resolve));
  wire.reply = async () => {
    for (;;) {
      const reply = takeReply(wire);
      if (reply || wire.closed) return reply;
      await new Promise((resolve) => (wake = resolve));
    }
  };
  wire.ask = (text) => (wire.send(text), wire.reply());
  return wire;
}

/** One request on a connection of its own. */
export async function ask(server, text) {
  const wire = await open(server);
  const reply = await wire.ask(text);
  wire.socket.destroy();
  return reply;
}

/** The value of one series of /metrics, such as `connections`. */
export async function metric(server, series) {
  const lines = (await ask(server, get("/metrics"))).body.split("\n");
  return Number(lines.find((line) => line.startsWith(`teenshark_${series} `))?.split(" ")[1]);
}

export const rejections = (server, reason) =>
  metric(server, `rejections_total{reason="${reason}"}`);

/** Waits until the server holds nothing but the connection that asks. */
export const untilIdle = (server) =>
  until(
    async () =>
      (await metric(server, "connections")) === 1 && (await metric(server, "buffered_bytes")) === 0,
  );
