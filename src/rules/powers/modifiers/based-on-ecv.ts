import { FLAG } from "../fields";
import { always, defineModifier } from "./define";

/** It is aimed with mental CVs, at anyone in sight. */
export const basedOnEcv = defineModifier({
  key: "basedOnEcv",
  heroDesigner: ["BOECV"],
  goesOn: ["attack"],
  fields: { meetsMentalDefense: FLAG },
  value: () => 1,
  affectsDamage: always,
  attack: ({ meetsMentalDefense }) => ({
    mental: true,
    maxRange: undefined,
    ...(meetsMentalDefense && { against: "mental" }),
  }),
  fromHeroDesigner: (bought) => ({ meetsMentalDefense: bought.option() === "MENTAL" }),
});
