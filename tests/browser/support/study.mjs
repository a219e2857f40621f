// Games to study, and the parts of the study pages.
import { readFileSync } from "node:fs";
import { expect } from "./fixtures.mjs";

/** Yellow fails to block column 4 on move 6. */
export const MISSED_BLOCK = "/connect-four/review#moves=1122374";
/** The fragment of a lost game of 213 moves. */
export const LONG_2048_GAME = JSON.parse(readFileSync("tests/fixtures/links-v1.json", "utf8"))[2].link;
/** A review of each game that has an error, a habit and a best move. */
export const THREE_CARDS = {
  "Connect Four": "/connect-four/review#moves=353623363665314654246444555222211&me=red",
  2048: "/2048/review#seed=16692605968473647539&packed=154-z6am7qr7wp6dbp7o5s4pv45s5yhphlxm57ztz26mh3ho56xpvkw76mds6p62vi&me=player",
};

export const keyMoments = (page) => page.getByRole("list", { name: "Key moments" }).getByRole("listitem");
export const drillsLink = (page) => page.getByRole("link", { name: /^Practise \d drill/ });
export const chart = (page) => page.getByRole("slider", { name: "Move" });
/** A cell of a 2048 board, while it can be tapped. */
export const cell = (page, row, column) => page.getByRole("button", { name: `Row ${row}, column ${column}:` });

/** Opens a review, and waits for its story. */
export async function openReview(app, route) {
  await app.open(route);
  await expect(app.turningPoint).toBeVisible();
}

/** Has every move of the open exercise shown. The page's clock must be installed, to skip the replies' pauses. */
export async function showWholeAnswer(app) {
  const isOver = app.button("Now you try");
  const canShow = app.page.getByRole("button", { name: "Show answer", disabled: false });
  const isReady = async () => {
    await app.page.clock.fastForward(1000);
    return isOver.or(canShow).isVisible();
  };
  do {
    await canShow.click();
    await expect.poll(isReady, { intervals: [20] }).toBe(true);
  } while (!(await isOver.isVisible()));
}
