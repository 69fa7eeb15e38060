import { ACTOR, whole } from "../fields";
import { definePower } from "./define";

/** Changes into another actor, and takes lost STUN, BODY and END along. */
export const multiform = definePower({
  key: "multiform",
  heroDesigner: ["MULTIFORM"],
  icon: "multiform",
  fields: { actor: ACTOR, points: whole(1, 9999, 250) },
  baseCost: ({ points }) => Math.ceil(points / 5),
  places: { how: "swap", halves: 1 },
  fromHeroDesigner: ({ levels }) => ({ points: levels }),
});
