import { defineAttackKind } from "./define";

/** A blast or a blow, which does STUN by its total and a little BODY. */
export const normal = defineAttackKind({
  key: "normal",
  heroDesigner: ["ENERGYBLAST", "HANDTOHANDATTACK"],
  icon: "bolt",
  price: { die: 5, half: 3, pip: 2 },
  reads: "normal",
  against: null,
  targeting: "physical",
  fromHeroDesigner: ({ xmlid }) => (xmlid === "HANDTOHANDATTACK" ? { ranged: false, addsStr: true } : {}),
});
