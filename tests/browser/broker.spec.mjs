// The files in hosting/, run on loopback as their unit says, and the options of scripts/relay.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { watch } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { gunzipSync, gzipSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { connectAsync } from "mqtt";
import { startBroker, useRelay } from "../../scripts/support/relay.mjs";

const LARGEST_MESSAGE = 32 * 1024;
const UNIT = readFileSync("hosting/fourfold-relay.service", "utf8");
const IS_ROOT = process.getuid() === 0;

const setting = (name, unit = UNIT) => unit.match(new RegExp(`^${name}=-?(.*)$`, "m"))?.[1];

/** Root gets a port that, like 443, needs a privilege. Each worker has its own to choose from. */
async function freePort() {
  for (let port = IS_ROOT ? 700 + 20 * base.info().parallelIndex : 0; ; port++) {
    const server = createServer().listen(port, "127.0.0.1");
    try {
      await once(server, "listening");
    } catch (error) {
      if (error.code === "EADDRINUSE") continue;
      throw error;
    }
    const free = server.address().port;
    await once(server.close(), "close");
    return free;
  }
}

/** Stands in for systemd: it gives the unit's commands their folders, user, capabilities and open files. */
class Service {
  #root = mkdtempSync(`${tmpdir()}/relay-`);
  #clients = [];
  stateFolder = `${this.#root}/var/lib/${setting("StateDirectory")}`;
  log = "";

  async install() {
    this.port = await freePort();
    const [files, credentials] = ["etc/fourfold-relay", "run/credentials/fourfold-relay.service"];
    for (const folder of [files, credentials, `run/${setting("RuntimeDirectory")}`])
      mkdirSync(`${this.#root}/${folder}`, { recursive: true });
    mkdirSync(this.stateFolder, { recursive: true });
    for (const name of readdirSync("hosting"))
      writeFileSync(`${this.#root}/${files}/${name}`, this.#localised(readFileSync(`hosting/${name}`, "utf8")));
    const [certificate, key] = [...UNIT.matchAll(/^LoadCredential=(.*?):/gm)].map(
      ([, name]) => `${this.#root}/${credentials}/${name}`,
    );
    const request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=relay".split(" ");
    const outputs = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key];
    execFileSync("openssl", [...request, ...outputs], { stdio: "pipe" });
    this.certificate = readFileSync(certificate);
    if (IS_ROOT) execFileSync("chown", ["-R", setting("User") ?? "root", this.#root]);
  }

  #localised(text) {
    return text
      .replace(/ (?=\/(etc|run|var)\/)/g, ` ${this.#root}`)
      .replace("listener 443 0.0.0.0", `listener ${this.port} 127.0.0.1`);
  }

  #command(name) {
    const user = setting("User") ?? "root";
    const capability = setting("AmbientCapabilities")?.replace("CAP_", "+").toLowerCase() ?? "-all";
    const asUser = `setpriv --reuid ${user} --regid ${user} --clear-groups --inh-caps ${capability} --ambient-caps ${capability}`;
    const limits = `--nofile=${setting("LimitNOFILE") ?? 1024}`;
    return ["prlimit", `${limits} ${IS_ROOT ? asUser : ""} ${setting(name, this.#localised(UNIT))}`.split(/ +/)];
  }

