// The Connect Four benchmark on whole test sets and many more games.
import { measure } from "./connect-four.mjs";

await measure({ positions: 500, replies: 800, games: 40, reviews: 100 });
