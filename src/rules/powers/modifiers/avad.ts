import { choice } from "../fields";
import { always, defineModifier } from "./define";

/** It meets an unusual defense in place of PD or ED, and does STUN only. */
export const avad = defineModifier({
  key: "avad",
  heroDesigner: ["AVAD", "AVLD"],
  goesOn: ["attack"],
  fields: { against: choice(["mental", "power", "flash"], "power") },
  value: (_values, { edition }) => (edition === 5 ? 1.5 : 1),
  affectsDamage: always,
  attack: ({ against }) => ({ against }),
});