  /** `day` sets the clock of the pruning forward. */
  prune(day = 0) {
    const clock = encodeURIComponent(`const now = Date.now() + ${day} * 86_400_000; Date.now = () => now;`);
    const env = { ...process.env, NODE_OPTIONS: `--import=data:text/javascript,${clock}` };
    return spawnSync(...this.#command("ExecStartPre"), { env, encoding: "utf8" });
  }

  async start(day) {
    expect(this.prune(day)).toMatchObject({ status: 0, stderr: "" });
    this.process = spawn(...this.#command("ExecStart"), { stdio: ["ignore", "ignore", "pipe"] });
    this.ended = once(this.process, "close");
    await new Promise((resolve, reject) => {
      createInterface(this.process.stderr).on("line", (line) => {
        this.log += `${line}\n`;
        if (line.endsWith(" running")) resolve();
      });
      this.ended.then(() => reject(new Error(`Mosquitto ended:\n${this.log}`)));
    });
    // It says that it is running a moment before it heeds a signal to stop.
    this.client = await this.join();
  }

  async stop(signal) {
    this.process?.kill(signal);
    await this.ended;
    for (const client of this.#clients.splice(0)) client.end(true);
  }

  async restart(day) {
    await this.stop();
    await this.start(day);
  }

  async nextSave() {
    const changes = watch(this.stateFolder, { signal: AbortSignal.timeout(20_000) });
    for await (const { filename } of changes) if (filename === "mosquitto.db") return;
  }

  async remove() {
    await this.stop("SIGKILL");
    rmSync(this.#root, { recursive: true });
  }

  async join(options) {
    // A mask of zeros spares the test from masking each byte of a flood.
    const wsOptions = { ca: this.certificate, generateMask: (mask) => mask.fill(0) };
    const client = await join(`wss://127.0.0.1:${this.port}`, { wsOptions, ...options });
    this.#clients.push(client);
    return client;
  }

  /** The topics of the messages that a new subscription is given. */
  async topics(filter = "#") {
    const topics = [];
    this.client.on("message", (topic) => topics.push(topic));
    await this.client.subscribeAsync(filter);
    await this.client.unsubscribeAsync(filter);
    this.client.removeAllListeners("message");
    return topics.sort();
  }
}

async function join(url, options) {
  const client = await connectAsync(url, { reconnectPeriod: 0, connectTimeout: 10_000, ...options }, false);
  return client.on("error", () => {});
}

/** Mosquitto answers a client in order, so all that came before this is done. */
const settle = (client) => client.unsubscribeAsync("nothing");

function retain(client, topic, payload = "side", options = {}) {
  client.publish(topic, payload, { retain: true, ...options });
  return settle(client);
}

const nextMessage = (client) => once(client, "message").then(([topic, payload]) => [topic, `${payload}`]);

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  service: async ({}, use) => {
    const service = new Service();
    try {
      await service.install();
      await service.start();
      await use(service);
    } finally {
      await service.remove();
    }
  },
});

test.describe("the hosted Mosquitto", () => {
  test.skip(!process.env.TEST_MOSQUITTO, "set TEST_MOSQUITTO=1 where Mosquitto is installed");
  test.skip(process.platform !== "linux", "the unit is for Linux");

  test("a client that fills the memory is cut off, and even a crash then loses no saved room", async ({ service }) => {
    await retain(service.client, "fourfold/room/host");
    const flooder = await service.join();
    const cutOff = new Promise((resolve) => flooder.once("close", resolve));
    const payload = Buffer.alloc(LARGEST_MESSAGE);
    let sent = 0;
    const floodUpTo = async (bytes) => {
      while (flooder.connected && sent < bytes) {
        for (let count = 0; count < 64; count++, sent += payload.length)
          flooder.publish(`fourfold/flood/${sent}`, payload, { retain: true });
        await Promise.race([cutOff, settle(flooder).catch(() => cutOff)]);
      }
    };
    await floodUpTo(115e6);
    expect(flooder.connected).toBe(true);
    await service.nextSave();
    await floodUpTo(128e6);
    expect(flooder.connected).toBe(false);

    await service.stop("SIGKILL");
    await service.start();
    await retain(service.client, "fourfold/room/guest", payload);
    expect(await service.topics()).toEqual(["fourfold/room/guest", "fourfold/room/host"]);
  });

  test("it carries a room over TLS, with or without a login, and logs no address", async ({ service }) => {
    const will = { topic: "fourfold/room/presence", payload: "gone" };
    const host = await service.join({ will, username: "ann", password: "anything" });
    const guest = service.client;
    await retain(host, "fourfold/room/host");
    expect(await service.topics()).toEqual(["fourfold/room/host"]);
    await guest.subscribeAsync("fourfold/room/presence");
    const heard = nextMessage(guest);
    host.stream.destroy();
    expect(await heard).toEqual(["fourfold/room/presence", "gone"]);
    await service.stop();
    expect(service.log).not.toContain("127.0.0.1");
  });

  test("a message has at most 32 KB", async ({ service }) => {
    const { client } = service;
    await retain(client, "fourfold/room/largest", Buffer.alloc(LARGEST_MESSAGE));
    await retain(client, "fourfold/room/larger", Buffer.alloc(LARGEST_MESSAGE + 1));
    expect(await service.topics()).toEqual(["fourfold/room/largest"]);
  });

  test("only the topics of rooms can be written or read", async ({ service }) => {
    for (const client of [service.client, await service.join({ username: "ann", password: "anything" })]) {
      for (const topic of ["other/room/host", "fourfold/room", "fourfold/room/host", "fourfold/room/host/more"])
        await retain(client, topic);
    }
    expect(await service.topics(["#", "$SYS/#"])).toEqual(["fourfold/room/host"]);
  });

  test("4,000 connections fit", async ({ service }) => {
    const idle = [];
    while (idle.length < 3998) {
      idle.push(connect(service.port, "127.0.0.1"));
      await once(idle.at(-1), "connect");
    }
    await retain(await service.join(), "fourfold/room/host");
    expect(readdirSync(`/proc/${service.process.pid}/fd`).length).toBeGreaterThan(4000);
    for (const socket of idle) socket.destroy();
  });

  test("a message outlasts restarts for 30 days from when it was last sent", async ({ service }) => {
    expect([setting("RuntimeMaxSec"), setting("Restart")]).toEqual(["1d", "always"]);
    const { client } = service;
    for (const room of ["left", "revisited"]) await retain(client, `fourfold/${room}/host`);
    const forYears = { properties: { messageExpiryInterval: 1e9 } };
    await retain(await service.join({ protocolVersion: 5 }), "fourfold/lasting/host", "side", forYears);
    await service.restart(0);
    await service.restart(29.9);
    expect(await service.topics()).toHaveLength(3);
    await retain(service.client, "fourfold/revisited/host");
    await service.restart(30.1);
    expect(await service.topics()).toEqual(["fourfold/revisited/host"]);
    await service.restart(60.2);
    expect(await service.topics()).toEqual([]);
  });

  test("a restart keeps 64 MB, and drops the client that stored the most", async ({ service }) => {
    const payload = Buffer.alloc(32_000);
    const store = async (room, count) => {
      const client = await service.join();
      const topic = (index) => `fourfold/${room}/${index}`;
      for (let index = 0; index < count; index++) client.publish(topic(index), payload, { retain: true });
      await settle(client);
    };
    await store("most", 1050);
    await store("much", 850);
    await retain(service.client, "fourfold/room/0");
    await service.restart();
    expect(await service.topics("fourfold/+/0")).toHaveLength(3);
    await store("some", 100);
    await service.restart();
    expect(await service.topics("fourfold/+/0")).toEqual(["fourfold/much/0", "fourfold/room/0", "fourfold/some/0"]);
  });

  test("a restart drops the sessions and properties that no page has", async ({ service }) => {
    const session = { clientId: "lasting", clean: false };
    await (await service.join(session)).subscribeAsync("fourfold/room/+", { qos: 1 });
    const labelled = { properties: { userProperties: { label: "any" } } };
    await retain(await service.join({ protocolVersion: 5 }), "fourfold/room/other", "side", labelled);
    await retain(service.client, "fourfold/room/host", "side", { qos: 1 });
    await service.restart();
    expect(await service.topics()).toEqual(["fourfold/room/host"]);
    expect((await service.join(session)).connackPacket.sessionPresent).toBe(false);
  });

  test("pruning leaves alone a file that it cannot read", async ({ service }) => {
    await retain(service.client, "fourfold/room/host");
    await service.stop();
    const path = `${service.stateFolder}/mosquitto.db`;
    const saved = readFileSync(path);
    const laterFormat = Buffer.from(saved).fill(7, 22, 23);
    for (const file of [laterFormat, saved.subarray(0, -1)]) {
      writeFileSync(path, file);
      expect(service.prune()).toMatchObject({ status: 1, stderr: expect.stringContaining("Could not prune") });
      expect(readFileSync(path)).toEqual(file);
    }
  });
});

for (const [name, options] of Object.entries({ rumqttd: [], Mosquitto: ["--mosquitto"] })) {
  test(`scripts/relay --login makes ${name} take that login alone`, async () => {
    test.skip(name === "Mosquitto" && !process.env.TEST_MOSQUITTO, "set TEST_MOSQUITTO=1 where it is installed");
    const login = { username: "ann.b@example.org", password: String.raw`P@:/#&" \$é` };
    const broker = await startBroker(...options, "--login", `${login.username}:${login.password}`);
    const url = `ws://127.0.0.1:${broker.port}`;
    try {
      for (const wrong of [{}, { ...login, password: "wrong" }]) await expect(join(url, wrong)).rejects.toThrow();
      const client = await join(url, login);
      await client.subscribeAsync("fourfold/room/+");
      client.publish("fourfold/room/host", "side");
      expect(await nextMessage(client)).toEqual(["fourfold/room/host", "side"]);
      client.end(true);
    } finally {
      await broker.stop();
    }
  });
}

test("scripts/relay refuses an unusable login, and does not repeat it", () => {
  for (const options of [
    ["--login", "secret"],
    ["--login", "ann:", "secret"],
    ["--logn=ann:secret"],
    ["--login", "Ann:secret"],
  ]) {
    const { status, stderr } = spawnSync("scripts/relay", options, { encoding: "utf8", timeout: 10_000 });
    expect(status).toBe(2);
    expect(stderr).not.toContain("secret");
  }
});

test("useRelay puts a login in the address and not in the policy", () => {
  const page = (source, address) => `connect-src 'self' ${source}; <meta name="relay" content="${address}">`;
  for (const password of ['@:/#&"$', "%40%3A%2F%23%26%22%24"]) {
    const site = {};
    useRelay(site, `ws://ann:${password}@127.0.0.1:8083/mqtt?a&b`);
    expect(`${gunzipSync(site.tamper("/", gzipSync(page("", ""))))}`).toBe(
      page("ws://127.0.0.1:8083", "ws://ann:%40%3A%2F%23%26%22%24@127.0.0.1:8083/mqtt?a&amp;b"),
    );
  }
});
