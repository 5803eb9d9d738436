// Chromium, Firefox and WebKit behind one small interface. Playwright drives the first two. It
// cannot drive the system's WebKit, so Selenium does, and Debian has no geckodriver for Selenium.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { firefox } from "playwright-core";
import { Builder, Key } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { launchChromium } from "../chromium.js";

const WINDOW = { width: 1200, height: 800 };

const [FIREFOX, WEBKIT_DRIVER, XVFB] = ["firefox-esr", "WebKitWebDriver", "Xvfb"].map((name) =>
  spawnSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).stdout.trim(),
);

/** Through JSON, which keeps every bit of a finite number. */
function callText(act, argument) {
  return `(async () => JSON.stringify([await (${act})(${JSON.stringify(argument)})]))()`;
}

async function withPlaywright(browser) {
  const page = await browser.newPage({ viewport: WINDOW });
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: async (...call) => JSON.parse(await page.evaluate(callText(...call)))[0],
    async drag([first, ...rest]) {
      await this.press(first);
      for (const point of rest) await page.mouse.move(...point);
      await this.release();
    },
    press: (point) => page.mouse.move(...point).then(() => page.mouse.down()),
    release: () => page.mouse.up(),
    async keys(...chords) {
      for (const chord of chords) await page.keyboard.press(chord);
    },
    close: () => browser.close(),
  };
}

function withSelenium(driver, stop) {
  const moveTo = (actions, [x, y]) => actions.move({ x, y, duration: 0 });
  const pressAt = (point) => moveTo(driver.actions(), point).press();
  return {
    visit: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    evaluate: async (...call) =>
      JSON.parse(await driver.executeScript(`return ${callText(...call)}`))[0],
    drag: ([first, ...rest]) => rest.reduce(moveTo, pressAt(first)).release().perform(),
    press: (point) => pressAt(point).perform(),
    release: () => driver.actions().release().perform(),
    keys(...chords) {
      const actions = driver.actions();
      for (const chord of chords) {
        const keys = chord.split("+").map((name) => Key[name.toUpperCase()] ?? name);
        for (const key of keys) actions.keyDown(key);
        for (const key of keys.toReversed()) actions.keyUp(key);
      }
      return actions.perform();
    },
    close: () => driver.quit().finally(stop),
  };
}

/** The channel has Playwright speak WebDriver BiDi, which an unpatched Firefox understands. */
function launchFirefox() {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: FIREFOX,
    firefoxUserPrefs: { "network.dns.disabled": true },
  });
}

/** WebKit has no headless mode, so it gets a screen of its own. */
async function launchWebKit() {
  const screen = spawn(XVFB, ["-displayfd", "1", "-screen", "0", "1400x1000x24"]);
  const [display] = await once(screen.stdout, "data");
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(WEBKIT_DRIVER, {
    port,
    args: [`--port=${port}`],
    hostname: "127.0.0.1",
    env: { ...process.env, GDK_BACKEND: "x11", DISPLAY: `:${Number(display)}` },
  });
  const stop = () => service.kill().finally(() => screen.kill());
  try {
    const builder = new Builder().disableEnvironmentOverrides().forBrowser("MiniBrowser");
    const driver = await builder.usingServer(await service.start()).build();
    await driver.manage().window().setRect(WINDOW);
    return withSelenium(driver, stop);
  } catch (error) {
    await stop();
    throw error;
  }
}

/** `make test` installs all three on Debian. Elsewhere, one that is missing is skipped. */
export const BROWSERS = {
  Chromium: { launch: () => launchChromium().then(withPlaywright) },
  Firefox: {
    launch: () => launchFirefox().then(withPlaywright),
    skip: !FIREFOX && "firefox-esr is not installed",
  },
  WebKit: {
    launch: launchWebKit,
    skip: !(WEBKIT_DRIVER && XVFB) && "WebKitWebDriver or Xvfb is not installed",
  },
};
