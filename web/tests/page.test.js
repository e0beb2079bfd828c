// The page around the app: its size, its keys, what a screen reader finds, links and sharing.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as bots from "./bots.js";
import { eventually, newProfile, PLAIN_HOST } from "./browser.js";
import { newDriver, Twins, World } from "./phone.js";

const world = new World();

test("the app fills the screen at its density, keeps clear of cut-outs, and turns", async (t) => {
  const phone = await world.phone(t, { paints: true });
  const pixels = () => phone.page.$eval("canvas", ({ width, height }) => `${width}x${height}`);
  assert.equal(await pixels(), "720x1520");
  assert.ok((await phone.colours()) > 3);
  const insets = { top: 120, bottom: 90 };
  await phone.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await eventually("the safe area", async () => (await phone.see("title")).rect[1] >= 120);
  const [, top, , height] = (await phone.see("home.settings")).rect;
  assert.ok(top + height <= 760 - 90);
  await phone.page.setViewportSize({ width: 760, height: 360 });
  await eventually("the turn", async () => (await pixels()) === "1520x720");
});

test("the app speaks the browser's language, in a script that the browser draws", async (t) => {
  const script = () => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    /** @type {(this: CanvasRenderingContext2D, ...args: [string, number, number]) => void} */
    CanvasRenderingContext2D.prototype.fillText = function (...args) {
      Object.assign(window, { drawn: args[0] });
      fillText.apply(this, args);
    };
  };
  const phone = await world.phone(t, { locale: "ja-JP", script });
  assert.equal(await phone.page.getAttribute("html", "lang"), "ja");
  assert.match(await phone.page.evaluate("drawn"), /\p{sc=Han}|\p{sc=Katakana}|\p{sc=Hiragana}/u);
});

test("a still screen asks for no frames, and no gesture zooms, scrolls or selects", async (t) => {
  const phone = await world.phone(t);
  await phone.tap("home.settings");
  assert.equal(await phone.wait(3000), false);
  await phone.tap("back", "home.pacman", "setup.play");
  await phone.send("down 0 170 400", "down 1 190 420");
  for (let step = 1; step < 6; step++) {
    await phone.send(`move 0 170 ${400 - 60 * step}`, `move 1 190 ${420 + 60 * step}`);
  }
  await phone.send("up 0 0 0", "up 1 0 0");
  await phone.page.mouse.dblclick(180, 36);
  const look = () => [visualViewport?.scale, scrollY, String(getSelection())];
  assert.deepEqual(await phone.page.evaluate(look), [1, 0, ""]);
});

test("a mouse presses a switch once, and the keys work", async (t) => {
  const phone = await world.phone(t, { isMobile: false, hasTouch: false });
  const click = async (/** @type {string} */ id) => {
    const [x, y] = bots.centre((await phone.see(id)).rect);
    await phone.page.mouse.click(x, y);
    await phone.wait(600);
  };
  await click("home.settings");
  await click("settings.sound");
  assert.equal(
    await phone.page.getAttribute("[data-id='settings.sound']", "aria-checked"),
    "false",
  );
  await phone.page.keyboard.press("Escape");
  await phone.wait(600);
  await click("home.pacman");
  await phone.page.keyboard.press("Enter");
  await phone.see("play.pause");
});

test("a screen reader finds roles, names and states, and can press what is out of view", async (t) => {
  const phone = await world.phone(t);
  /** @type {(role: "button" | "radio" | "switch", name: string) => Promise<void>} */
  const activate = async (role, name) => {
    await phone.page.getByRole(role, { name }).dispatchEvent("click");
    await phone.wait(600);
  };
  await activate("button", "Turn on screen reader support");
  await activate("button", "Settings");
  assert.equal(await phone.page.evaluate(() => document.activeElement?.textContent), "Settings");
  await activate("radio", "Night");
  await activate("switch", "Reduce motion");
  assert.ok(await phone.page.getByRole("radio", { name: "Night" }).isChecked());
  assert.ok(await phone.page.getByRole("switch", { name: "Reduce motion" }).isChecked());

  await phone.page.getByRole("button", { name: "Reset all scores" }).focus();
  await phone.wait(600);
  assert.ok((await phone.see("settings.reset")).isVisible);
  await phone.page.keyboard.press("Enter");
  await phone.see("confirm.yes");
  await phone.tap("confirm.yes");
  assert.match(String(await phone.page.textContent("[aria-live]")), /reset/);
  assert.ok(await (await phone.reload()).page.getByRole("button", { pressed: true }).count());
});

/** @param {Twins} twins */
async function loseAtSimon(twins) {
  await bots.simon(twins, () => twins.state.game.level < 2);
  for (let pad = 0; bots.isPlaying(twins); pad++) {
    await twins.send("wait 500", ...bots.touch(twins.driver.node(`pad.${pad % 4}`).rect));
  }
  await twins.send("wait 5000");
}

