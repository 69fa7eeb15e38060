import { SENSES } from "../../../rules/character/checks";
import { attackWarnings } from "../../../rules/character/item-warnings";
import { STORED_LIMITS } from "../../../rules/core/limits";
import { oneOf } from "../../../rules/core/one-of";
import { DEFENSE_TYPES } from "../../../rules/powers/defenses";
import { ATTACK_KINDS, type AttackKind, KINDS } from "../../../rules/powers/attack-kinds";
import { isPhysical } from "../../../rules/powers/kinds";
import { strAdded } from "../../../rules/powers/level";
import { AREA_SHAPES, END_FACTORS } from "../../../rules/powers/power";
import { readPower } from "../../../rules/powers/read-power";
import { usualSlotClass } from "../../../rules/powers/slot-classes";
import type { StoredAttack } from "../../../rules/powers/stored";
import { type Field, fieldMaker, when } from "../../fields";
import type { Translate } from "../../text";
import { powerSummary } from "../summaries";
import { deviceFields, frameworkOf, type ItemContext, type ItemForm, sourceSection } from "./common";

function isAimed(kind: AttackKind): boolean {
  return KINDS[kind].targeting !== "given" && KINDS[kind].targeting !== "shown";
}

function effectFields(t: Translate, attack: StoredAttack, kind: AttackKind): Field[] {
  const make = fieldMaker(t);
  const physical = isPhysical(kind);
  const flag = (key: "ranged" | "addsStr" | "weapon" | "martial" | "mental") => make.checkbox(key, attack[key]);
  return [
    make.select("kind", ATTACK_KINDS, attack.kind, (each) => t(`kind.${each}`)),
    make.hinted({ ...make.text("dice", attack.dice), type: "dice" }),
    ...when(
      physical,
      make.select("against", DEFENSE_TYPES, attack.against, (type) => t(`against.${type}`)),
    ),
    ...when(
      kind === "flash",
      make.select("sense", SENSES, attack.sense, (sense) => t(`sense.${sense}`)),
    ),
    ...when(kind === "drain" || kind === "aid", make.hinted(make.text("affects", attack.affects))),
    ...when(isAimed(kind), make.number("ocv", attack.ocv, STORED_LIMITS.ocv)),
    ...when(
      physical && attack.addsStr,
      make.hinted(make.number("strMinimum", attack.strMinimum, STORED_LIMITS.points)),
    ),
    make.hinted(make.text("sfx", attack.sfx)),
    flag("ranged"),
    ...when(physical, flag("addsStr"), flag("martial")),
    ...when(KINDS[kind].targeting === "physical", { ...flag("mental"), label: t("sheet.mentalAim") }),
    ...when(physical, make.hinted(flag("weapon"))),
  ];
}

/** A field that does not apply stays in view while it is set, so that it can be cleared. */
function modifierFields(t: Translate, attack: StoredAttack, kind: AttackKind): Field[] {
  const make = fieldMaker(t);
  const { advantages, area, autofire } = attack;
  const flag = (key: "armorPiercing" | "penetrating" | "nnd" | "beam" | "constant") => make.checkbox(key, attack[key]);
  return [
    make.hinted(make.number("advantages.damage", advantages.damage, STORED_LIMITS.advantages)),
    make.hinted(make.number("advantages.other", advantages.other, STORED_LIMITS.advantages)),
    ...when(isAimed(kind) || autofire > 0, make.number("autofire", autofire, STORED_LIMITS.shots)),
    make.select("area.shape", AREA_SHAPES, area.shape, (shape) => t(`shape.${shape}`)),
    ...when(area.shape !== "none", make.hinted(make.number("area.metres", area.metres, STORED_LIMITS.points))),
    ...when(isPhysical(kind), flag("armorPiercing"), flag("penetrating"), flag("nnd")),
    ...when((isAimed(kind) && attack.ranged) || attack.beam, flag("beam")),
    ...when(kind !== "telekinesis", flag("constant")),
  ];
}

function costFields(t: Translate, attack: StoredAttack): Field[] {
  const { charges, endFactor } = attack;
  const make = fieldMaker(t);
  return [
    make.hinted(make.number("charges", charges, STORED_LIMITS.points)),
    ...when(
      charges === 0,
      make.select("endFactor", END_FACTORS, endFactor, (factor) => t("sheet.times", { factor })),
    ),
    ...deviceFields(t, attack),
  ];
}

export function attackForm(t: Translate, attack: StoredAttack, context: ItemContext): ItemForm {
  const power = readPower(attack, context.ownerEdition, strAdded(attack, context.ownerStr));
  const broken = typeof power === "string";
  const kind = oneOf(ATTACK_KINDS, attack.kind, "other");
  return {
    summary: broken
      ? t("sheet.unusable")
      : t("sheet.attackSummary", { ...powerSummary(t, power, context.worldEdition) }),
    problem: broken ? t(`problem.${power}`) : undefined,
    warnings: attackWarnings(attack, context.ownerEdition, frameworkOf(attack, context)),
    sections: [
      { key: "effect", fields: effectFields(t, attack, kind) },
      { key: "modifiers", fields: modifierFields(t, attack, kind) },
      { key: "cost", fields: costFields(t, attack) },
      sourceSection(t, attack, context, usualSlotClass(attack)),
    ],
  };
}
