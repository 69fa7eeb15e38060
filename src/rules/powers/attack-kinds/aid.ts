import { allSixes, countTotal } from "../../dice/count";
import { affectsOf } from "../hero-designer";
import { adjust } from "./adjustment";
import { BY_TEN, defineAttackKind } from "./define";

/** Adds points to a characteristic or a power. However often it is used, it adds no more than its dice can roll. */
export const aid = defineAttackKind({
  key: "aid",
  heroDesigner: ["AID", "SUCCOR"],
  icon: "aid",
  price: BY_TEN,
  reads: "total",
  against: "power",
  targeting: "given",
  fields: ["affects"],
  priceFactor: (edition) => (edition === 5 ? 1 : 0.6),
  costsEnd: (edition) => edition === 6,
  onHit(hit) {
    const most = countTotal(hit.dice, allSixes(hit.dice));
    adjust(hit, (halved, aided) => Math.min(Math.max(0, halved(most) - aided), halved(hit.effect)));
  },
  fromHeroDesigner: (bought) => {
    if (bought.xmlid === "SUCCOR") bought.guess("likeKind", { kind: "Aid" });
    return { ranged: false, affects: affectsOf(bought) };
  },
});