test("a shared link opens that run in a browser, once, and a phone app takes it too", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const twins = new Twins(await world.phone(t, { permissions }), await newDriver(t));
  await twins.tap("home.simon", "setup.play");
  await loseAtSimon(twins);
  await twins.phone.tap("results.share");
  await twins.phone.see(/Copied/);
  const message = await twins.phone.page.evaluate(() => navigator.clipboard.readText());
  const link = new URL(message.slice(message.indexOf("http://")));
  assert.equal(link.origin + link.pathname + link.search, world.url);
  assert.match(link.hash, /^#TC1(-\w{5}){4}-RUN1-\w+$/);

  const friend = new Twins(await world.phone(t, { url: link.href }), await newDriver(t));
  await friend.driver.send(`clipboard ${message}`, "tap home.challenge", "wait 600");
  assert.equal(friend.state.game.kind, "simon");
  await loseAtSimon(friend);
  await friend.assertAlike();
  await (await friend.phone.reload()).see("home.tiles");

  await friend.phone.page.evaluate((hash) => (location.hash = hash), link.hash);
  await friend.phone.see("pad.0");
});

test("where there is a share sheet, it gets the message and the picture", async (t) => {
  // Chromium has none on Linux.
  const script = () => {
    const share = async (/** @type {Required<ShareData>} */ { text, files }) =>
      Object.assign(window, { shared: `${(await createImageBitmap(files[0])).width} ${text}` });
    Object.assign(navigator, { share, canShare: () => true });
  };
  const twins = new Twins(await world.phone(t, { script }), await newDriver(t));
  await twins.tap("home.simon", "setup.play");
  await loseAtSimon(twins);
  await twins.phone.tap("results.share");
  const shared = await eventually("a share", () => twins.phone.page.evaluate("window.shared"));
  assert.match(String(shared), /^1080 .*TC1-/);
});

test("a link with a broken code says so", async (t) => {
  const phone = await world.phone(t, { url: `${world.url}#TC1-00000-00000-00000-0000%37` });
  await phone.see(/mistyped/);
});

test("a page that is not secure shares through a box to copy from", async (t) => {
  const url = `${world.url.replace("127.0.0.1", PLAIN_HOST)}?seed=1`;
  const twins = new Twins(await world.phone(t, { url }), await newDriver(t));
  await twins.tap("home.simon", "setup.play");
  await loseAtSimon(twins);
  let shown = "";
  twins.phone.page.on("dialog", (box) => box.accept((shown ||= box.defaultValue())));
  await twins.phone.tap("results.share");
  assert.match(await eventually("a box", () => shown), /TC1-/);
  await twins.phone.tap("results.exit", "home.challenge");
  await twins.phone.see("pad.0");
});

/**
 * Runs in the page. It presses as `AccessibilityObject::press` does in WebKit for iOS: it touches
 * the element's centre, and clicks the element only if that touch was not cancelled. The source of
 * that touch is not public, so it is tried with pointer events and without.
 * @param {[string, boolean]} what
 */
function pressAsVoiceOver([selector, hasPointer]) {
  const view = /** @type {HTMLElement} */ (document.querySelector(selector));
  const { x, y, width, height } = view.getBoundingClientRect();
  const [clientX, clientY] = [x + width / 2, y + height / 2].map(Math.round);
  const under = document.elementFromPoint(clientX, clientY);
  const how = { clientX, clientY, bubbles: true, cancelable: true };
  const wereLeftAlone = [
    ["pointerdown", "touchstart"],
    ["pointerup", "touchend"],
  ].map(([pointer, touch]) => {
    if (hasPointer) under?.dispatchEvent(new PointerEvent(pointer, how));
    return under?.dispatchEvent(new TouchEvent(touch, how));
  });
  if (wereLeftAlone.every(Boolean)) view.click();
}

test("VoiceOver's simulated touch presses the hidden button, and any other once", async (t) => {
  for (const hasPointer of [true, false]) {
    const phone = await world.phone(t);
    for (const selector of ["#by-ear", "[data-id='home.settings']", "[data-id='settings.sound']"]) {
      await phone.page.evaluate(
        pressAsVoiceOver,
        /** @type {[string, boolean]} */ ([selector, hasPointer]),
      );
      await phone.wait(600);
    }
    assert.equal(await phone.page.getAttribute("#by-ear", "aria-pressed"), "true");
    assert.equal(await phone.isOn("settings.sound"), false);
  }
});

test("a finger's touch is cancelled as it starts, so no loupe or edge swipe follows", async (t) => {
  const script = () =>
    addEventListener("touchstart", (e) => Object.assign(window, { isOurs: e.defaultPrevented }));
  const phone = await world.phone(t, { script });
  await phone.tap("home.pacman", "setup.play");
  await phone.evaluate("isOurs = false");
  await phone.send("down 0 1 400");
  assert.equal(await phone.evaluate("isOurs"), true);
});

test("the text follows the system's size as that changes", async (t) => {
  const phone = await world.phone(t);
  await phone.tap("home.settings");
  const height = async () => (await phone.see("settings.export")).rect[3];
  const usual = await height();
  await phone.page.addStyleTag({ content: "html { font-size: 32px }" });
  await eventually("larger text", async () => (await height()) > 1.3 * usual);
});

test("a browser that cannot run the app says so in its own language", async (t) => {
  const context = await newProfile(world.browser, { locale: "pt-PT" });
  t.after(() => context.close());
  await context.addInitScript("delete window.WebAssembly");
  const page = await context.newPage();
  await page.goto(world.url);
  await page.getByText(/precisa de um navegador.*iOS 16\.4/).waitFor();
  await page.getByRole("link", { name: "Tentar de novo" }).waitFor();
});
