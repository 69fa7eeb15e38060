/** What the referee does unasked, when the world changes. */
import { passWorldTime } from "../../referee/downtime";
import { endFight } from "../../referee/end-fight";
import { tidyGrips, tidyShownGrips } from "../../referee/grips";
import { bringAlong } from "../../referee/move";
import type { Decision } from "../../world/writes";
import { actorAt, characterData, isCharacter } from "../data/documents";
import { read, world } from "../readers/world";
import { isOutOfStep, repairTurn } from "../writes/fight";
import { onRosterChange } from "../writes/turn-order";
import { carryOut } from "../writes/writer";
import { asReferee } from "./election";

/** A decision reads nothing until it is carried out, so it may wait in the queue. */
function whenReferee(decision: Decision): void {
  asReferee(() => carryOut(decision));
}

function watchTheClock(): void {
  Hooks.on("updateWorldTime", (now, delta) => {
    if (delta > 0) whenReferee(passWorldTime(world, now, delta));
  });
  Hooks.on("deleteCombat", (combat) => {
    if (combat.started) whenReferee(endFight(world, read.combat(combat)));
  });
  const repair = (combat: Combat.Implementation): void => {
    if (isOutOfStep(combat)) asReferee(() => repairTurn(combat));
  };
  Hooks.on("updateCombat", repair);
  onRosterChange(repair);
}

function tidyActor(actor: Actor.Implementation | null): void {
  const hasLastingEffects = actor !== null && isCharacter(actor) && characterData(actor).lastingEffects.length > 0;
  if (hasLastingEffects) whenReferee(tidyGrips(world, read.actor(actor)));
}

function tidyScenes(...scenes: (Scene.Implementation | null | undefined)[]): void {
  const existing = [...new Set(scenes)].flatMap((scene) => (scene ? [read.scene(scene)] : []));
  whenReferee(tidyShownGrips(world, existing));
}

function watchGrips(): void {
  Hooks.on("updateActor", (actor, changes) => {
    tidyActor(actor);
    if (foundry.utils.getProperty(changes, "system.lastingEffects") === undefined) return;
    if (actor.token) tidyScenes(actor.token.parent);
    else tidyScenes(...game.scenes.filter(({ tokens }) => tokens.some(({ actorId }) => actorId === actor.id)));
  });
  Hooks.on("createActiveEffect", ({ parent }) => {
    tidyActor(actorAt(parent?.uuid ?? ""));
  });
  Hooks.on("deleteToken", ({ parent }) => {
    tidyScenes(parent);
  });
  Hooks.on("deleteActor", () => {
    tidyScenes(game.scenes.find(({ active }) => active));
  });
  Hooks.on("updateToken", (token, changes) => {
    const moved = ["x", "y", "elevation", "level"].some((key) => key in changes);
    if (moved && token.actor?.statuses.has("holding")) whenReferee(bringAlong(world, read.token(token)));
  });
}

export function registerWatches(): void {
  watchTheClock();
  watchGrips();
}
