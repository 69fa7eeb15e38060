/** A whole attack and a whole Turn, through the code that play goes through. */
import { replay } from "../../../rules/card/card";
import { BLANK_DRAFT } from "../../../views/attack/draft";
import { aim } from "../../actions/aim";
import { postAttack } from "../../actions/attack";
import { command } from "../../actions/deeds";
import { ReportData } from "../../data/messages";
import { stateOf } from "../../read/character";
import { cardOf } from "../../read/documents";
import { fightOf } from "../../read/footing";
import { askReferee } from "../../referee/socket";
import { expectSame, present } from "../probe";
import type { Figure, Probes } from "../stage";

/** Only an 18 misses, so all of these miss once in ten million checks. */
const SHOTS = 3;

async function landHit(attacker: Figure, target: Figure) {
  const item = attacker.actor.items.contents[0]?.id ?? "";
  const cast = { attacker: attacker.token.uuid, item, using: "", targets: [target.token.uuid], spot: null };
  for (let shot = 0; shot < SHOTS; shot++) {
    const message = await postAttack(aim(cast, BLANK_DRAFT, [item]).declared);
    const result = replay(present("the stored card", cardOf(message))).rows[0]?.result;
    if (result?.hit) return { message, result };
  }
  return null;
}

function vitalsOf({ actor }: Figure) {
  const { pools, statuses } = stateOf(actor);
  return { ...pools, statuses };
}

export const FIGHT: Probes = {
  async "Combat: combatant, current, _sortCombatants, _preUpdate"(stage) {
    for (const method of ["_manageTurnEvents", "_updateTurnMarkers"]) present(method, method in Combat.prototype);
    const { scene, linked, unlinked } = await stage.pair();
    await unlinked.actor.update({ system: { characteristics: { dex: 30 } } });
    const combat = await stage.combat(scene, [linked, unlinked]);
    const [first, second] = [unlinked.token.id, linked.token.id];
    expectSame(
      "turns",
      combat.turns.map(({ tokenId }) => tokenId),
      [first, second],
    );
    await command(combat, "next");
    await command(combat, "next");
    await combat.update({ round: 9, turn: 0 });
    expectSame("round, turn and combatant", [combat.round, combat.turn, combat.combatant?.tokenId], [1, 1, second]);
    expectSame("previous and current", [combat.previous?.tokenId, combat.current.tokenId], [first, second]);
  },

  async "An attack: roll, card, apply, undo"(stage) {
    const { linked, unlinked } = await stage.pair();
    const [own, theirs] = [vitalsOf(linked), vitalsOf(unlinked)];
    const { message, result } = present("a hit", await landHit(linked, unlinked));
    const about = () => ({ card: message.id ?? "", revision: cardOf(message)?.revision ?? 0 });
    expectSame("whisper", message.whisper, [game.user.id]);
    await askReferee({ kind: "apply", ...about(), parts: "all" });
    expectSame("STUN lost", theirs.stun - vitalsOf(unlinked).stun, result.stun);
    present("END spent", vitalsOf(linked).end < own.end);
    present("the drawn card", (await message.renderHTML()).querySelector(".s12-card .s12-row"));
    await askReferee({ kind: "undo", ...about() });
    expectSame("after undo", [vitalsOf(linked), vitalsOf(unlinked)], [own, theirs]);
  },

  async "A Turn: Phases, recovery, stepping back"(stage) {
    const { scene, linked, unlinked } = await stage.pair();
    await unlinked.actor.update({ system: { stun: { value: 100 } } });
    const combat = await stage.combat(scene, [linked, unlinked]);
    await command(combat, "next");
    expectSame("combatant", [combat.combatant?.id], fightOf(combat).clock.up?.ids);
    // The first Turn is only its Segment 12.
    for (const turn of [2, 3]) {
      await command(combat, "nextTurn");
      expectSame("round and STUN", [combat.round, vitalsOf(unlinked).stun], [turn, 90 + 10 * turn]);
    }
    const report = game.messages.find(({ system }) => system instanceof ReportData && system.combat === combat.id);
    present("the drawn report", (await report?.renderHTML())?.querySelector(".s12-card"));
    await command(combat, "back");
    expectSame("round and STUN, a step back", [combat.round, vitalsOf(unlinked).stun], [2, 110]);
  },
};
