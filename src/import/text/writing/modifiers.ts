/** A power's modifiers in a stat block's words. */
import type { Values } from "../../../rules/powers/fields";
import { modifierValues } from "../../../rules/powers/build";
import { readModifiers } from "../../../rules/powers/modifiers/stored";
import { table } from "../../entry";
import { capitalised, distanceText, valueText, type Writing } from "./words";

type Wording = (values: Values, writing: Writing) => string;

function bracketed(...details: (string | number | boolean | undefined)[]): string {
  const said = details.filter(Boolean).join("; ");
  return said && ` (${said})`;
}

function times(name: string): Wording {
  return ({ levels }) => name + bracketed(levels !== 1 && `x${String(levels)}`);
}

const SPANS: [unit: string, seconds: number][] = [
  ["Day", 86_400],
  ["Hour", 3600],
  ["Minute", 60],
  ["Turn", 12],
];

const charges: Wording = ({ count, clips, seconds }) => {
  const [unit, each = 1] = SPANS.find(([, length]) => Number(seconds) >= length) ?? [];
  const inClips = clips === 1 ? "" : `${String(clips)} clips of `;
  const lasting = unit ? ` lasting ${String(Math.round(Number(seconds) / each))} ${unit}` : "";
  return `${inClips}${String(count)} ${seconds ? "Continuing " : ""}Charge${count === 1 ? "" : "s"}${lasting}`;
};

const area: Wording = ({ shape, metres, explodes }, { edition }) => {
  const size = metres && shape !== "hex" ? `${distanceText(Number(metres), edition)} ` : "";
  if (shape === "explosion") return size ? `Area Of Effect (${size}Radius Explosion)` : "Explosion";
  return `Area Of Effect (${size}${capitalised(String(shape))}${explodes ? " Explosion" : ""})`;
};

const TIMES = table({
  turn: "1 Turn",
  minute: "1 Minute",
  fiveMinutes: "5 Minutes",
  twentyMinutes: "20 Minutes",
  hour: "1 Hour",
});

/** Any other is written as its key is spelt. */
const WORDINGS = table<Wording>({
  ablative: ({ wornBy }) => `Ablative${bracketed(wornBy === "body" && "BODY Only")}`,
  activationRoll: ({ needs }) => `Activation Roll ${String(needs)}-`,
  areaOfEffect: area,
  armorPiercing: times("Armor Piercing"),
  autofire: ({ shots }) => `Autofire (${String(shots)} shots)`,
  avad: ({ against }, { edition }) => `${edition === 5 ? "AVLD" : "AVAD"} (${capitalised(String(against))} Defense)`,
  basedOnEcv: ({ meetsMentalDefense }) => `Based On ECV${bracketed(!meetsMentalDefense && "Standard Defenses")}`,
  charges,
  concentration: ({ dcv }) => `Concentration (${dcv === "half" ? "½" : "0"} DCV)`,
  costsEnd: ({ when }) => `Costs END${bracketed(when === "toActivate" && "Only To Activate")}`,
  costsEndToMaintain: () => "Costs END To Maintain",
  custom: ({ name }) => String(name).replace(/[,;]/g, ""),
  decreasedStunMultiplier: ({ levels }) => `-${String(levels)} Decreased STUN Multiplier`,
  doesBody: () => "Does BODY",
  doubleKnockback: ({ times: factor }) => (factor === 2 ? "Double Knockback" : "Does x1½ Knockback"),
  extraTime: ({ time, onlyToActivate }) =>
    `Extra Time${bracketed(TIMES.get(String(time)) ?? capitalised(String(time)), onlyToActivate && "Only To Activate")}`,
  focus: ({ type }) => String(type).toUpperCase(),
  handAttack: () => "Hand-To-Hand Attack",
  hardened: times("Hardened"),
  heroIdentity: () => "Only In Heroic Identity",
  impenetrable: times("Impenetrable"),
  increasedEnd: ({ times: factor }) => `Increased END (x${String(factor)})`,
  increasedStunMultiplier: ({ levels }) => `+${String(levels)} Increased STUN Multiplier`,
  invisible: () => "Invisible Power Effects",
  limitedRange: ({ metres }, { edition }) =>
    `Limited Range${bracketed(Boolean(metres) && distanceText(Number(metres), edition))}`,
  linked: ({ power }, { names }) => `Linked${bracketed(names.get(String(power)))}`,
  nnd: ({ defense }) => `NND${bracketed(defense)}`,
  onlyAgainst: ({ sfx }) => `Only Against ${String(sfx)}`,
  penetrating: times("Penetrating"),
  rangeBasedOnStr: () => "Range Based On STR",
  ranged: ({ thrown }) => (thrown ? "Range Based On STR" : "Ranged"),
  reducedEnd: ({ to }) => `Reduced END (${to === "half" ? "½" : "0"} END)`,
  requiresRoll: ({ skill, needs, everyPhase }) =>
    `Requires A ${skill ? `${String(skill)} ` : ""}Roll${bracketed(!skill && `${String(needs)}-`, everyPhase && "Every Phase")}`,
  sideEffects: ({ severity, alwaysOccurs }) =>
    `Side Effects${bracketed(capitalised(String(severity)), alwaysOccurs && "Always Occurs")}`,
  strMinimum: ({ str }) => `STR Minimum ${String(str)}`,
  stunOnly: () => "STUN Only",
  usesEndReserve: () => "Uses END Reserve",
});

/** Each with its value, in the order in which they are stored. Limitations follow a semicolon, as in the books. */
export function modifiersText(stored: readonly object[], writing: Writing): string {
  const modifiers = readModifiers(stored);
  const prices = modifierValues(modifiers, writing.edition);
  return modifiers
    .map(({ key, values }, at) => {
      const price = prices[at] ?? 0;
      const said = WORDINGS.get(key)?.(values, writing) ?? capitalised(key);
      const priced = said.endsWith(")")
        ? `${said.slice(0, -1)}; ${valueText(price)})`
        : `${said} (${valueText(price)})`;
      return `${price < 0 && (prices[at - 1] ?? 0) >= 0 ? ";" : ","} ${priced}`;
    })
    .join("");
}
