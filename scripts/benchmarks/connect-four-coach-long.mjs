// `connect-four-coach` on 200 games.
import { measure } from "./connect-four-coach.mjs";

await measure(200);
