import { senseOf } from "../hero-designer";
import { BY_FIVE, defineAttackKind } from "./define";

/** Takes away a sense, for a segment for each BODY that its dice count. */
export const flash = defineAttackKind({
  key: "flash",
  heroDesigner: ["FLASH"],
  icon: "flash",
  price: BY_FIVE,
  reads: "body",
  against: "flash",
  targeting: "physical",
  fields: ["sense"],
  onHit(hit) {
    const { sense } = hit.power;
    const segments = hit.through();
    if (segments === 0) return;
    hit.leave({ kind: "flashed", ...hit.origin, sense, until: hit.time.now + segments });
    hit.note("flashed", { sense, segments });
  },
  fromHeroDesigner: (bought) => ({ sense: senseOf(bought.option()) }),
});
