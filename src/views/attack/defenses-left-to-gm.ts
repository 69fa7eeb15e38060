/** A defense counts in full whatever is left to the GM of it, so the dialog says what that is. */
import type { Character } from "../../rules/character/character";
import { currentOf, powerState } from "../../rules/character/current";
import { leftToGm } from "../../rules/character/left-to-gm";
import { grouped } from "../../rules/core/lists";
import type { DefenseType } from "../../rules/powers/defenses";
import type { StoredDefense } from "../../rules/powers/stored";
import { leftToGmText } from "../modifiers";
import { namesText, type Translate } from "../text";

function stops(defense: StoredDefense, against: DefenseType): boolean {
  const softens =
    against !== "power" && against !== "flash" && defense.negation[against] + defense.reduction[against] > 0;
  return softens || defense[against] > 0;
}

/** One note for each set of a target's working defenses that leave the same to the GM. `name` is the target's. */
export function defensesLeftToGm(t: Translate, name: string, target: Character, against: DefenseType): string[] {
  const all = currentOf(target).layers.flatMap((layer) => {
    const state = stops(layer.defense, against) ? powerState(target, layer.id) : undefined;
    const texts = state ? leftToGm(target, state.build).map((remark) => leftToGmText(t, remark)) : [];
    return texts.length > 0 ? { power: layer.name, list: [...new Set(texts)].join("; ") } : [];
  });
  return grouped(all, ({ list }) => list).map((group) => {
    const powers = namesText(
      t,
      group.map(({ power }) => power),
    );
    return t("dialog.defenseLeftToGm", { name, powers, list: group[0]?.list ?? "" });
  });
}
