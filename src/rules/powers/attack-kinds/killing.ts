import { defineAttackKind } from "./define";

/** A blade or a bullet, whose total is BODY and whose STUN is a multiple of that. */
export const killing = defineAttackKind({
  key: "killing",
  heroDesigner: ["HKA", "RKA"],
  icon: "sword",
  price: { die: 15, half: 10, pip: 5 },
  reads: "killing",
  against: null,
  targeting: "physical",
  fromHeroDesigner: ({ xmlid }) => (xmlid === "HKA" ? { ranged: false, addsStr: true } : {}),
});
