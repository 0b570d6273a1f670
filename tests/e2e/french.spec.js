import * as bourre from "./support/bourre.js";
import { englishSoFar, watchWords } from "./support/english.js";
import { fastForward } from "./support/fast-forward.js";
import { expectFit } from "./support/fit.js";
import * as holdem from "./support/holdem.js";
import { button, dialog, expect, expectAccessible, hooks, main, move, store, test, yourTurn } from "./support/page.js";
import { filesIn, host, nextVersion, offlineReady } from "./support/site.js";

const APART = ".title, .table-controls > *, .status-bar dd, .status-bar dt, .phase, .seat-name, .seat-status, .plate, .pots, .hand-name, .prompt, .lane h2, .scores div, .result-box";
const isFrench = (request) => request.url().includes("language_fr");
const show = (words, text) => words.evaluate((words, text) => (words.textContent = text), text);

/** Opens each of the header's sheets, and each tab in them. */
async function visitSheets(page) {
  for (const name of ["Comment jouer", "Réglages", "Historique"]) {
    await button(page, name).click();
    await dialog(page).locator(".guide, .settings, .history-tab").first().waitFor();
    for (const tab of await page.locator(".history > .choices input").all()) await tab.check();
    await expectFit(page, ".sheet-head > *", [[360, 640], [640, 360]]);
    await button(page, "Fermer").click();
  }
}

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA" });
  test.beforeEach(({ page }) => watchWords(page));

  test("Bourré has no English, and fits", async ({ page }) => {
    await page.goto("./#/bourre?rules=traditional&players=7&seed=levee&speed=instant");
    await yourTurn(page);
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await expectFit(page, APART);
    await move(page, "deal").click();
    await yourTurn(page);
    await button(page, "Conseil").click();
    await expect(page.locator(".hinted")).toBeVisible();
    await show(page.locator(".prompt"), "Jouez le 10♥ : rien ne bat la D♠, défaussez. Risque de bourré : 25 %, contre 40 % avec le 10♣ et le 10♦ aussi.");
    await expectFit(page, APART);
    await page.reload();
    await fastForward(page, 2);
    await expectFit(page, ".result-rows span");
    await expectAccessible(page);
    await button(page, "Revoir").click();
    await button(page, "Étudier").click();
    await button(page, "Rejouer d’ici").click();
    await yourTurn(page);
    await button(page, "Retour").click();
    await expectFit(page, APART);
    await button(page, "Fermer").click();
    await button(page, "Voir la table").click();
    await visitSheets(page);
    expect(await englishSoFar(page)).toEqual([]);
  });

  test("Hold'em has no English, and its longest hint fits", async ({ page }) => {
    const longest = "Relancez à 1 000, ou parfois suivez : une paire avec tirage ne tiendra pas d’autres mises ; en face, deux paires ou mieux à 80 % ici.";
    await store(page, "setting:odds", "on");
    await holdem.openStacked(page, Array(9).fill(25_000), [], { button: 6 });
    await expectFit(page, APART);
    await button(page, "Conseil").click();
    await expect(page.locator(".hinted")).toBeVisible();
    await show(page.locator(".prompt"), longest);
    await expectFit(page, APART);
    await page.reload();
    await move(page, "fold").click();
    await button(page, "Revoir").click();
    await show(page.locator(".transport .hinted"), `Vous avez misé 1 000, ce qui coûte environ 2,5 GB. Le coach : « ${longest} »`);
    await expectFit(page, APART);
    await button(page, "Fermer").click();
    await fastForward(page, 2);
    await expectFit(page, APART);
    await expectAccessible(page);
    await visitSheets(page);
    expect(await englishSoFar(page)).toEqual([]);
  });

  test("War, the front room, a lesson and a wrong address have no English, and fit", async ({ page }) => {
    await page.goto("./#/war?rules=quick&seed=bataille&speed=instant&players=9");
    await expect(page.locator(".notice")).toHaveText(/ce sera 2/);
    await expectFit(page, APART);
    await page.getByRole("switch", { name: "Jeu auto" }).click();
    await button(page, "Rejouer").waitFor();
    await expectFit(page, APART);
    await visitSheets(page);
    await button(page, "Accueil").click();
    await expect(page.getByRole("heading", { name: "La Tournée" })).toBeVisible();
    await expectFit(page, ".front-door > *");
    for (const game of ["bourre", "holdem"]) {
      await page.goto(`./#/${game}?speed=instant`);
      await button(page, "Apprendre à jouer").click();
      const asked = page.locator(".advised").or(button(page, "Suite")).or(button(page, "À ma table")).first();
      while (await page.locator(".lesson").or(page.locator(".masthead")).first().evaluate((it) => it.matches(".lesson"))) {
        await yourTurn(page);
        await expectFit(page, ".lesson-head > *", [[360, 640], [640, 360]]);
        await asked.click();
      }
    }
    expect((await englishSoFar(page)).filter((text) => !text.includes("ce sera 2"))).toEqual([]);
  });

  test("a finished hand's pack is listed with the French indices", async ({ page }) => {
    await page.goto("./#/bourre?seed=gumbo&speed=instant");
    await fastForward(page, 1);
    await page.keyboard.press("Escape");
    await button(page, "Historique").click();
    await page.getByRole("radio", { name: "Donne", exact: true }).check();
    await expect(dialog(page)).toContainText("V♠");
    await expect(dialog(page)).not.toContainText(/\b[JQK][cdhs]\b/);
  });

  test("nothing is said in English while the French is on its way", { tag: "@release" }, async ({ page }) => {
    let resolve;
    const promise = new Promise((arrive) => (resolve = arrive));
    await page.route(/language_fr/, async (route) => route.continue(await promise));
    await page.goto("./#/bourre", { waitUntil: "commit" });
    await expect(page.locator("#loading")).toContainText("On mélange les cartes…");
    await page.waitForTimeout(2000);
    await expect(main(page)).toHaveCount(0);
    resolve();
    await yourTurn(page);
    expect(await englishSoFar(page)).toEqual([]);
  });

  test("an address overrides the browser, and French is then not fetched", { tag: "@release" }, async ({ page }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request));
    await page.goto("./#/bourre?lang=en");
    await page.getByRole("link", { name: "War" }).click();
    await expect(button(page, "Deal / Flip Next Card")).toBeVisible();
    expect([requests.some(isFrench), new URL(page.url()).hash]).toEqual([false, "#/war?lang=en"]);
    // The search for English does find it.
    expect(await englishSoFar(page)).toContain("Deal / Flip Next Card");
  });
});

