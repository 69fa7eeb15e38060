/** The card of a complication's roll, and of the party's Hunteds and DNPCs. */
import { isRolledSecretly } from "../../rules/character/trait-rolls";
import { addUp } from "../../rules/core/total";
import { succeeds } from "../../rules/dice/success";
import type { TraitRoll, TraitRolls } from "../../rules/record/trait-rolls";
import { marginText } from "../margin";
import type { Translate } from "../text";

interface TraitRow {
  name: string;
  detail: string;
  faces: number[];
  /** `made` is for a roll that brings the complication into play, or ends an Enraged. */
  verdict: { made: boolean; text: string } | null;
}

interface TraitCardView {
  title: string;
  rows: TraitRow[];
  notes: string[];
  canRecover: boolean;
}

interface TraitViewer {
  isGM: boolean;
  /** Whether they may see a character's numbers, and whether they may roll for it. */
  access(actor: string): { open: boolean; owned: boolean };
}

function isMade({ faces, needs }: TraitRoll): boolean {
  return succeeds(addUp(faces), needs);
}

function rowView(t: Translate, rolled: TraitRoll, name: string, viewer: TraitViewer): TraitRow {
  const { kind, recovery, needs, faces } = rolled;
  if (isRolledSecretly(kind) && !viewer.isGM) return { name, detail: t("traitRoll.secret"), faces: [], verdict: null };
  const roll = addUp(faces);
  const made = isMade(rolled);
  const detail = viewer.access(rolled.actor).open
    ? t("traitRoll.rolled", { roll, needs, margin: marginText(t, roll, needs) })
    : t("check.rolled", { roll });
  const text = t(`traitRoll.${made ? "made" : "failed"}.${recovery ? "recovery" : kind}`);
  return { name, detail, faces, verdict: { made, text } };
}

/** A villain's own words for it would tell its weakness, and often its roll. */
function titleOf(t: Translate, { actor, name, kind }: TraitRoll, viewer: TraitViewer): string {
  return viewer.access(actor).open ? name : t(`traitRoll.kind.${kind}`);
}

export function traitCardView(t: Translate, { party, rolls, unset }: TraitRolls, viewer: TraitViewer): TraitCardView {
  const [first] = rolls;
  const isEnraged = first?.kind === "enraged" && isMade(first) !== first.recovery;
  const nameOf = ({ owner, name }: Pick<TraitRoll, "owner" | "name">): string => t("traitRoll.owned", { owner, name });
  const inOrder = rolls.toSorted((a, b) => Number(isMade(b)) - Number(isMade(a)));
  return {
    title: party || !first ? t("party.hunteds") : titleOf(t, first, viewer),
    rows: inOrder.map((roll) => rowView(t, roll, party ? nameOf(roll) : "", viewer)),
    notes: [
      ...(isEnraged ? [t("traitRoll.whileEnraged")] : []),
      ...(unset.length > 0 ? [t("traitRoll.unset", { names: unset.map(nameOf).join("; ") })] : []),
    ],
    canRecover: isEnraged && viewer.access(first.actor).owned,
  };
}
