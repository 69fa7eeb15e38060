import { always, defineModifier } from "./define";

/** While it is on, it strikes whoever touches its owner, with no roll and no STR. */
export const damageShield = defineModifier({
  key: "damageShield",
  heroDesigner: ["DAMAGESHIELD", "AOE"],
  goesOn: ["attack"],
  fields: {},
  value: (_values, { edition }) => (edition === 5 ? 0.5 : 0.25),
  affectsDamage: always,
  usage: () => ({ damageShield: true }),
  attack: () => ({ damageShield: true, ranged: false, area: false, constant: false, str: 0 }),
  fromHeroDesigner: (bought) => (bought.xmlid === "DAMAGESHIELD" || bought.take("DAMAGESHIELD") ? {} : null),
});
