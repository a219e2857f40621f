import { LivePeer } from "../../../scripts/support/live-peer.mjs";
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
    this.friend = page.getByRole("list", { name: "Players" }).getByRole("listitem").last();
    this.result = page.getByRole("region", { name: "Result" });
    this.pastGames = page.getByRole("listitem").filter({ has: page.getByRole("button", { name: "More" }) });
  }

  /** Another device's link, on this one's copy of the site. */
  own(link) {
    return link.replace(new URL(link).origin, new URL(this.site.url).origin);
  }

  async invite(route, name) {
    await this.open(route);
    if (!route.includes("#new")) await this.press("Options", "Invite a friend");
    await this.page.getByRole("textbox", { name: "Your name" }).fill(name);
    return this.invitation.inputValue();
  }

  async join(link) {
    await this.page.goto(this.own(link));
    await expect(this.button("Resign")).not.toHaveAttribute("aria-disabled");
  }

  friendsTiles() {
    return this.page.locator(".rival i").evaluateAll((tiles) => tiles.map((tile) => Number(tile.dataset.label)));
  }
}

export const test = base.extend({
  brokerOptions: [[], { option: true }],

  room: async ({ browser, brokerOptions }, use) => {
    const [errors, toClose] = [[], []];
    let broker = await startBroker(...brokerOptions);
    const room = {
      async device(options) {
        const [site, line] = [await serve(process.env.DIST ?? "work/site"), await new Line(() => broker?.port).open()];
        useRelay(site, line.url);
        const context = await browser.newContext({ serviceWorkers: "block", ...options });
        // Chromium logs each socket that does not open.
        const isFault = (message) => message.type() === "error" && !message.text().startsWith("WebSocket connection");
        context.on("console", (message) => isFault(message) && errors.push(message.text()));
        context.on("weberror", (error) => errors.push(String(error.error())));
        toClose.push(context, line, site);
        return new Device(await context.newPage(), site, line);
      },
      async connect(peer, hear) {
        toClose.push({ close: () => peer.client.endAsync(true) });
        return peer.connect(`ws://127.0.0.1:${broker.port}`, hear);
      },
      /** Until the broker holds a side with this name. */
      hearsName: (link, name) =>
        new Promise((resolve) => {
          const listener = new LivePeer("connect-four", link.match(/room=(\w+)/)[1]);
          room.connect(listener, (_, { side }) => side?.name === name && resolve());
        }),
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
