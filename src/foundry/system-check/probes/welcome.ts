/** What laying out the bank raid, and giving heroes vision, ask of Foundry. */
import RAID from "../../../../assets/bank-raid.json";
import { systemPath } from "../../../world/system";
import { mapOf } from "../../core/compat";
import { actorData, sceneData } from "../../data/raid";
import type { Probes } from "../fixtures";
import { expectSame, present } from "../probe";

export const WELCOME: Probes = {
  async "Actors#fromCompendium, prototypeToken.sight"(fixtures) {
    const imported = await actorData(present("a hero", RAID.actors[0]));
    const hero = await fixtures.make("Actor.create", (data, options) =>
      Actor.implementation.create({ ...imported, ...data }, options),
    );
    present("its items", hero.items.size > 0);
    expectSame("sight.enabled (see Prototype Token Overrides)", hero.prototypeToken.sight.enabled, true);
  },

  async "Actor#ownership, game.paused"(fixtures) {
    const actor = await fixtures.actor();
    const { LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    await actor.update({ ownership: { [game.user.id]: LIMITED } });
    expectSame("ownership", actor.ownership[game.user.id], LIMITED);
    expectSame("paused and togglePause", [typeof game.paused, typeof game.togglePause], ["boolean", "function"]);
  },

  async "Scene.create with a map, walls, lights and tokens"(fixtures) {
    const actor = await fixtures.actor();
    const bank = await sceneData(() => actor);
    const scene = await fixtures.make("Scene.create", (data, options) =>
      Scene.implementation.create({ ...bank, ...data, active: false, navigation: false }, options),
    );
    expectSame("the map", mapOf(scene), systemPath(RAID.map));
    expectSame("sceneX, sceneY", [scene.dimensions.sceneX, scene.dimensions.sceneY], [0, 0]);
    expectSame("walls", scene.walls.size, RAID.scene.walls.length);
    expectSame("lights", scene.lights.size, RAID.scene.lights.length);
    expectSame("tokens", scene.tokens.size, RAID.figures.length);

    const { _id, row, column } = present("a figure", RAID.figures[0]);
    const token = present("its token", scene.tokens.get(_id));
    const { i, j } = scene.grid.getOffset(token.getCenterPoint());
    expectSame("its hex", [i, j], [row, column]);
    expectSame("sight.enabled", token.sight.enabled, true);

    const combatants = [{ tokenId: token.id, sceneId: scene.id, actorId: actor.id }];
    const combat = await fixtures.make("Combat.create", (data, options) =>
      Combat.implementation.create({ _id: data._id, scene: scene.id, active: false, combatants }, options),
    );
    expectSame("Combatant#token", combat.combatants.contents[0]?.token?.id, token.id);
  },
};
