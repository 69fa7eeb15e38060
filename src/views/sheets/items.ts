import { LEVEL_SCOPES } from "../../rules/character/levels";
import { MOVEMENT_MODES } from "../../rules/character/movement";
import { ROLLABLE } from "../../rules/checks/check";
import { DEFENSE_TYPES } from "../../rules/character/defenses";
import type {
  StoredAttack,
  StoredDefense,
  StoredFramework,
  StoredLevels,
  StoredMovement,
  StoredPower,
  StoredSkill,
  StoredUpkeep,
} from "../../rules/character/stored";
import { STORED_LIMITS } from "../../rules/limits";
import { ATTACK_KINDS, isPhysical } from "../../rules/powers/kinds";
import {
  AREA_SHAPES,
  DEVICE_PUSH_LIMITS,
  END_FACTORS,
  FOCI,
  FRAMEWORK_KINDS,
  readPower,
} from "../../rules/powers/power";
import { SLOT_CLASSES, usualSlotClass } from "../../rules/push/loss";
import type { Edition } from "../../rules/ruleset";
import { isOneOf } from "../../rules/words";
import type { Translate } from "../text";
import { type Field, type FieldGroup, fieldMaker } from "./fields";
import { defenseSummary, levelsSummary, movementSummary, powerSummary, skillBasis, skillSummary } from "./summaries";

export interface ItemView {
  summary: string;
  problem: string | null;
  groups: FieldGroup[];
  notes: string;
}

/** What an item's numbers depend on. An item with no owner has no STR and takes the world's edition. */
export interface ItemSetting {
  worldEdition: Edition;
  ownerEdition: Edition;
  ownerStr: number;
  frameworks: { id: string; name: string }[];
}

const SOFTENED = ["pd", "ed", "mental"] as const;
const REDUCTIONS = [0, 25, 50, 75] as const;

function sourceGroup(t: Translate, item: StoredPower, setting: ItemSetting, usual: string): FieldGroup {
  const make = fieldMaker(t);
  const names = new Map([["", t("sheet.none")], ...setting.frameworks.map(({ id, name }) => [id, name] as const)]);
  const framework = names.has(item.framework) ? item.framework : "";
  const slotClass = make.select("slotClass", ["", ...SLOT_CLASSES], item.slotClass, (each) =>
    each ? t(`slotClass.${each}`) : t("sheet.usualClass", { usual: t(`slotClass.${usual}`) }),
  );
  return {
    legend: t("group.source"),
    fields: [
      make.select("focus", FOCI, item.focus, (focus) => t(`focus.${focus}`)),
      ...(names.size > 1 ? [make.select("framework", [...names.keys()], framework, (id) => names.get(id) ?? id)] : []),
      ...(framework ? [make.hinted(slotClass)] : []),
    ],
  };
}

function attackGroups(t: Translate, attack: StoredAttack): FieldGroup[] {
  const make = fieldMaker(t);
  const physical = isOneOf(ATTACK_KINDS, attack.kind) && isPhysical(attack.kind);
  const when = (shown: boolean, ...fields: Field[]): Field[] => (shown ? fields : []);
  const flag = (
    key: "ranged" | "addsStr" | "weapon" | "martial" | "mental" | "armorPiercing" | "penetrating" | "nnd" | "beam",
  ) => make.checkbox(key, attack[key]);
  const against = make.select("against", DEFENSE_TYPES, attack.against, (type) => t(`against.${type}`));
  const pushLimit = make.select("devicePush", DEVICE_PUSH_LIMITS, attack.devicePush, String);

  const effect = [
    make.select("kind", ATTACK_KINDS, attack.kind, (kind) => t(`kind.${kind}`)),
    make.hinted({ type: "dice", name: "system.dice", label: t("field.dice"), value: attack.dice }),
    ...when(physical, against),
    make.number("ocv", attack.ocv, STORED_LIMITS.ocv),
    flag("ranged"),
    flag("martial"),
    ...when(physical, flag("addsStr"), make.hinted(flag("weapon")), { ...flag("mental"), label: t("sheet.mentalAim") }),
  ];
  const modifiers = [
    ...when(physical, flag("armorPiercing"), flag("penetrating"), flag("nnd")),
    flag("beam"),
    make.hinted(make.number("advantages.damage", attack.advantages.damage, STORED_LIMITS.advantages)),
    make.hinted(make.number("advantages.other", attack.advantages.other, STORED_LIMITS.advantages)),
    make.number("autofire", attack.autofire, STORED_LIMITS.shots),
    make.select("area.shape", AREA_SHAPES, attack.area.shape, (shape) => t(`shape.${shape}`)),
    ...when(attack.area.shape !== "none", make.number("area.metres", attack.area.metres, STORED_LIMITS.points)),
  ];
  const endFactor = make.select("endFactor", END_FACTORS, attack.endFactor, (factor) => t("sheet.times", { factor }));
  const cost = [
    make.hinted(make.number("charges", attack.charges, STORED_LIMITS.points)),
    ...when(attack.charges === 0, endFactor),
    make.hinted(make.checkbox("device", attack.device)),
    ...when(attack.device, pushLimit),
  ];
  return Object.entries({ effect, modifiers, cost }).map(([key, fields]) => ({ legend: t(`group.${key}`), fields }));
}

