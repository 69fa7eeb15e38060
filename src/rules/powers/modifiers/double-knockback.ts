import { choice } from "../fields";
import { always, defineModifier } from "./define";

/** Its BODY is multiplied before the knockback dice come off. */
export const doubleKnockback = defineModifier({
  key: "doubleKnockback",
  heroDesigner: ["DOUBLEKB"],
  goesOn: ["attack"],
  fields: { times: choice([2, 1.5], 2) },
  value: ({ times }, { edition }) => (times === 2 && edition === 5 ? 0.75 : 0.5),
  affectsDamage: always,
  attack: ({ times }) => ({ knockbackFactor: times }),
  fromHeroDesigner: (bought) => ({ times: bought.option() === "ONEANDAHALFTIMES" ? 1.5 : 2 }),
});
