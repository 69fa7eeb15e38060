import { firesBursts } from "../kinds";
import { whole } from "../fields";
import { countOf } from "../hero-designer";
import { always, defineModifier } from "./define";

/** It fires a burst, and hits once more for each 2 that the roll is made by. */
export const autofire = defineModifier({
  key: "autofire",
  heroDesigner: ["AUTOFIRE"],
  goesOn: ["attack"],
  fields: { shots: whole(2, 99, 5) },
  value: ({ shots }) => (shots <= 3 ? 0.25 : 0.5 * (1 + Math.ceil(Math.log2(Math.max(1, shots / 5))))),
  affectsDamage: always,
  attack: ({ shots }, { power }) => (firesBursts(power.kind) ? { autofire: true, shots } : {}),
  fromHeroDesigner: (bought) => ({ shots: (countOf(bought) ?? 5) * 2 ** (bought.take("DOUBLE")?.levels ?? 0) }),
});
