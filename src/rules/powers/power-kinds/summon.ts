import { ACTOR, whole } from "../fields";
import { definePower } from "./define";

/** Brings another actor, who arrives Stunned and is run by the GM. */
export const summon = definePower({
  key: "summon",
  heroDesigner: ["SUMMON"],
  icon: "summon",
  fields: { actor: ACTOR, points: whole(1, 9999, 100) },
  baseCost: ({ points }) => Math.ceil(points / 5),
  costsEnd: () => true,
  places: { how: "summon", halves: 1, isAttack: true },
  fromHeroDesigner: ({ levels }) => ({ points: levels }),
});
