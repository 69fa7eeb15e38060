import { SENSES } from "../../../rules/character/checks";
import { defenseWarnings } from "../../../rules/character/item-warnings";
import { STORED_LIMITS } from "../../../rules/core/limits";
import { readCoverage } from "../../../rules/damage/locations";
import { DEFENSE_TYPES, DEFLECTION_KINDS } from "../../../rules/powers/defenses";
import type { StoredDefense } from "../../../rules/powers/stored";
import { fieldMaker, when } from "../../fields";
import type { Translate } from "../../text";
import { defenseSummary, hasAny } from "../summaries";
import { frameworkOf, type ItemContext, type ItemForm, type Section, sourceSection, upkeepSection } from "./common";

const SOFTENED = ["pd", "ed", "mental"] as const;
const REDUCTIONS = [0, 25, 50, 75] as const;

function rareSections(
  t: Translate,
  { negation, reduction, knockback, wall, deflection, deflectionOcv }: StoredDefense,
): Section[] {
  const make = fieldMaker(t);
  const opaque = make.select("wall.opaque", ["", ...SENSES], wall.opaque, (sense) =>
    t(sense ? `sense.${sense}` : "sheet.nothing"),
  );
  return [
    {
      key: "negation",
      used: hasAny(negation),
      fields: SOFTENED.map((type) => make.number(`negation.${type}`, negation[type], STORED_LIMITS.negation)),
    },
    {
      key: "reduction",
      used: hasAny(reduction),
      fields: SOFTENED.map((type) =>
        make.select(`reduction.${type}`, REDUCTIONS, reduction[type], (share) => `${String(share)}%`),
      ),
    },
    { key: "knockback", used: knockback > 0, fields: [make.number("knockback", knockback, STORED_LIMITS.points)] },
    {
      key: "deflection",
      used: deflection !== "none",
      fields: [
        make.select("deflection", DEFLECTION_KINDS, deflection, (each) => t(`deflects.${each}`)),
        ...when(deflection !== "none", make.number("deflectionOcv", deflectionOcv, STORED_LIMITS.ocv)),
      ],
    },
    {
      key: "wall",
      used: wall.metres > 0 || wall.opaque !== "",
      fields: [make.hinted(make.number("wall.metres", wall.metres, STORED_LIMITS.points)), make.hinted(opaque)],
    },
  ];
}

export function defenseForm(t: Translate, defense: StoredDefense, context: ItemContext): ItemForm {
  const make = fieldMaker(t);
  const points = [
    ...DEFENSE_TYPES.map((type) => make.number(type, defense[type], STORED_LIMITS.points)),
    make.hinted(make.text("covers", defense.covers)),
    ...(["resistant", "hardened"] as const).map((key) => make.checkbox(key, defense[key])),
  ];
  const sectional = Boolean(readCoverage(defense.covers)?.length);
  return {
    summary: defenseSummary(t, defense, context.worldEdition),
    warnings: defenseWarnings(defense, frameworkOf(defense, context)),
    sections: [
      { key: "points", fields: points },
      ...rareSections(t, defense),
      upkeepSection(t, defense, defense.upkeep > 0),
      sourceSection(t, defense, context, "defense", !sectional),
    ],
  };
}
