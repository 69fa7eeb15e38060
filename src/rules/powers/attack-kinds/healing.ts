import { countBody, countTotal } from "../../dice/count";
import { DAY } from "../../state/push-recovery";
import { BY_TEN, defineAttackKind } from "./define";

/** Gives back STUN and BODY. Within a day only a better roll heals more BODY, or else no wound would outlast a fight. */
export const healing = defineAttackKind({
  key: "healing",
  heroDesigner: ["HEALING"],
  icon: "healing",
  price: BY_TEN,
  reads: "total",
  against: "power",
  targeting: "given",
  onHit(hit) {
    const { dice, target } = hit;
    const [faces = []] = hit.shots;
    if (target.conditions.includes("dead")) return;
    const stun = countTotal(dice, faces);
    const body = Math.max(0, countBody(dice, faces) - target.healed);
    hit.give("stun", stun);
    hit.give("body", body);
    const mended = Math.min(body, target.fullBody - target.body);
    if (mended > 0) hit.leave({ kind: "healed", ...hit.origin, body: mended, until: hit.time.now + DAY });
    hit.note("healed", { stun, body });
    if (target.healed > 0) hit.note("healedBefore", { body: target.healed });
  },
  fromHeroDesigner: (bought) => {
    if (!/simplified/i.test(bought.text("INPUT"))) bought.guess("simplified");
    return { ranged: false };
  },
});
