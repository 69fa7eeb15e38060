import { addUp } from "../../core/total";
import { FLAG } from "../fields";
import { definePower } from "./define";

const PARTS = [
  {
    key: "breathing",
    adder: "SELFCONTAINEDBREATHING",
    cost: { 5: 10, 6: 10 },
    stops: /\b(gas(es|eous)?\b|chok|breath)/i,
  },
  { key: "immunity", adder: "IMMUNITY", cost: { 5: 20, 6: 10 }, stops: /\b(poison|venom|toxi|disease|immunity)/i },
  { key: "heat", adder: "INTENSEHEAT", cost: { 5: 2, 6: 2 }, stops: /\bheat/i },
  { key: "cold", adder: "INTENSECOLD", cost: { 5: 2, 6: 2 }, stops: /\bcold/i },
  { key: "radiation", adder: "HIGHRADIATION", cost: { 5: 2, 6: 2 }, stops: /\bradiation/i },
] as const;

/** Stops an NND that names one of its parts. */
export const lifeSupport = definePower({
  key: "lifeSupport",
  heroDesigner: ["LIFESUPPORT"],
  icon: "life-support",
  fields: { breathing: FLAG, immunity: FLAG, heat: FLAG, cold: FLAG, radiation: FLAG },
  baseCost: (has, edition) => addUp(PARTS.map(({ key, cost }) => (has[key] ? cost[edition] : 0))),
  persistent: true,
  showsOnToken: true,
  whileOn: (has) => PARTS.filter(({ key }) => has[key]).map(({ stops }) => ({ kind: "lifeSupport", stops })),
  fromHeroDesigner: (bought) =>
    Object.fromEntries(PARTS.map(({ key, adder }) => [key, bought.take(adder) !== undefined])),
});
