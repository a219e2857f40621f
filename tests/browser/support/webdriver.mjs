// Just enough WebDriver for Firefox and WebKit, which Playwright drives only in builds of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { onPath } from "../../../scripts/support/chromium.mjs";
import { expect } from "./fixtures.mjs";

export const BROWSERS = {
  Firefox: {
    needs: { geckodriver: onPath("geckodriver"), firefox: onPath("firefox-esr", "firefox") },
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    needs: { WebKitWebDriver: onPath("WebKitWebDriver"), Xvfb: onPath("Xvfb") },
    driver: "WebKitWebDriver",
    needsDisplay: true,
    capabilities: {},
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Gives `use` a function that sends one command to a new session. */
export async function withBrowser({ driver, capabilities, needsDisplay }, use) {
  const children = [];
  const env = { ...process.env };
  try {
    if (needsDisplay) {
      children.push(
        spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"], { stdio: ["ignore", "pipe", "ignore"] }),
      );
      env.DISPLAY = `:${String((await once(children[0].stdout, "data"))[0]).trim()}`;
    }
    const port = await freePort();
    // Each would otherwise be on a fixed port, which a second run could be using.
    const extra = driver === "geckodriver" ? ["--websocket-port=0"] : [];
    children.push(spawn(driver, [`--port=${port}`, ...extra], { env, stdio: "ignore" }));
    const send = async (method, path, body) => {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, {
        method,
        headers: { "content-type": "application/json" },
        body: body && JSON.stringify(body),
      });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${path}: ${value.message}`);
      return value;
    };
    await expect.poll(() => send("GET", "/status").catch(() => null)).not.toBeNull();
    const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    try {
      await use((path, body) => send(body ? "POST" : "GET", `/session/${sessionId}${path}`, body));
    } finally {
      await send("DELETE", `/session/${sessionId}`);
    }
  } finally {
    for (const child of children.reverse()) child.kill();
  }
}
