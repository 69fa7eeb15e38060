import { BY_TEN, defineAttackKind } from "./define";

/** Holds its target in something with the BODY that is rolled, and 1 DEF a die. */
export const entangle = defineAttackKind({
  key: "entangle",
  heroDesigner: ["ENTANGLE"],
  icon: "net",
  price: BY_TEN,
  reads: "body",
  against: "pd",
  targeting: "physical",
  onHit(hit) {
    const body = hit.effect - hit.granted;
    const def = hit.dice.whole;
    if (body <= 0) return;
    hit.leave({ kind: "entangled", ...hit.origin, body, def, ...(hit.power.affectsDesolid && { holdsDesolid: true }) });
    hit.note("entangled", { body, def });
  },
});
