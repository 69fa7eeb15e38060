import { affectsOf } from "../hero-designer";
import { adjust } from "./adjustment";
import { BY_TEN, defineAttackKind } from "./define";

/** Takes points from a characteristic or a power. They come back 5 a Turn. */
export const drain = defineAttackKind({
  key: "drain",
  heroDesigner: ["DRAIN", "TRANSFER"],
  icon: "drain",
  price: BY_TEN,
  reads: "total",
  against: "power",
  targeting: "physical",
  fields: ["affects"],
  onHit(hit) {
    const doubled = hit.target.trait?.trait === "stun" && hit.ambushed;
    if (doubled) hit.note("drainDoubled");
    adjust(hit, (halved) => -halved(hit.through({ doubled })));
  },
  fromHeroDesigner: (bought) => {
    if (bought.xmlid === "TRANSFER") bought.guess("likeKind", { kind: "Drain" });
    return { ranged: bought.xmlid === "DRAIN" && bought.edition === 6, affects: affectsOf(bought) };
  },
});
