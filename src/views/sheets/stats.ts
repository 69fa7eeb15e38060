/** The characteristics and total defenses, which stay in view beside every tab. */
import type { Character } from "../../rules/character/character";
import { ROLLABLE } from "../../rules/character/characteristics";
import { checkNeeds, PERCEPTION } from "../../rules/character/checks";
import { characteristicsOf, currentOf } from "../../rules/character/current";
import { fullMove } from "../../rules/character/movement";
import { DEFENSE_TYPES } from "../../rules/powers/defenses";
import { checkName } from "../check";
import { when } from "../fields";
import { distanceText, type Translate } from "../text";

export interface Stat {
  label: string;
  /** Blank for PER, which has only a roll. */
  value: string;
  detail?: string;
  /** `name` is the roll's in full, such as "DEX roll". */
  roll?: { subject: string; needs: string; name: string };
}

export interface StatsView {
  characteristics: Stat[];
  defenses: Stat[];
  /** SPD, REC and a full move, or an object's weight. */
  others: Stat[];
}

function characteristics(t: Translate, character: Character): Stat[] {
  const values = characteristicsOf(character);
  return ([...ROLLABLE, PERCEPTION] as const).map((subject) => ({
    label: t(`field.characteristics.${subject}`),
    value: subject === PERCEPTION ? "" : String(values[subject]),
    roll: {
      subject,
      needs: `${checkNeeds(character, subject, "half")?.value ?? 0}-`,
      name: checkName(t, { subject, name: "" }),
    },
  }));
}

/** PD and ED, and any other defense that it has. */
function defenses(t: Translate, character: Character): Stat[] {
  const { defenses: totals, knockbackResistance } = currentOf(character);
  const byType = DEFENSE_TYPES.flatMap((type): Stat[] => {
    const { total, resistant } = totals[type];
    const value = String(total.value);
    if (type !== "pd" && type !== "ed") return when(total.value > 0, { label: t(`sheet.stat.${type}`), value });
    return [{ label: t(`field.${type}`), value, detail: t("sheet.resistant", { resistant: resistant.value }) }];
  });
  const knockback = distanceText(t, knockbackResistance.value, character.ruleset.edition);
  return [...byType, ...when(knockbackResistance.value > 0, { label: t("sheet.stat.knockback"), value: knockback })];
}

function others(t: Translate, character: Character, acts: boolean): Stat[] {
  const { spd, rec } = characteristicsOf(character);
  const kilograms = Math.round(currentOf(character).mass.value);
  return [
    ...when(
      acts,
      { label: t("field.characteristics.spd"), value: String(spd) },
      { label: t("field.characteristics.rec"), value: String(rec) },
      { label: t("sheet.stat.move"), value: distanceText(t, fullMove(character), character.ruleset.edition) },
    ),
    ...when(character.stored.inanimate, {
      label: t("sheet.weighs"),
      value: t("current.kilograms", { value: kilograms.toLocaleString("en") }),
    }),
  ];
}

export function statsView(t: Translate, character: Character, acts: boolean): StatsView {
  return {
    characteristics: when(acts, ...characteristics(t, character)),
    defenses: defenses(t, character),
    others: others(t, character, acts),
  };
}
