// Each game by touch, beside the driver: the same seed and touches must give the same screens.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as bots from "./bots.js";
import { eventually } from "./browser.js";
import { newDriver, Twins, World } from "./phone.js";

const world = new World();

/**
 * @param {import("node:test").TestContext} test
 * @param {string[]} taps
 */
async function start(test, ...taps) {
  const twins = new Twins(await world.phone(test), await newDriver(test));
  await twins.tap(...taps, "setup.play");
  return twins;
}

/** @param {Twins} twins */
async function assertSameResult(twins) {
  await twins.send("wait 5000");
  assert.equal(twins.state.screen, "results");
  assert.ok(twins.state.game.score > 0);
  await twins.assertAlike();
}

test("Tiles with two thumbs and a reload in mid-run ends as it does in the driver", async (t) => {
  const twins = await start(t, "home.tiles", "mode.classic", "option.blocks.25");
  await bots.tiles(twins, () => twins.state.game.hits < 11);
  await twins.phone.reload();
  await twins.driver.send("background", "foreground", "wait 600", "tap paused.exit", "wait 600");
  await twins.tap("home.continue");
  if (twins.state.screen === "paused") await twins.tap("paused.resume");
  while (twins.state.screen !== "play") await twins.send("wait 100");
  await bots.tiles(twins, () => true);
  assert.deepEqual([twins.state.game.phase, twins.state.game.hits], ["won", 25]);
  await assertSameResult(twins);
});

test("Simon Says ends as it does in the driver", async (t) => {
  const twins = await start(t, "home.simon");
  await bots.simon(twins, () => twins.state.game.level < 4);
  for (let pad = 0; bots.isPlaying(twins); pad++) {
    await twins.send("wait 500", ...bots.touch(twins.driver.node(`pad.${pad % 4}`).rect));
  }
  assert.ok(twins.state.game.score >= 3);
  await assertSameResult(twins);
});

test("Pac-Man by swipes ends as it does in the driver", async (t) => {
  const twins = await start(t, "home.pacman");
  await bots.pacman(twins, () => true);
  await assertSameResult(twins);
});

test("a touch is judged at its own time, however late it is delivered", async (t) => {
  const twins = await start(t, "home.tiles", "mode.classic", "option.blocks.25");
  await bots.tiles(twins, () => twins.state.game.hits < 24);
  await twins.send("wait 500");
  await twins.driver.send("stall 90", "lag 80");
  await twins.phone.page.evaluate("clock.lag(90, 80)");
  await twins.send(...bots.touch(twins.state.game.blocks[0].rect));
  await assertSameResult(twins);
});

test("hiding the page pauses the run, and closing it loses nothing", async (t) => {
  const twins = await start(t, "home.pacman");
  await bots.pacman(twins, () => twins.state.game.time_ms < 3000);
  assert.match(await twins.phone.setHidden(true), /pacman/);
  await twins.phone.setHidden(false);
  await twins.driver.send("background", "foreground");
  await twins.assertAlike();

  await twins.tap("paused.resume");
  while (twins.state.screen !== "play") await twins.send("wait 100");
  await twins.send("wait 700");
  const next = await twins.phone.inNewTab(true);
  await twins.driver.send("background", "foreground", "wait 600", "tap paused.exit", "wait 600");
  await new Twins(next, twins.driver).assertAlike();
});

test("Back pauses a run, closes each screen, and leaves only from home", async (t) => {
  const phone = await world.phone(t);
  const standsOn = (/** @type {string} */ entry) =>
    eventually(entry, async () => (await phone.page.evaluate("history.state")) === entry);
  const back = async (/** @type {string} */ expected, /** @type {string} */ entry) => {
    await phone.page.evaluate("history.back()");
    await phone.see(expected);
    await standsOn(entry);
    await phone.wait(600);
  };
  await phone.tap("home.settings", "settings.about");
  await back("settings.about", "inside");
  await back("home.tiles", "home");
  await phone.tap("home.pacman", "setup.play");
  await standsOn("inside");
  await phone.send("down 0 180 600", "move 0 120 600", "up 0 120 600", "wait 500");
  await back("paused.resume", "inside");
  await phone.tap("paused.exit");
  await standsOn("home");
  await phone.page.goBack();
  assert.equal(phone.page.url(), "about:blank");
});

test("a lost WebGL context pauses the run, and the picture comes back", async (t) => {
  const phone = await world.phone(t, { paints: true, deviceScaleFactor: 1 });
  await phone.tap("home.pacman", "setup.play");
  await phone.send("down 0 180 600", "move 0 120 600", "up 0 120 600", "wait 100");
  await phone.page.evaluate(async () => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const context = canvas.getContext("webgl")?.getExtension("WEBGL_lose_context");
    const next = (/** @type {string} */ type) =>
      new Promise((done) => canvas.addEventListener(type, () => setTimeout(done)));
    await Promise.all([next("webglcontextlost"), context?.loseContext()]);
    await Promise.all([next("webglcontextrestored"), context?.restoreContext()]);
  });
  await phone.see("paused.resume");
  assert.ok((await phone.colours()) > 3);
});

test("a WebGL context that never returns leads to a page that starts again", async (t) => {
  const phone = await world.phone(t, { locale: "de-DE" });
  await phone.tap("home.pacman", "setup.play");
  await phone.send("down 0 180 600", "move 0 120 600", "up 0 120 600", "wait 500");
  await phone.evaluate(`gl.getExtension("WEBGL_lose_context").loseContext()`);
  const again = phone.page.getByRole("link", { name: "Erneut versuchen" });
  await Promise.all([phone.page.waitForEvent("load"), again.tap()]);
  await (await phone.started()).see("home.continue");
});

test("the runs that the desktop recorded come to their scores here too", async (t) => {
  const twins = new Twins(await world.phone(t), await newDriver(t));
  const lines = readFileSync(new URL("../../tests/fixtures/runs-1.tsv", import.meta.url), "utf8");
  for (const line of lines.trimEnd().split("\n")) {
    const [toBeat, run] = line.split("\t");
    await twins.phone.page.evaluate((hash) => (location.hash = hash), run);
    await twins.driver.send(`message ${run}`);
    await twins.phone.see(new RegExp(toBeat));
    // A score that playing back does not give would bring a notice.
    await twins.assertAlike();
    assert.equal(twins.state.message, null);
  }
});
