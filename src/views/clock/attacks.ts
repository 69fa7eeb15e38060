/** The attacks that a figure's row offers while it may act. */
import { type Character, mayActNow } from "../../rules/character/character";
import { currentOf } from "../../rules/character/current";
import { distinctName } from "../../rules/character/distinct-name";
import { isDefensive } from "../../rules/character/maneuver-uses";
import { isOneOf } from "../../rules/core/one-of";
import { ATTACK_KINDS } from "../../rules/powers/attack-kinds";
import { isKilling, isLeftToGm } from "../../rules/powers/kinds";
import type { ItemRow } from "../sheets/item-row";
import { powerRow } from "../sheets/power-rows";
import { maneuverRow } from "../sheets/rows";
import type { Translate } from "../text";

export interface AttackButton {
  /** An item's id or a standard maneuver's key. */
  item: string;
  name: string;
  dice: string;
  /** What it is and what it costs, or why it cannot be used in full. */
  hint: string;
  barred: boolean;
}

export interface AttacksView {
  first: AttackButton[];
  /** These are folded away, so that a long sheet leaves room for the rest of the fight. */
  more: AttackButton[];
}

const MOST_UNFOLDED = 6;

const PLAIN_MANEUVERS = ["strike", "grab"];

function buttonOf({ id, kind, dice = "", cost, trouble }: ItemRow, name: string): AttackButton {
  const hint = [trouble, kind, cost].filter(Boolean).join(" · ");
  return { item: id, name, dice, hint, barred: Boolean(trouble) };
}

/** Its favourites come first, and the rest in the order of its sheet. */
function ownAttacks(t: Translate, character: Character): AttackButton[] {
  const { attack, maneuver } = character.items;
  const powers = currentOf(character).powers.flatMap((state) => {
    const { item } = state;
    if (item.type !== "attack") return [];
    const { kind } = item.system;
    if (!isOneOf(ATTACK_KINDS, kind) || isLeftToGm(kind)) return [];
    const row = powerRow(t, character, state, () => undefined);
    const dice = row.dice && isKilling(kind) ? t("dialog.killingDice", { dice: row.dice }) : row.dice;
    return buttonOf({ ...row, dice }, distinctName(item, attack));
  });
  const maneuvers = maneuver
    .filter(({ system }) => !isDefensive(system))
    .map((item) => buttonOf(maneuverRow(t, character, item), distinctName(item, maneuver)));
  const favourites = [...attack, ...maneuver].filter(({ system }) => system.favourite).map(({ id }) => id);
  const rank = ({ item }: AttackButton): number => Number(!favourites.includes(item));
  return [...powers, ...maneuvers].sort((a, b) => rank(a) - rank(b));
}

/** Null for a figure that is neither up nor holding. */
export function attacksView(t: Translate, character: Character): AttacksView | null {
  if (!mayActNow(character)) return null;
  const all = [
    ...ownAttacks(t, character),
    ...PLAIN_MANEUVERS.map((item) => ({ item, name: t(`maneuver.${item}`), dice: "", hint: "", barred: false })),
  ];
  // A fold for one button would take as much room as the button.
  const shown = all.length > MOST_UNFOLDED + 1 ? MOST_UNFOLDED : all.length;
  return { first: all.slice(0, shown), more: all.slice(shown) };
}
