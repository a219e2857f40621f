// The envelopes of docs/friends.md, written apart from the page's code: for load, and to check that page.
// It writes version 1's JSON, which the page still reads.
import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createPublicKey,
  generateKeyPairSync,
  sign,
  verify,
} from "node:crypto";
import { connectAsync } from "mqtt";

/** @param {(string | Buffer)[]} parts @returns {Buffer} */
function hash(...parts) {
  const hasher = createHash("sha256");
  for (const part of parts) hasher.update(part).update("\0");
  return hasher.digest();
}

/** @param {Buffer} publicKey @returns {string} */
const memberId = (publicKey) => hash("member", publicKey).toString("hex", 0, 16);

/** A device with a key of its own in one room. */
export class LivePeer {
  #keys = generateKeyPairSync("ed25519");
  #publicKey = Buffer.from(this.#keys.publicKey.export({ format: "jwk" }).x ?? "", "base64url");
  id = memberId(this.#publicKey);
  /** @type {import("mqtt").MqttClient | undefined} */
  client;

  /** @param {string} game @param {string} [secret] Without one, it hosts a new room. */
  constructor(game, secret) {
    this.root = hash("fourfold", game, secret ?? this.id);
    this.topic = `fourfold/${hash(this.root, "topic", "").toString("hex", 0, 16)}`;
    this.cipherKey = hash(this.root, "cipher", "");
  }

  /** @param {string} url @param {(sender: string, message: any) => void} hear Gets what the others send. */
  async connect(url, hear = () => {}) {
    const gone = this.lock({ presence: { greeting: "Gone", connection: this.id } });
    const will = { topic: `${this.topic}/presence`, payload: gone };
    this.client = await connectAsync(url, { will, keepalive: 20, reconnectPeriod: 0 });
    this.client.on("message", (topic, envelope) => {
      if (topic !== this.sideTopic()) hear(...this.unlock(envelope));
    });
    await this.client.subscribeAsync(`${this.topic}/+`);
    return this;
  }

  /** @param {object} side @returns {number} The size of its envelope. */
  publish(side, version = 1) {
    const envelope = this.lock({ side }, version);
    this.client?.publish(this.sideTopic(), envelope, { retain: true });
    return envelope.length;
  }

  sideTopic() {
    return `${this.topic}/${hash(this.root, "side", this.id).toString("hex", 0, 8)}`;
  }

  /** @param {object} message @returns {Buffer} */
  lock(message, version = 1) {
    const signed = Buffer.concat([Buffer.of(version), Buffer.from(JSON.stringify(message))]);
    const signature = sign(null, Buffer.concat([this.root, signed]), this.#keys.privateKey);
    const plain = Buffer.concat([this.#publicKey, signature, signed]);
    const nonce = hash(this.root, "nonce", plain).subarray(0, 12);
    const cipher = createCipheriv("chacha20-poly1305", this.cipherKey, nonce, { authTagLength: 16 });
    return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
  }

  /** @param {Buffer} envelope @returns {[string, any]} Its sender, and its message if that is of version 1. */
  unlock(envelope) {
    const nonce = envelope.subarray(0, 12);
    const cipher = createDecipheriv("chacha20-poly1305", this.cipherKey, nonce, { authTagLength: 16 });
    cipher.setAuthTag(envelope.subarray(-16));
    const plain = Buffer.concat([cipher.update(envelope.subarray(12, -16)), cipher.final()]);
    const jwk = { kty: "OKP", crv: "Ed25519", x: plain.toString("base64url", 0, 32) };
    const signed = Buffer.concat([this.root, plain.subarray(96)]);
    if (!verify(null, signed, createPublicKey({ key: jwk, format: "jwk" }), plain.subarray(32, 96)))
      throw new Error("a signature is wrong");
    return [memberId(plain.subarray(0, 32)), plain[96] === 1 ? JSON.parse(plain.toString("utf8", 97)) : {}];
  }
}

/** A side in its first round. @param {string} terms @param {string} entries @param {object} others @returns {object} */
export function sideWith(terms, entries, others = {}) {
  const plays = [{ entries, remarks: [], resigned: false, ms: 0, stopped: false }];
  const wins = { host: 0, guest: 0, draws: 0 };
  return { revision: entries.length + 1, name: "", terms, wins, first_round: 0, plays, ...others };
}
