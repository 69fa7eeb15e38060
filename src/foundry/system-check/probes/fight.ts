/** A whole attack and a whole Turn, through the code that play goes through. */
import { previewAttack } from "../../../client/attack/preview";
import { postAttack } from "../../../client/attack/roll";
import { commandClock } from "../../../client/clock/actions";
import { BLANK_DRAFT } from "../../../views/attack/draft";
import { cardOf } from "../../../world/cards";
import { stateOf } from "../../../world/character";
import { client } from "../../apps/client";
import { ReportData } from "../../data/messages";
import { read, world } from "../../readers/world";
import { askReferee } from "../../referee/socket";
import type { Probes, TestFigure } from "../fixtures";
import { expectSame, present } from "../probe";

/** Only an 18 misses, so all of these miss once in ten million checks. */
const SHOTS = 3;

async function landHit(attacker: TestFigure, target: TestFigure) {
  const item = attacker.actor.items.contents[0]?.id ?? "";
  const request = { attacker: attacker.token.uuid, item, using: "", targets: [target.token.uuid], spot: null };
  for (let shot = 0; shot < SHOTS; shot++) {
    const id = await postAttack(client, previewAttack(world, request, BLANK_DRAFT, [item]).declared);
    const message = present("the message", game.messages.get(id));
    const result = present("the stored card", cardOf(read.message(message))).result.rows[0];
    if (result?.hit) return { message, result };
  }
  return null;
}

function vitalsOf({ actor }: TestFigure) {
  const { pools, statuses } = stateOf(world, read.actor(actor));
  return { ...pools, statuses };
}

export const FIGHT: Probes = {
  async "Combat: combatant, current, _sortCombatants, _preUpdate"(fixtures) {
    for (const method of ["_manageTurnEvents", "_updateTurnMarkers"]) present(method, method in Combat.prototype);
    const { scene, linked, unlinked } = await fixtures.pair();
    await unlinked.actor.update({ system: { characteristics: { dex: 30 } } });
    const combat = await fixtures.combat(scene, [linked, unlinked]);
    const first = unlinked.token.id;
    const second = linked.token.id;
    expectSame(
      "turns",
      combat.turns.map(({ tokenId }) => tokenId),
      [first, second],
    );
    await commandClock(client, read.combat(combat), "next");
    await commandClock(client, read.combat(combat), "next");
    await combat.update({ round: 9, turn: 0 });
    expectSame("round, turn and combatant", [combat.round, combat.turn, combat.combatant?.tokenId], [1, 1, second]);
    expectSame("previous and current", [combat.previous?.tokenId, combat.current.tokenId], [first, second]);
  },

  async "An attack: roll, card, apply, undo"(fixtures) {
    const { linked, unlinked } = await fixtures.pair();
    const own = vitalsOf(linked);
    const theirs = vitalsOf(unlinked);
    const { message, result } = present("a hit", await landHit(linked, unlinked));
    const about = () => ({ card: message.id, revision: cardOf(read.message(message))?.revision ?? 0 });
    expectSame("whisper", message.whisper, [game.user.id]);
    await askReferee({ kind: "apply", ...about(), parts: "all" });
    expectSame("STUN lost", theirs.stun - vitalsOf(unlinked).stun, result.stun);
    present("END spent", vitalsOf(linked).end < own.end);
    present("the drawn card", (await message.renderHTML()).querySelector(".s12-card .s12-row"));
    await askReferee({ kind: "undo", ...about() });
    expectSame("after undo", [vitalsOf(linked), vitalsOf(unlinked)], [own, theirs]);
  },

  async "A Turn: Phases, recovery, stepping back"(fixtures) {
    const { scene, linked, unlinked } = await fixtures.pair();
    await unlinked.actor.update({ system: { stun: { value: 100 } } });
    const combat = await fixtures.combat(scene, [linked, unlinked]);
    await commandClock(client, read.combat(combat), "next");
    expectSame("combatant", [combat.combatant?.id], read.combat(combat).fight.clock.up?.ids);
    // The first Turn is only its Segment 12.
    for (const turn of [2, 3]) {
      await commandClock(client, read.combat(combat), "nextTurn");
      expectSame("round and STUN", [combat.round, vitalsOf(unlinked).stun], [turn, 90 + 10 * turn]);
    }
    const report = game.messages.find(({ system }) => system instanceof ReportData && system.combat === combat.id);
    present("the drawn report", (await report?.renderHTML())?.querySelector(".s12-card"));
    await commandClock(client, read.combat(combat), "back");
    expectSame("round and STUN, a step back", [combat.round, vitalsOf(unlinked).stun], [2, 110]);
    // The step that was taken back is a key that has been deleted.
    const { step, history } = read.combat(combat).fight;
    expectSame("the last step that is kept", history.at(-1)?.step, step - 2);
  },
};
