// The 2048 coach's figures as docs/2048.md states them: about five minutes on one core.
import { checkCoach } from "./support/coach.mjs";

checkCoach("--games 50 --hinted-games 200");
