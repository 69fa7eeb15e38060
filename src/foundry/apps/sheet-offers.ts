/** What follows on a character's sheet from a change of tier or of edition. */
import { storesCombatValues } from "../../rules/character/characteristics";
import { blanksToFill, type CvChange, cvChanges } from "../../rules/character/edition-change";
import { tierChanges } from "../../rules/character/tier-numbers";
import type { Answers } from "../../views/prompt";
import { editionOffer, type OfferView, tierOffer } from "../../views/sheets/offers";
import { signed } from "../../views/text";
import { storedCharacterOf } from "../../world/character";
import { systemPath } from "../../world/system";
import { t } from "../core/notifications";
import { read, world } from "../readers/world";

/** Numbers that wait to be taken or declined. */
export interface Offer {
  view(): OfferView | null;
  accept(): Promise<unknown>;
  /** The name of the field that it came from. */
  field: string;
}

function characteristicEdits(values: readonly (readonly [string, number | null])[]): Answers {
  return Object.fromEntries(values.map(([key, value]) => [`system.characteristics.${key}`, value]));
}

function offerTier(actor: Actor.Implementation): Offer {
  const character = () => storedCharacterOf(world, read.actor(actor));
  return {
    field: "system.tier",
    view: () => tierOffer(t, character()),
    accept: () => actor.edit(characteristicEdits(tierChanges(character()).map(({ key, to }) => [key, to]))),
  };
}

/** 5th edition has no field for a CV, so there the difference is bought as a power. */
function cvPower({ key, from, to }: CvChange): Item.CreateData {
  return {
    name: `${signed(from - to)} ${t(`field.characteristics.${key}`)}`,
    type: "power",
    img: systemPath("assets/icons/levels.svg"),
    system: { kind: "characteristic", values: { characteristic: key, levels: from - to }, active: true },
  };
}

function offerCvs(actor: Actor.Implementation, edition: number, changes: readonly CvChange[]): Offer {
  return {
    field: "system.edition",
    view: () => editionOffer(t, edition, changes),
    accept: () =>
      storesCombatValues(edition)
        ? actor.edit(characteristicEdits(changes.map(({ key, from }) => [key, from])))
        : actor.createEmbeddedDocuments("Item", changes.map(cvPower)),
  };
}

/** The edits with whatever must be saved along with them, and what to offer once they are. */
export function withConsequences(actor: Actor.Implementation, edits: Answers): { edits: Answers; offer?: Offer } {
  if ("system.tier" in edits) return { edits, offer: offerTier(actor) };
  if (!("system.edition" in edits)) return { edits };
  const { source } = read.actor(actor);
  const edition = Number(edits["system.edition"]);
  return {
    edits: { ...characteristicEdits(Object.entries(blanksToFill(source, edition))), ...edits },
    offer: offerCvs(actor, edition, cvChanges(source, edition)),
  };
}
