import { Line, startBroker, useRelay } from "../../../scripts/support/relay.mjs";
import { serve } from "../../../scripts/support/server.mjs";
import { App, test as base, expect } from "./fixtures.mjs";

export { expect };

/** A browser profile with its own line to the broker, and so its own copy of the site. */
class Device extends App {
  constructor(page, site, line) {
    super(page, site);
    this.line = line;
    this.main = page.getByRole("main");
    this.invitation = page.getByRole("textbox", { name: "Invitation" });
    this.name = page.getByRole("textbox", { name: "Your name" });
    this.standings = page.getByRole("list", { name: "Standings", exact: true }).getByRole("listitem");
    this.today = page.getByRole("region", { name: "Today" });
    this.result = page.getByRole("region", { name: "Result" });
    this.pastGames = page.getByRole("listitem").filter({ has: page.getByRole("button", { name: "More" }) });
  }

  /** Another device's link, on this one's copy of the site. */
  own(link) {
    return link.replace(new URL(link).origin, new URL(this.site.url).origin);
  }

  /** Gives the link that "Send link" copies. The sheet stays open. */
  async invite(route, name) {
    await this.open(route);
    if (!route.includes("#new")) await this.press("Options", "Invite a friend");
    await this.invitation.waitFor();
    await this.name.fill(name);
    return this.sentLink("Send link");
  }

  async sentLink(...buttons) {
    return (await this.shared(...buttons)).split("\n").at(-1);
  }

  async follow(link) {
    await this.page.goto(this.own(link));
    await this.started();
  }

  async join(link, name) {
    await this.follow(link);
    if (name) await this.name.fill(name);
    await this.press("Join");
    await expect(this.button("Options")).toBeVisible();
  }

  goHome() {
    return this.link("Fourfold").click();
  }

  friendsTiles() {
    return this.page.locator(".rival i").evaluateAll((tiles) => tiles.map((tile) => Number(tile.dataset.label)));
  }
}

export const test = base.extend({
  /** `null` for a site that is built without a broker. */
  brokerOptions: [[], { option: true }],

  room: async ({ browser, brokerOptions }, use) => {
    const [errors, toClose] = [[], []];
    let broker = brokerOptions && (await startBroker(...brokerOptions));
    const room = {
      /** `login` is the `user:password` in its site's address for the broker. */
      async device({ login, ...options } = {}) {
        const [site, line] = [await serve(process.env.DIST ?? "work/site"), await new Line(() => broker?.port).open()];
        if (brokerOptions) useRelay(site, login ? line.url.replace("//", `//${login}@`) : line.url);
        const context = await browser.newContext({ serviceWorkers: "block", ...options });
        // Chromium logs each socket that does not open.
        const isFault = (message) => message.type() === "error" && !message.text().startsWith("WebSocket connection");
        context.on("console", (message) => isFault(message) && errors.push(message.text()));
        context.on("weberror", (error) => errors.push(String(error.error())));
        toClose.push(context, line, site);
        return new Device(await context.newPage(), site, line);
      },
      async connect(peer) {
        toClose.push({ close: () => peer.client.endAsync(true) });
        return peer.connect(`ws://127.0.0.1:${broker.port}`);
      },
      async stopBroker() {
        const stopped = broker?.stop();
        broker = undefined;
        await stopped;
      },
      async startBroker() {
        broker = await startBroker(...brokerOptions);
      },
    };
    await use(room);
    for (const thing of toClose) await thing.close();
    await room.stopBroker();
    expect(errors).toEqual([]);
  },
});
