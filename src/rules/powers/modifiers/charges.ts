import { whole } from "../fields";
import { countOf, numberIn, secondsOf } from "../hero-designer";
import { defineModifier, POWER_CLASSES } from "./define";

/** The most charges that each of VALUES buys. Each doubling of clips, and each longer time, is one step more. */
const COUNTS = [1, 2, 3, 4, 6, 8, 12, 16, 32, 64, 125];
const VALUES = [-2, -1.5, -1.25, -1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1];
/** In seconds: a Phase more, a Turn, a minute, five, twenty, an hour and six. */
const DURATIONS = [11, 12, 60, 300, 1200, 3600, 21600];

/** It works so many times and costs no END. */
export const charges = defineModifier({
  key: "charges",
  heroDesigner: ["CHARGES"],
  goesOn: POWER_CLASSES,
  fields: { count: whole(1, 99999, 8), clips: whole(1, 999), seconds: whole(0, 1e9) },
  value: ({ count, clips, seconds }) => {
    const step = COUNTS.filter((most) => count > most).length;
    const lasting = seconds > 0 ? 1 + DURATIONS.filter((most) => seconds > most).length : 0;
    const steps = step + lasting + Math.floor(Math.log2(clips));
    const value = VALUES[steps] ?? 1 + 0.25 * (steps + 1 - VALUES.length);
    return lasting > 0 ? value : Math.min(1, value);
  },
  usage: (values) => ({ charges: values }),
  fromHeroDesigner: (bought) => {
    const count = countOf(bought);
    if (count === undefined) bought.guess("charges");
    const clips = bought.take("CLIPS");
    const continuing = bought.take("CONTINUING");
    return {
      count: count ?? 1,
      clips: clips && (numberIn(clips.text("ALIAS")) ?? 2 ** Math.max(1, clips.levels)),
      seconds: continuing && (secondsOf(continuing) ?? DURATIONS[0]),
    };
  },
});
