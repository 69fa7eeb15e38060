import { choice } from "../fields";
import { typedTexts } from "../hero-designer";
import { always, defineModifier } from "./define";

const DEFENSES = ["mental", "power", "flash"] as const;

/** It meets an unusual defense in place of PD or ED, and does STUN only. */
export const avad = defineModifier({
  key: "avad",
  heroDesigner: ["AVAD", "AVLD"],
  goesOn: ["attack"],
  fields: { against: choice(DEFENSES, "power") },
  value: (_values, { edition }) => (edition === 5 ? 1.5 : 1),
  affectsDamage: always,
  attack: ({ against }) => ({ against }),
  fromHeroDesigner: (bought) => {
    const named = typedTexts(bought).join(" ").toLowerCase();
    const against = DEFENSES.find((defense) => named.includes(defense));
    if (against) bought.guess("defense", { defense: against });
    return against && !bought.take("NND") ? { against } : null;
  },
});
