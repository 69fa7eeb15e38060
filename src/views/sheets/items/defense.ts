import { defenseWarnings } from "../../../rules/character/item-warnings";
import { STORED_LIMITS } from "../../../rules/core/limits";
import type { Edition } from "../../../rules/core/ruleset";
import { DEFENSE_KINDS } from "../../../rules/powers/defense-kinds";
import type { DefenseField } from "../../../rules/powers/defense-kinds/define";
import { defenseKindOf, readDefense } from "../../../rules/powers/defense-kinds/read";
import { DEFLECTION_KINDS } from "../../../rules/powers/defenses";
import { SENSE_GROUPS } from "../../../rules/powers/sense-groups";
import type { StoredDefense } from "../../../rules/powers/stored";
import { type Field, fieldMaker, when } from "../../fields";
import type { Translate } from "../../text";
import { defenseTraits, hasAny } from "../power-summaries";
import type { ItemForm } from "./common";
import type { ItemContext } from "./context";
import { powerForm, pricedPower } from "./power";

const SOFTENED = ["pd", "ed", "mental"] as const;
const REDUCTIONS = [0, 25, 50, 75] as const;

function controlsOf(t: Translate, defense: StoredDefense, field: DefenseField, edition: Edition): Field[] {
  const make = fieldMaker(t);
  const { negation, reduction, wall, deflection } = defense;
  switch (field) {
    case "resistant":
      return [make.checkbox(field, defense.resistant)];
    case "covers":
      return [make.hinted(make.text(field, defense.covers))];
    case "flash":
      return [
        make.number(field, defense.flash, STORED_LIMITS.points),
        ...when(defense.flash > 0, {
          ...make.select("sense", [...SENSE_GROUPS, ""], defense.sense, (sense) => t(`sense.${sense || "all"}`)),
          label: t("sheet.protectedSense"),
        }),
      ];
    case "negation":
      return SOFTENED.map((type) => make.number(`negation.${type}`, negation[type], STORED_LIMITS.negation));
    case "reduction":
      return SOFTENED.map((type) =>
        make.select(`reduction.${type}`, REDUCTIONS, reduction[type], (share) => `${String(share)}%`),
      );
    case "deflection":
      return [
        make.select(field, DEFLECTION_KINDS, deflection, (each) => t(`deflects.${each}`)),
        ...when(deflection !== "none", make.number("deflectionOcv", defense.deflectionOcv, STORED_LIMITS.ocv)),
      ];
    case "knockback":
      return [make.distance(field, defense.knockback, STORED_LIMITS.points, edition)];
    case "wall":
      return [
        make.distance("wall.metres", wall.metres, STORED_LIMITS.points, edition),
        make.select("wall.opaque", ["", ...SENSE_GROUPS], wall.opaque, (sense) =>
          t(sense ? `sense.${sense}` : "sheet.nothing"),
        ),
      ].map((control) => make.hinted(control));
    default:
      return [make.number(field, defense[field], STORED_LIMITS.points)];
  }
}

/** The fields that few defenses have, and whether each is set. */
function rareFields({ negation, reduction, knockback, deflection, wall }: StoredDefense): Map<DefenseField, boolean> {
  return new Map([
    ["negation", hasAny(negation)],
    ["reduction", hasAny(reduction)],
    ["knockback", knockback > 0],
    ["deflection", deflection !== "none"],
    ["wall", wall.metres > 0 || wall.opaque !== ""],
  ]);
}

export function defenseForm(t: Translate, defense: StoredDefense, context: ItemContext): ItemForm {
  const priced = pricedPower({ type: "defense", system: defense }, context);
  const { key, fields } = defenseKindOf(defense);
  const rare = rareFields(defense);
  // A kind with several of the rare fields folds each away.
  const owned = fields.filter((field) => rare.has(field));
  const folded = owned.length > 1 ? owned : [];
  const kind = fieldMaker(t).select("kind", Object.keys(DEFENSE_KINDS), defense.kind, (each) =>
    t(`defenseKind.${each}.name`),
  );
  const controls = (field: DefenseField): Field[] => controlsOf(t, defense, field, context.worldEdition);
  const open = fields.filter((field) => !folded.includes(field)).flatMap(controls);
  return powerForm(t, priced, context, {
    traits: defenseTraits(t, readDefense(defense), context.worldEdition),
    warnings: defenseWarnings(defense, priced.build, priced.framework),
    sections: [
      { key: "points", about: t(`defenseKind.${key}.hint`), fields: [{ ...kind, wide: true }, ...open] },
      ...folded.map((field) => ({ key: field, used: rare.get(field), fields: controls(field) })),
    ],
  });
}
