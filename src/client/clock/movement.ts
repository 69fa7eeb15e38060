import { mayActNow } from "../../rules/character/character";
import { dragRestriction, bandLeft, fullMove, moveBand } from "../../rules/character/movement";
import { isPinned } from "../../rules/character/character";
import { lastingEffectsOf } from "../../rules/state/lasting-effects";
import { distanceText } from "../../views/text";
import { characterOf, characterWith } from "../../world/character";
import type { ReadonlyToken, World } from "../../world/documents";
import { metresMoved } from "../../world/measure";

/** Why a player may not make a move of these costs, or null if their Phase allows it. The GM overrules by making the move. */
export function moveRefusal(world: World, { actor, scene }: ReadonlyToken, costs: readonly unknown[]): string | null {
  const { t } = world;
  if (world.user.isGM || !actor) return null;
  const character = characterOf(world, actor);
  const [anchor] = lastingEffectsOf(character.lastingEffects, "holding").flatMap(({ other, remote }) => {
    const held = remote ? null : world.actor(other);
    return (held && dragRestriction(character, characterWith(world, held))) ?? [];
  });
  if (anchor) return t(`error.${anchor}`);
  if (isPinned(character)) return t("actionRestriction.pinned");
  if (!character.phaseState || !mayActNow(character)) return null;

  const metres = character.phaseState.metresMoved + metresMoved(scene, costs);
  if (bandLeft(character, metres) !== "beyond") return null;
  const { edition, house } = character.ruleset;
  const noncombat = moveBand(character, metres) === "beyond" && house.noncombat;
  return t(noncombat ? "error.tooFar" : "error.noTimeToMove", { move: distanceText(t, fullMove(character), edition) });
}
