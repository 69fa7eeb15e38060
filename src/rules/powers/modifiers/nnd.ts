import { text } from "../fields";
import { always, defineModifier } from "./define";

/** No defense helps against it but the one that it names, which stops it all. */
export const nnd = defineModifier({
  key: "nnd",
  heroDesigner: ["NND"],
  goesOn: ["attack"],
  fields: { defense: text() },
  value: () => 1,
  affectsDamage: always,
  attack: ({ defense }) => ({ nnd: true, ...(defense !== "" && { nndDefense: defense }) }),
});
