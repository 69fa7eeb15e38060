/** The fields of the Build tab. */
import type { Character } from "../../rules/character/character";
import {
  baseline,
  characteristicLimits,
  COMBAT_VALUES,
  FIGURED,
  PRIMARIES,
  storesCombatValues,
} from "../../rules/character/characteristics";
import type { StoredCharacter } from "../../rules/character/stored";
import { STORED_LIMITS } from "../../rules/core/limits";
import { type Field, fieldMaker, when } from "../fields";
import type { Translate } from "../text";
import { tierField } from "./tier";

export interface BuildView {
  primaries: Field[];
  figured: Field[];
  details: Field[];
  traits: Field[];
}

const TRAITS = ["defenseManeuver", "tierUnclear", "unstunnable", "takesNoStun", "automaton", "inanimate"] as const;

function characteristicFields(t: Translate, stored: StoredCharacter): Pick<BuildView, "primaries" | "figured"> {
  const { characteristics, edition } = stored;
  const field = (key: keyof typeof characteristics): Field =>
    fieldMaker(t).number(`characteristics.${key}`, characteristics[key], characteristicLimits(key));
  const blank = baseline(edition, characteristics);
  return {
    primaries: PRIMARIES.map(field),
    figured: (storesCombatValues(edition) ? [...FIGURED, ...COMBAT_VALUES] : FIGURED).map((key) => ({
      ...field(key),
      placeholder: String(blank[key]),
    })),
  };
}

/** Where "Expecting a fight" makes a difference it is on the Play tab, and otherwise here. */
export function mayBeOffGuard({ stored, phaseState }: Character): boolean {
  return !stored.inanimate && phaseState === null;
}

/** The fields hold `stored`. Which of them there are follows the character as it is in play. */
export function buildView(t: Translate, character: Character, stored: StoredCharacter): BuildView {
  const make = fieldMaker(t);
  const tick = (key: (typeof TRAITS)[number] | "expectingFight"): Field => make.hinted(make.checkbox(key, stored[key]));
  return {
    ...characteristicFields(t, stored),
    details: [
      tierField(t, stored),
      make.select("edition", [5, 6], stored.edition, (edition) => t(`edition.${edition}`)),
      make.distance("running", stored.running, STORED_LIMITS.points, character.ruleset.edition),
      make.number("perception", stored.perception, STORED_LIMITS.ocv),
      make.number("load", stored.load, STORED_LIMITS.load),
      make.number("mass", stored.mass, STORED_LIMITS.load),
      make.select("martialArtist", ["", "yes", "no"], stored.martialArtist, (value) =>
        t(`martialArtist.${value || "usual"}`),
      ),
      make.hinted(make.number("regeneration", stored.regeneration, STORED_LIMITS.points)),
      make.hinted(make.number("extraDcs", stored.extraDcs, STORED_LIMITS.dcs)),
    ],
    traits: [...TRAITS.map(tick), ...when(!mayBeOffGuard(character), tick("expectingFight"))],
  };
}
