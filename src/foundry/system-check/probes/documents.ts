/** Actors, items, statuses and messages: that what is written is what is read back. */
import { SCHEMA_VERSION } from "../../../rules/core/migrations";
import { effectAdding } from "../../core/compat";
import { temporaryId } from "../../core/temporary";
import { listedEffects } from "../../data/active-effects";
import { actorAt, characterData, isAttack, tokenAt } from "../../data/documents";
import { setStatuses } from "../../data/statuses";
import { read } from "../../readers/world";
import { rollD6, rollsOf } from "../../writes/dice";
import type { Probes } from "../fixtures";
import { expectSame, present } from "../probe";

export const DOCUMENTS: Probes = {
  async "Actor#_preCreate"(fixtures) {
    const actor = await fixtures.actor({});
    expectSame("starting attacks", actor.items.filter(isAttack).length, 1);
    expectSame("actorLink", actor.prototypeToken.actorLink, true);
  },

  async "TypeDataModel, Actor#modifyTokenAttribute"(fixtures) {
    const actor = await fixtures.actor();
    expectSame("stun", characterData(actor).stun, { value: 200, max: 200 });
    await actor.modifyTokenAttribute("stun", -5);
    expectSame("stun.value", characterData(actor).stun.value, -5);
  },

  async "preUpdateActor edits its changes"(fixtures) {
    const actor = await fixtures.actor();
    await actor.update({ system: { lastingEffects: [{ kind: "ofALaterRelease" }] } });
    await actor.update({ system: { lastingEffects: [] } });
    expectSame("lastingEffects", characterData(actor).toObject().lastingEffects, [{ kind: "ofALaterRelease" }]);
  },

  async "Embedded Items"(fixtures) {
    const { actor } = (await fixtures.pair()).unlinked;
    const _id = temporaryId();
    await actor.createEmbeddedDocuments("Item", [{ _id, name: _id, type: "defense" }], { keepId: true });
    await actor.updateEmbeddedDocuments("Item", [{ _id, name: "updated" }]);
    expectSame("name", actor.items.get(_id)?.name, "updated");
    await actor.deleteEmbeddedDocuments("Item", [_id]);
    expectSame("items.has", actor.items.has(_id), false);
  },

  async "Unlinked actors, fromUuidSync"(fixtures) {
    const { token, actor } = (await fixtures.pair()).unlinked;
    await actor.update({ system: { stun: { value: 7 } } });
    const base = present("base actor", game.actors.get(token.actorId ?? ""));
    expectSame(
      "STUN of token and base",
      [actor, base].map((each) => characterData(each).stun.value),
      [7, 200],
    );
    present("token by UUID", tokenAt(token.uuid) === token);
    present("actor by UUID", actorAt(actor.uuid) === token.actor);
    await token.delete();
    expectSame("deleted and blank UUIDs", [token.uuid, actor.uuid, ""].map(actorAt), [null, null, null]);
  },

  async "TokenDocument#_source.delta"(fixtures) {
    const { token, actor } = (await fixtures.pair()).unlinked;
    expectSame("fresh", read.token(token).hasOwnState, false);
    await actor.update({ system: { stun: { value: 7 } } });
    expectSame("hurt", read.token(token).hasOwnState, true);
  },

  async "TokenDocument#_initializeSource"(fixtures) {
    const { scene, unlinked } = await fixtures.pair();
    const delta = { system: { schemaVersion: 0 } };
    const token = new TokenDocument.implementation({ actorId: unlinked.token.actorId, delta }, { parent: scene });
    const format: unknown = foundry.utils.getProperty(token, "_source.delta.system.schemaVersion");
    expectSame("the delta's format", format, SCHEMA_VERSION);
  },

  async "ActiveEffect.fromStatusEffect"(fixtures) {
    const { linked, unlinked } = await fixtures.pair();
    for (const { actor } of [linked, unlinked]) {
      await setStatuses(actor, { on: ["dead", "prone"], off: [] });
      expectSame("statuses", [...actor.statuses].sort(), ["dead", "prone"]);
      await setStatuses(actor, { on: ["prone"], off: ["dead"] });
      expectSame("statuses", [[...actor.statuses], actor.effects.size], [["prone"], 1]);
    }
  },

  async "Actor#update, _preUpdate, _onUpdate"(fixtures) {
    const { linked, unlinked } = await fixtures.pair();
    for (const { actor } of [linked, unlinked]) {
      await actor.update({ system: { stun: { value: 0 } } });
      expectSame("statuses at 0 STUN", [[...actor.statuses], actor.effects.size], [["knockedOut"], 1]);
      await actor.update({ system: { stun: { value: 1 } } });
      expectSame("statuses at 1 STUN", [...actor.statuses], []);
    }
  },

  async "Actor#appliedEffects, ActiveEffect changes"(fixtures) {
    const { linked, unlinked } = await fixtures.pair();
    for (const { actor } of [linked, unlinked]) {
      const data = { name: "effect", ...effectAdding("system.characteristics.stun", 10) };
      const effect = present("effect", (await actor.createEmbeddedDocuments("ActiveEffect", [data]))[0]);
      expectSame("stun", characterData(actor).stun, { value: 200, max: 210 });
      expectSame("stored maximum", characterData(actor).toObject().characteristics.stun, 200);
      await effect.update({ disabled: true });
      expectSame("stun.max, disabled", characterData(actor).stun, { value: 200, max: 200 });
    }
  },

  async "Actor#allApplicableEffects, isSuppressed"(fixtures) {
    const actor = await fixtures.actor();
    const effects = [{ name: "effect", transfer: true, ...effectAdding("system.running", 2) }];
    const [item] = await actor.createEmbeddedDocuments("Item", [{ name: "item", type: "defense", effects }]);
    const sources = listedEffects(actor).map((effect) => effect.item);
    expectSame("sources and running", [sources, characterData(actor).running], [["item"], 14]);
    await present("item", item).update({ system: { active: false } });
    expectSame("running, switched off", characterData(actor).running, 12);
  },

  async "ChatMessage#rolls"() {
    const rolls = rollsOf([await rollD6(3)]);
    const message = new ChatMessage.implementation({ content: "", rolls });
    expectSame("total", message.rolls[0]?.total, present("the Roll", rolls[0]).total);
  },

  async "CONFIG.TextEditor.enrichers"() {
    const element = await new ChatMessage.implementation({ content: "<p>[[/hero 8d6]]</p>" }).renderHTML();
    present(".s12-roll-link", element.querySelector(".s12-roll-link"));
  },

  async "Macro.create"(fixtures) {
    const macro = await fixtures.make("Macro.create", (data, options) =>
      Macro.implementation.create({ ...data, type: "script", command: "void 0;" }, options),
    );
    expectSame("command", macro.command, "void 0;");
    expectSame("assignHotbarMacro", typeof game.user.assignHotbarMacro, "function");
  },
};
