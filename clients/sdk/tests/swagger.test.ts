// A newcomer who has only Swagger UI, and does what its introduction says.
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../testing/browser";
import { Server } from "../../testing/server";

/** Runs an operation with its example, and gives the answer's body. */
async function execute(page: Page, operation: string, id?: string, example?: string) {
  const block = page.locator(`.opblock[id$="-${operation}"]`);
  if (!(await block.locator(".opblock-body").count()))
    await block.locator("button").first().click();
  await block.locator(".try-out__btn").waitFor();
  const tryOut = block.getByRole("button", { name: "Try it out" });
  if (await tryOut.count()) await tryOut.click();
  if (id) await block.locator('tr[data-param-in="path"] input').fill(id);
  if (example) {
    await block
      .locator(".opblock-section-request-body .examples-select select")
      .selectOption(example);
    await expect.poll(() => block.locator("textarea").inputValue()).toContain('"confirm"');
  }
  // Swagger UI takes what was typed after a pause, and shows the request that it sent.
  const [answer] = await Promise.all([
    page.waitForResponse((it) => it.url().includes("/api/v1/")),
    block.getByRole("button", { name: "Execute" }).press("Enter", { delay: 400 }),
  ]);
  const text = answer.status() === 204 ? "{}" : await answer.text();
  expect(answer.ok(), `${operation}: ${text}`).toBe(true);
  return JSON.parse(text);
}

test("the introduction leads to the end of a match, across a reload", async () => {
  const [server, browser] = await Promise.all([Server.start(), launchChromium()]);
  onTestFinished(() => server.stop());
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${server.url}/swagger-ui/`);
  const { paths } = await (await fetch(`${server.url}/api-docs/openapi.json`)).json();
  await page.locator(".info ol").waitFor();
  const named = await page.locator(".info ol code").allTextContents();
  const [guest, , create, bots, start, look, command, leave, replay] = named
    .map((it) => it.split(" "))
    .filter(([, path]) => path)
    .map(([method, path]) => paths[path][method.toLowerCase()].operationId);

  const { access_token } = await execute(page, guest);
  await page.getByRole("button", { name: "Authorize", exact: true }).click();
  const form = page.locator(".auth-container", { hasText: /^bearer/ });
  await form.locator("input").fill(access_token);
  await form.locator("button.authorize").click();
  await page.reload();

  const { id } = await execute(page, create);
  await execute(page, bots, id);
  await execute(page, start, id);
  const { view } = await execute(page, look, id);
  expect(view.you.role).toEqual(expect.any(String));
  await execute(page, command, id, "MafiaCommandConfirm");
  await execute(page, leave, id);
  const match = `${server.url}/api/v1/matches/${view.match_id}`;
  await expect.poll(async () => (await fetch(match)).status).toBe(200);
  const { steps } = await execute(page, replay, view.match_id);
  expect(steps).toContainEqual(
    expect.objectContaining({ event: expect.objectContaining({ kind: "ended" }) }),
  );
});
