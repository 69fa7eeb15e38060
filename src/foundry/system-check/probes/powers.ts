/** Current values, the fields of format 1, and the writes that swap and place actors. */
import type { Write } from "../../../world/writes";
import { centreOf } from "../../../world/measure";
import { temporaryId } from "../../core/temporary";
import { characterData, tokenAt } from "../../data/documents";
import { read } from "../../readers/world";
import { write } from "../../writes/writer";
import { type Probes, SPACE } from "../fixtures";
import { eventually, expectSame, present } from "../probe";

const GROWTH = {
  name: "Growth",
  type: "power",
  system: { kind: "growth", values: { levels: 3 }, active: true },
} as const;

export const POWERS: Probes = {
  async "Actor#prepareDerivedData, getRollData; a token's scale"(fixtures) {
    const { linked, unlinked } = await fixtures.pair();
    for (const { actor, token } of [linked, unlinked]) {
      const item = present("item", (await actor.createEmbeddedDocuments("Item", [structuredClone(GROWTH)]))[0]);
      expectSame("@str", actor.getRollData().str, 25);
      await eventually("texture.scaleX", () => token.toObject().texture.scaleX === 2);
      expectSame(
        "stun and statuses",
        [characterData(actor).stun, [...actor.statuses]],
        [{ value: 203, max: 203 }, ["growth"]],
      );
      await item.delete();
      await eventually("texture.scaleX, given back", () => token.toObject().texture.scaleX === 1);
    }
  },

  async "Item.createDocuments, updateDocuments"(fixtures) {
    const actor = await fixtures.actor();
    const old: object = { name: "item", type: "attack", system: { charges: 4 } };
    const item = present("item", (await actor.createEmbeddedDocuments("Item", [old as Item.CreateData]))[0]);
    const charges = () => characterData(actor).current.powers[item.id]?.charges;
    expectSame("charges", charges(), 4);
    await item.update({ "system.charges": 6 } as Item.UpdateData);
    expectSame("charges, updated", charges(), 6);
  },

  async "A token's actorId; placing a copy of an actor"(fixtures) {
    const { scene, linked } = await fixtures.pair();
    const combat = await fixtures.combat(scene, [linked]);
    const id = temporaryId();
    const copy = `Actor.${id}`;
    const beside = linked.token.uuid;
    const placed = `${scene.uuid}.Token.${id}`;
    const { x, y } = centreOf(read.token(linked.token));
    const centre = { x: x + SPACE, y };
    const duplicate = { name: id, looksAlike: true };
    const writes: Write[] = [
      { kind: "copyActor", actor: linked.actor.uuid, id, name: id, without: "", system: {} },
      { kind: "placeToken", id, actor: copy, beside, centre, side: "neutral", duplicate },
      { kind: "joinCombat", combat: combat.id ?? "", id, token: placed, hidden: true },
    ];
    for (const each of writes) await write(each);
    const at = centreOf(read.token(present("the new token", tokenAt(placed))));
    expectSame("pixels off", Math.floor(Math.hypot(at.x - centre.x, at.y - centre.y) / 2), 0);
    expectSame("its Combatant's actor", combat.combatants.get(id)?.actor?.uuid, copy);

    await write({ kind: "deleteToken", token: placed });
    await write({ kind: "swapActor", token: beside, actor: copy });
    const actors = [linked.token.actor, ...combat.combatants.map(({ actor }) => actor)].map((actor) => actor?.uuid);
    expectSame("the actor of the token and its Combatant", actors, [copy, copy]);
  },
};
