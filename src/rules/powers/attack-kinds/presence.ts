import { effectLevelOf } from "./mental-effect";
import { BY_FIVE, defineAttackKind } from "./define";

/** Impresses everyone who sees it, as far as its total exceeds their PRE or EGO. */
export const presence = defineAttackKind({
  key: "presence",
  heroDesigner: [],
  icon: "presence",
  price: BY_FIVE,
  reads: "total",
  against: "mental",
  targeting: "shown",
  costsEnd: () => false,
  onHit(hit) {
    const level = effectLevelOf(hit.effect - hit.granted, Math.max(hit.target.pre, hit.target.ego));
    if (level >= 0) hit.note("awed", { power: "presence", level });
  },
});
