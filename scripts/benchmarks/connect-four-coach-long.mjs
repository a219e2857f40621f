// `connect-four-coach` on the 200 games for which its targets are set.
import { measure } from "./connect-four-coach.mjs";

await measure(200);