export function attackView(t: Translate, attack: StoredAttack, setting: ItemSetting): ItemView {
  const power = readPower(attack, setting.ownerEdition, setting.ownerStr);
  const broken = typeof power === "string";
  return {
    summary: broken ? "" : t("sheet.attackSummary", { ...powerSummary(t, power, setting.worldEdition) }),
    problem: broken ? t(`problem.${power}`) : null,
    groups: [...attackGroups(t, attack), sourceGroup(t, attack, setting, usualSlotClass(attack))],
    notes: attack.notes,
  };
}

function upkeepGroup(t: Translate, { active, upkeep, minimal }: StoredUpkeep): FieldGroup {
  const make = fieldMaker(t);
  const fields = [make.number("upkeep", upkeep, STORED_LIMITS.points), make.checkbox("active", active)];
  if (upkeep > 0) fields.push(make.hinted(make.checkbox("minimal", minimal)));
  return { legend: t("group.cost"), fields };
}

export function defenseView(t: Translate, defense: StoredDefense, setting: ItemSetting): ItemView {
  const make = fieldMaker(t);
  const points = [
    ...DEFENSE_TYPES.map((type) => make.number(type, defense[type], STORED_LIMITS.points)),
    ...(["resistant", "hardened"] as const).map((key) => make.checkbox(key, defense[key])),
  ];
  const negation = SOFTENED.map((type) =>
    make.number(`negation.${type}`, defense.negation[type], STORED_LIMITS.negation),
  );
  const reduction = SOFTENED.map((type) =>
    make.select(`reduction.${type}`, REDUCTIONS, defense.reduction[type], (share) => `${String(share)}%`),
  );
  return {
    summary: defenseSummary(t, defense),
    problem: null,
    groups: [
      { legend: t("group.points"), fields: points },
      { legend: t("sheet.negation"), fields: negation },
      { legend: t("sheet.reduction"), fields: reduction },
      upkeepGroup(t, defense),
      sourceGroup(t, defense, setting, "defense"),
    ],
    notes: defense.notes,
  };
}

export function frameworkView(t: Translate, framework: StoredFramework): ItemView {
  const make = fieldMaker(t);
  const fields = [
    make.select("kind", FRAMEWORK_KINDS, framework.kind, (kind) => t(`framework.${kind}`)),
    make.number("reserve", framework.reserve, STORED_LIMITS.points),
  ];
  const groups = [{ legend: t("field.framework"), fields }];
  return { summary: t("sheet.frameworkSummary"), problem: null, groups, notes: framework.notes };
}

export function movementView(t: Translate, movement: StoredMovement, setting: ItemSetting): ItemView {
  const make = fieldMaker(t);
  const fields = [
    make.select("mode", MOVEMENT_MODES, movement.mode, (mode) => t(`mode.${mode}`)),
    make.number("metres", movement.metres, STORED_LIMITS.points),
  ];
  const groups = [
    { legend: t("group.effect"), fields },
    upkeepGroup(t, movement),
    sourceGroup(t, movement, setting, "movement"),
  ];
  return { summary: movementSummary(t, movement, setting.worldEdition), problem: null, groups, notes: movement.notes };
}

export function skillView(t: Translate, skill: StoredSkill): ItemView {
  const make = fieldMaker(t);
  const fields = [
    make.select("characteristic", [...ROLLABLE, "general"], skill.characteristic, (key) => skillBasis(t, key)),
    make.number("bonus", skill.bonus, STORED_LIMITS.ocv),
  ];
  return {
    summary: skillSummary(t, skill),
    problem: null,
    groups: [{ legend: t("group.effect"), fields }],
    notes: skill.notes,
  };
}

export function levelsView(t: Translate, levels: StoredLevels): ItemView {
  const make = fieldMaker(t);
  const fields = [
    make.number("count", levels.count, STORED_LIMITS.levels),
    make.select("scope", LEVEL_SCOPES, levels.scope, (scope) => t(`scope.${scope}`)),
  ];
  return {
    summary: levelsSummary(t, levels),
    problem: null,
    groups: [{ legend: t("group.effect"), fields }],
    notes: levels.notes,
  };
}
