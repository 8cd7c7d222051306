// A player reads a refusal in their own language, and never the server's English.
import { MadangError } from "@madang/sdk";
import { expect, test } from "vitest";
import { describeError } from "../src/i18n/errors";
import { button, useSite } from "./site";

const site = useSite();

test("a form refuses what is past a limit by itself, and words what only the server knows", async () => {
  const page = await site.visit("/", { locale: "ko-KR" });
  const posts: string[] = [];
  page.on("request", (it) => it.method() === "POST" && posts.push(it.url()));
  const refusal = async (label: string, typed: string) => {
    const input = page.getByLabel(label, { exact: true }).last();
    await input.fill(typed);
    await input.press("Enter");
    const words = await page.getByRole("alert").innerText();
    expect(await input.getAttribute("aria-invalid")).toBe("true");
    return words;
  };

  expect(await refusal("닉네임", " ")).toBe("내용을 입력해 주세요.");
  expect(await refusal("닉네임", "가나다라마바사")).toContain("한글 6자, 영문 12자까지");
  expect(posts).toEqual([]);
  expect(await refusal("닉네임", "a\u202eb")).toContain("쓸 수 없는 문자");
  expect(posts).toHaveLength(1);

  await page.getByLabel("닉네임").fill(` ${"가나다라마바".normalize("NFD")} `);
  await page.keyboard.press("Enter");
  await button(page, "방 만들기").click();
  expect(await refusal("방 이름", "가".repeat(41))).toContain("40자까지");
});

test("a board that is out of range is refused in the form, and the running game goes on", async () => {
  const page = await site.player("Ann");
  await button(page, "Play now").click();
  await button(page, "Change the board").click();
  const writes: string[] = [];
  page.on("request", (it) => it.method() === "PATCH" && writes.push(it.url()));
  await page.getByLabel("Custom").check();
  for (const [typed, words] of [
    ["101", "That can be at most 100."],
    ["4", "That must be at least 5."],
    ["7.5", "That must be a whole number."],
  ]) {
    await page.getByRole("spinbutton", { name: "Width" }).fill(typed);
    await page.keyboard.press("Enter");
    await page.getByRole("alert").getByText(words).waitFor();
  }
  const { room_id } = await site.call(page, "GET", "/me");
  expect([writes, (await site.call(page, "GET", `/rooms/${room_id}`)).status]).toEqual([
    [],
    "playing",
  ]);
});

test.each([
  [
    "a code from a newer server",
    new MadangError("brand_new", "`x` is odd", 409),
    "That didn't work.",
  ],
  ["an ended login", new MadangError("invalid_refresh_token", "`x`", 401), "Sign in again."],
  ["a deal that no longer adds up", new MadangError("role_count_mismatch", "`x`", 409), "add up"],
  ["a rate limit", new MadangError("rate_limited", "`x`", 429, 7), "in 7 seconds"],
  [
    "a short password",
    new MadangError("invalid_request", "`x`").because({ reason: "too_short", limit: 8 }),
    "at least 8 characters",
  ],
])("%s is worded without its detail", (_, error, words) => {
  expect(describeError(error)).toContain(words);
  expect(describeError(error)).not.toContain("`");
});
