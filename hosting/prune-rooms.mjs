// Drops old and excess messages from the file that Mosquitto saves. Run it while Mosquitto is stopped.
// MQTT 3.1.1 cannot give a message a lifetime, but the file has a field for one, and Mosquitto keeps it.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";

const LIFETIME_SECONDS = 30 * 24 * 60 * 60;
/** Half of `memory_limit`, so that a broker that ran out of memory starts again with room to spare. */
const BUDGET_BYTES = 64_000_000;
/** What Mosquitto needs to file a message, beside the message itself. */
const OVERHEAD_BYTES = 1000;

// The layout is that of src/persist.h in Mosquitto: a header, then chunks that start with a kind and a length.
const HEADER = Buffer.from("\x00\xb5\x00mosquitto db\0\0\0\0\0\0\0\x06", "latin1");
const KIND = { settings: 1, message: 2, retained: 4 };
const OFFSET = { length: 4, body: 8, expiry: 16, sender: 40 };
const LENGTH_OFFSET = { payload: 24, sender: 30, user: 32, topic: 34 };

/** @param {Buffer} chunk */
const kindOf = (chunk) => chunk.readUInt32BE(0);
/** The number that ties a message to the chunk that marks it as retained. @param {Buffer} chunk */
const idOf = (chunk) => chunk.readBigUInt64LE(OFFSET.body);
/** In seconds since 1970, or 0 for never. @param {Buffer} message */
const expiryOf = (message) => Number(message.readBigInt64LE(OFFSET.expiry));
/** @param {Buffer} message */
const senderOf = (message) =>
  message.toString("latin1", OFFSET.sender, OFFSET.sender + message.readUInt16BE(LENGTH_OFFSET.sender));
/** Mosquitto holds the topic twice. @param {Buffer} message */
const memoryFor = (message) => message.length + message.readUInt16BE(LENGTH_OFFSET.topic) + OVERHEAD_BYTES;

/** MQTT 5's properties come from no page, and take far more memory than their length. @param {Buffer} message */
function hasProperties(message) {
  const { payload, ...texts } = LENGTH_OFFSET;
  const textBytes = Object.values(texts).reduce((sum, offset) => sum + message.readUInt16BE(offset), 0);
  return message.length > OFFSET.sender + textBytes + message.readUInt32BE(payload);
}

/** @param {Buffer} file @returns {Buffer[]} */
function chunksOf(file) {
  if (!file.subarray(0, HEADER.length).equals(HEADER)) throw new Error("it is not in Mosquitto's format 6");
  const chunks = [];
  for (let start = HEADER.length; start < file.length; ) {
    const end = start + OFFSET.body + file.readUInt32BE(start + OFFSET.length);
    if (end > file.length) throw new Error("it is cut short");
    chunks.push(file.subarray(start, end));
    start = end;
  }
  return chunks;
}

/** Starts the lifetime of a message that is new since the last run. @param {Buffer} message @param {number} now */
function setExpiry(message, now) {
  const expiry = Math.min(expiryOf(message) || Infinity, now + LIFETIME_SECONDS);
  message.writeBigInt64LE(BigInt(expiry), OFFSET.expiry);
}

/** Leaves out the clients that stored the most, since a page stores little. @param {Buffer[]} messages */
function withinBudget(messages) {
  /** @type {Map<string, { bytes: number, messages: Buffer[] }>} */
  const shares = new Map();
  for (const message of messages) {
    const share = shares.get(senderOf(message)) ?? { bytes: 0, messages: [] };
    share.bytes += memoryFor(message);
    share.messages.push(message);
    shares.set(senderOf(message), share);
  }
  let spent = 0;
  const smallestFirst = [...shares.values()].sort((one, other) => one.bytes - other.bytes);
  return smallestFirst.flatMap((share) => {
    spent += share.bytes;
    return spent <= BUDGET_BYTES ? share.messages : [];
  });
}

/** Sessions and their queues are dropped too: a page has none. @param {string} path @param {number} now */
function prune(path, now) {
  const chunks = chunksOf(readFileSync(path));
  const ofKind = (/** @type {number} */ kind) => chunks.filter((chunk) => kindOf(chunk) === kind);
  const marks = new Map(ofKind(KIND.retained).map((mark) => [idOf(mark), mark]));
  const retained = ofKind(KIND.message).filter((message) => marks.has(idOf(message)));
  for (const message of retained) setExpiry(message, now);
  const kept = withinBudget(retained.filter((message) => expiryOf(message) > now && !hasProperties(message)));
  const keptMarks = kept.flatMap((message) => marks.get(idOf(message)) ?? []);
  const pruned = Buffer.concat([HEADER, ...ofKind(KIND.settings), ...kept, ...keptMarks]);
  writeFileSync(`${path}.pruned`, pruned, { mode: 0o600, flush: true });
  renameSync(`${path}.pruned`, path);
  console.log(`Kept ${kept.length} of ${retained.length} messages`);
}

const [path] = process.argv.slice(2);
if (!path) {
  console.error("Usage: node prune-rooms.mjs MOSQUITTO.DB");
  process.exit(2);
}
try {
  if (existsSync(path)) prune(path, Math.floor(Date.now() / 1000));
} catch (error) {
  console.error(`Could not prune ${path}: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