test("the language changes in mid-hand, and the choice is kept", { tag: "@journey" }, async ({ page }) => {
  await bourre.openStacked(page, bourre.SWEEP.slice(0, 4), ["1 stay", "2 stay", "3 stay"]);
  await yourTurn(page);
  const before = await hooks(page);
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Français" }).click();
  await button(page, "Fermer").click();
  await expect(move(page, "stay")).toHaveText("Rester");
  await expect(page.locator(".log").first()).toContainText("Big Al reste");
  await expect(page.locator("[data-card=Kh] [data-rank]").first()).toHaveAttribute("data-rank", "R");
  await expect(page.locator("[aria-label='Your hand']")).toHaveAccessibleName("Votre main");
  expect(await hooks(page)).toEqual(before);
  await page.reload();
  await expect(move(page, "stay")).toHaveText("Rester");
});

test("if French cannot be fetched, the game says so and plays in English", { tag: "@release" }, async ({ page, faults }) => {
  await page.route(/language_fr/, (route) => route.abort());
  await page.goto("./#/bourre?lang=fr");
  await expect(page.locator(".notice")).toHaveText("That language could not be loaded.");
  await expect(move(page, "deal")).toHaveText("Ante & deal");
  faults.length = 0;
});

test.describe("with the offline worker", { tag: "@release" }, () => {
  test.use({ serviceWorkers: "allow" });

  test("French is stored only once it is wanted, and then for later versions too", async ({ page }) => {
    const site = await host(filesIn("dist"));
    const storedFrench = () =>
      page.evaluate(async () => {
        const stored = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
        return stored.flat().filter((request) => request.url.includes("language_fr")).length;
      });
    await page.goto(`${site.url}/#/bourre`);
    await offlineReady(page);
    expect(site.sent.filter(({ path }) => path.includes("language_fr"))).toEqual([]);
    await button(page, "Settings").click();
    await page.getByRole("radio", { name: "Français" }).click();
    await expect.poll(storedFrench).toBe(1);

    const next = nextVersion(site.files);
    site.files.clear();
    next.forEach((body, path) => site.files.set(path, body));
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect.poll(storedFrench).toBe(2);
    await offlineReady(page);
    site.stop();
    await page.reload();
    await expect(move(page, "deal")).toHaveText("Miser et donner");
  });
});

test("on a small phone, the prompt for a card keeps clear of the buttons beside it", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./#/bourre?lang=fr&seed=gumbo&rules=traditional&speed=instant");
  await move(page, "deal").click();
  await move(page, "stay").click();
  await move(page, "exchange").click();
  const felt = await page.locator(".felt").boundingBox();
  for (let trick = 1; trick < 5; trick++) {
    await page.locator(".hand button:not([aria-disabled=true])").first().click();
    await yourTurn(page);
    const [back, prompt, hint] = await Promise.all([".look-back", ".prompt", ".hint"].map((part) => page.locator(`.your-move ${part}`).boundingBox()));
    expect([back.x + back.width <= prompt.x, prompt.x + prompt.width <= hint.x]).toEqual([true, true]);
    expect(await page.locator(".felt").boundingBox()).toEqual(felt);
  }
});
