/**
 * From the fields of a format 1 power to its list of modifiers. Format 1 summed most advantages into two typed numbers.
 * Those sums are kept, so the named advantages that they paid for have the value 0.
 */
import * as v from "valibot";
import type { Source } from "./key-changes";

const number = (usual = 0) => v.fallback(v.number(), usual);
const word = (usual = "") => v.fallback(v.string(), usual);
const flag = v.fallback(v.boolean(), false);

const oldSchema = v.object({
  kind: word("normal"),
  focus: word("none"),
  focusName: word(),
  ...v.entriesFromList(["points", "activation", "strMinimum", "autofire", "charges", "upkeep"], number()),
  ...v.entriesFromList(["addsStr", "armorPiercing", "penetrating", "nnd", "beam", "constant", "hardened"], flag),
  advantages: v.fallback(v.object({ damage: number(), other: number() }), { damage: 0, other: 0 }),
  area: v.fallback(v.object({ shape: word("none"), metres: number() }), { shape: "none", metres: 0 }),
  endFactor: number(1),
});
type Old = v.InferOutput<typeof oldSchema>;

const OLD_KEYS = Object.keys(oldSchema.entries).filter((key) => key !== "kind" && key !== "addsStr");

/** More charges than this are an advantage. */
const MOST_LIMITING_CHARGES = 16;

function modifierIf(applies: boolean, key: string, values: object = {}, value: number | null = null): object[] {
  return applies ? [{ key, values, value }] : [];
}

function sharedModifiers({ focus, focusName: name, activation, points }: Old): object[] {
  return [
    ...modifierIf(focus === "accessible", "focus", { type: "oaf", name }),
    ...modifierIf(focus === "inaccessible", "focus", { type: "oif", name }),
    ...modifierIf(activation > 0, "activationRoll", { needs: activation }),
    ...modifierIf(points > 0, "typedPoints", { points }),
  ];
}

function endModifiers({ kind, charges: count, endFactor }: Old): object[] {
  if (count > 0) return modifierIf(true, "charges", { count }, count > MOST_LIMITING_CHARGES ? 0 : null);
  const halved = !Number.isInteger(endFactor);
  const times = Math.min(10, halved ? 2 * endFactor : endFactor);
  return [
    // These two cost END in format 1, where some editions charge none.
    ...modifierIf(endFactor > 0 && (kind === "aid" || kind === "presence"), "costsEnd", {}, 0),
    ...modifierIf(endFactor === 0 || halved, "reducedEnd", { to: halved ? "half" : "zero" }, 0),
    ...modifierIf(times > 1, "increasedEnd", { times }),
  ];
}

function attackModifiers(old: Old): object[] {
  const { kind, area, advantages, autofire, strMinimum } = old;
  const physical = ["normal", "killing", "telekinesis"].includes(kind);
  return [
    ...modifierIf(physical && old.armorPiercing, "armorPiercing"),
    ...modifierIf(physical && old.penetrating, "penetrating"),
    ...modifierIf(physical && old.nnd, "nnd", {}, 0),
    ...modifierIf(area.shape !== "none", "areaOfEffect", { ...area, metres: Math.max(1, area.metres) }, 0),
    ...modifierIf(autofire > 1, "autofire", { shots: autofire }, 0),
    ...modifierIf(old.constant, "constant", {}, 0),
    ...modifierIf(advantages.damage > 0, "typedAdvantages", { affectsDamage: true }, advantages.damage),
    ...modifierIf(advantages.other > 0, "typedAdvantages", { affectsDamage: false }, advantages.other),
    ...modifierIf(old.beam, "beam"),
    ...modifierIf(old.addsStr && strMinimum > 0, "strMinimum", { str: strMinimum }),
    ...endModifiers(old),
  ];
}

/** Only a whole item has a format's number. An update has none, and would give a list with most of it missing. */
function migrating(modifiersOf: (old: Old) => object[], added: Source = {}): (source: Source) => void {
  return (source) => {
    if (source.schemaVersion !== 1) return;
    const old = v.parse(oldSchema, source);
    source.modifiers ??= [...modifiersOf(old), ...sharedModifiers(old)];
    for (const [key, value] of Object.entries(added)) source[key] ??= value;
    for (const key of OLD_KEYS) Reflect.deleteProperty(source, key);
  };
}

export const FORMAT_2_ITEMS = {
  "Item.attack": migrating(attackModifiers),
  "Item.defense": migrating(
    ({ hardened, upkeep }) => [...modifierIf(hardened, "hardened"), ...modifierIf(upkeep > 0, "typedEnd", { end: upkeep })],
    { kind: "mixed" },
  ),
  "Item.movement": migrating(({ upkeep }) => modifierIf(true, "typedEnd", { end: upkeep })),
};
