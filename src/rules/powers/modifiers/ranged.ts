import { runningThrow } from "../range";
import { FLAG } from "../fields";
import { defineModifier } from "./define";

/** Lets a power that works by touch be used at range, or be thrown. */
export const ranged = defineModifier({
  key: "ranged",
  heroDesigner: ["RANGED"],
  goesOn: ["attack"],
  fields: { thrown: FLAG },
  value: ({ thrown }) => (thrown ? 0.25 : 0.5),
  attack: ({ thrown }, { ownerStr }) => ({ ranged: true, ...(thrown && { maxRange: runningThrow(ownerStr) }) }),
  fromHeroDesigner: (bought) => ({ thrown: bought.option() === "RANGEBASEDONSTR" }),
});
