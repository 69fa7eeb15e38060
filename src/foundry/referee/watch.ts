/** What the referee does unasked, when the world changes. */
import { actorAt, characterData, isCharacter } from "../read/documents";
import { onRosterChange } from "../turn-order";
import { closeFight } from "./close";
import { passWorldTime } from "./downtime";
import { asReferee } from "./duty";
import { tidyGrips, tidyShownGrips } from "./grips";
import { bringAlong } from "./shove";
import { isOutOfStep, repairTurn } from "./steps";

function watchTheClock(): void {
  Hooks.on("updateWorldTime", (now, delta) => {
    if (delta > 0) asReferee(() => passWorldTime(now, delta));
  });
  Hooks.on("deleteCombat", (combat) => {
    if (combat.started) asReferee(() => closeFight(combat));
  });
  const repair = (combat: Combat.Implementation): void => {
    if (isOutOfStep(combat)) asReferee(() => repairTurn(combat));
  };
  Hooks.on("updateCombat", repair);
  onRosterChange(repair);
}

function watchGrips(): void {
  const tidy = (actor: Actor.Implementation | null): void => {
    if (actor && isCharacter(actor) && characterData(actor).marks.length > 0) asReferee(() => tidyGrips(actor));
  };
  const tidyScenes = (...scenes: (Scene.Implementation | null | undefined)[]): void => {
    asReferee(() => tidyShownGrips([...new Set(scenes)].filter((scene) => scene !== null && scene !== undefined)));
  };
  Hooks.on("updateActor", (actor, changes) => {
    tidy(actor);
    if (foundry.utils.getProperty(changes, "system.marks") === undefined) return;
    tidyScenes(
      actor.token?.parent,
      ...game.scenes.filter((scene) => !actor.token && scene.tokens.some(({ actorId }) => actorId === actor.id)),
    );
  });
  Hooks.on("createActiveEffect", ({ parent }) => {
    tidy(actorAt(parent?.uuid ?? ""));
  });
  Hooks.on("deleteToken", ({ parent }) => {
    tidyScenes(parent);
  });
  Hooks.on("deleteActor", () => {
    tidyScenes(game.scenes.find(({ active }) => active));
  });
  Hooks.on("updateToken", (token, changes) => {
    if (["x", "y", "elevation", "level"].some((key) => key in changes) && token.actor?.statuses.has("holding"))
      asReferee(() => bringAlong(token));
  });
}

export function registerWatches(): void {
  watchTheClock();
  watchGrips();
}
