// The server as it is released, with a real ACME authority and its DNS on loopback. `scripts/test-hosting` runs this.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliDecompressSync, gunzipSync } from "node:zlib";

const DOMAIN = "cards.example";
const LIMIT = { timeout: 120_000 };

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/** A folder that holds only the server, and a way to run programs there until the test ends. */
function machine(context) {
  const [folder, running] = [mkdtempSync(join(tmpdir(), "bayou-club-")), []];
  copyFileSync("release/bayou-club-server", join(folder, "server"));
  context.after(async () => {
    await Promise.all(running.map((program) => program.stop()));
    rmSync(folder, { recursive: true });
  });
  const run = (name, flags, env) => {
    const child = spawn(name, flags.map(String), { cwd: folder, env: { ...process.env, ...env } });
    const [program, exit] = [{ output: "" }, once(child, "exit")];
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (program.output += text));
    program.stop = () => (child.kill(), exit);
    program.says = async (pattern) => {
      for (const start = Date.now(); !pattern.test(program.output); await sleep(50)) {
        assert.ok(Date.now() - start < 60_000, `${name} never said ${pattern}:\n${program.output}`);
      }
    };
    return running[running.push(program) - 1];
  };
  return { folder, run };
}

async function get(client, options) {
  const [response] = await once(client.get({ host: "127.0.0.1", agent: false, ...options }), "response");
  const serial = response.socket.getPeerCertificate?.().serialNumber;
  return { status: response.statusCode, headers: response.headers, body: await buffer(response), serial };
}

/** Starts the authority, which finds the domain on loopback and checks it at `port`. */
async function authority({ folder, run }, certificateValidityPeriod) {
  const [port, plainPort, otherPort, directory, management, dns, dnsManagement] = await freePorts(7);
  const subject = "-subj /CN=pebble -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
  execFileSync("openssl", `req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out pebble.pem ${subject}`.split(" "), { cwd: folder, stdio: "pipe" });
  const addresses = { listenAddress: `127.0.0.1:${directory}`, managementListenAddress: `127.0.0.1:${management}` };
  const pebble = { ...addresses, certificate: "pebble.pem", privateKey: "key.pem", httpPort: plainPort, tlsPort: port, certificateValidityPeriod };
  writeFileSync(join(folder, "pebble.json"), JSON.stringify({ pebble }));
  const onlyDns = ["-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv6=", "-defaultIPv4=127.0.0.1"];
  await run("pebble-challtestsrv", [...onlyDns, `-dns01=127.0.0.1:${dns}`, `-management=127.0.0.1:${dnsManagement}`]).says(/Starting management/);
  const program = run("pebble", ["-config", "pebble.json", "-dnsserver", `127.0.0.1:${dns}`], { PEBBLE_VA_NOSLEEP: "1", PEBBLE_WFE_NONCEREJECT: "0" });
  await program.says(/ACME directory available/);
  await sleep(300);
  const ca = (await get(https, { port: management, path: "/roots/0", ca: readFileSync(join(folder, "pebble.pem")) })).body;
  const flags = ["--domain", DOMAIN, "--bind", "127.0.0.1", "--http-port", plainPort, "--acme-directory", `https://127.0.0.1:${directory}/dir`, "--acme-root", "pebble.pem"];
  return { program, port, plainPort, otherPort, secure: { port, ca, servername: DOMAIN }, serve: (at = port) => run("./server", [...flags, "--port", at]) };
}

test("the one file serves the whole site, compressed, and says where it is and where its data is", LIMIT, async (context) => {
  const [{ folder, run }, [port]] = [machine(context), await freePorts(1)];
  const server = run("./server", ["--port", port]);
  await server.says(/tables in .*\n/);
  assert.equal(server.output, `Bayou Club is at http://127.0.0.1:${port}/\nIt keeps its tables in ${folder}/data\n`);
  for (const name of readdirSync("dist").filter((name) => name !== "index.html")) {
    for (const coding of ["br", "gzip"]) {
      const { headers, body } = await get(http, { port, path: `/${name}`, headers: { "Accept-Encoding": coding } });
      const plain = { br: brotliDecompressSync, gzip: gunzipSync }[headers["content-encoding"]]?.(body) ?? body;
      assert.ok(plain.equals(readFileSync(`dist/${name}`)), name);
      if (plain.length > 1000 && /\.(wasm|js|css)$/.test(name)) assert.equal(headers["content-encoding"], coding, name);
    }
  }
});

test("a domain gets a certificate, keeps it over a restart, and sends HTTP to HTTPS", LIMIT, async (context) => {
  const here = machine(context);
  const { program, port, plainPort, secure, serve } = await authority(here);
  let server = serve();
  await server.says(/certificate is stored/);
  const stalled = once(connect(port, "127.0.0.1").resume(), "close");
  const page = await get(https, { ...secure, headers: { Host: DOMAIN } });
  assert.match(String(page.body), /https:\/\/cards\.example\/preview\.jpg[^]*bayou-club-friends/);
  const moved = await get(http, { port: plainPort, path: "/a?b", headers: { Host: "other.example" } });
  assert.deepEqual([moved.status, moved.headers.location], [308, `https://${DOMAIN}:${port}/a?b`]);
  const socket = { Host: DOMAIN, Origin: `https://${DOMAIN}`, Connection: "Upgrade", Upgrade: "websocket", "Sec-WebSocket-Version": 13, "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==" };
  const [upgraded, stream] = await once(https.get({ ...secure, host: "127.0.0.1", path: "/tables/new", headers: socket }), "upgrade");
  assert.equal(upgraded.statusCode, 101);
  stream.destroy();
  assert.equal(statSync(join(here.folder, "data/certificates")).mode & 0o077, 0);
  await stalled;

  await Promise.all([server.stop(), program.stop()]);
  server = serve();
  await server.says(/stored certificate is in use/);
  assert.equal((await get(https, secure)).serial, page.serial);
});

test("a certificate is renewed before it runs out", LIMIT, async (context) => {
  const { secure, serve } = await authority(machine(context), 24);
  const server = serve();
  await server.says(/new certificate/);
  const first = await get(https, secure);
  await server.says(/new certificate[^]*new certificate/);
  assert.notEqual((await get(https, secure)).serial, first.serial);
});

test("a server that the authority cannot reach, or that cannot reach it, says what to check", LIMIT, async (context) => {
  const { program, otherPort, serve } = await authority(machine(context));
  const server = serve(otherPort);
  await server.says(/Check that the A and AAAA records of cards\.example point at this machine.*port 443.*Failed to connect/);
  await Promise.all([server.stop(), program.stop()]);
  await serve().says(/Check that this machine can reach the internet/);
});
