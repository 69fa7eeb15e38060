import { ACTOR, whole } from "../fields";
import { definePower } from "./define";

/** Puts a copy beside its owner, which acts from the next segment. */
export const duplication = definePower({
  key: "duplication",
  heroDesigner: ["DUPLICATION"],
  icon: "duplication",
  fields: { actor: ACTOR, points: whole(1, 9999, 250), copies: whole(1, 999) },
  baseCost: ({ points, copies }) => Math.ceil(points / 5) + 5 * Math.ceil(Math.log2(copies)),
  places: { how: "duplicate", halves: 1 },
  fromHeroDesigner: (bought) => ({ points: bought.number("POINTS"), copies: Math.max(1, bought.number("NUMBER")) }),
});
