/** The Teamwork roll of a coordinated attack, and the STUN that it adds up with the others'. */
import { joinedAttacks } from "../attack/teamwork";
import { addUp } from "../core/total";
import { succeeds } from "../dice/success";
import { newLastingEffectId, note, rollShared, type WorkingRow } from "./outcome";

/** For a row whose damage is known. */
export function coordinate(row: WorkingRow): void {
  const { plan, targetPlan, result } = row;
  const { situation, choices } = plan;
  const { teamwork } = situation.attacker;
  if (!choices.coordinated || !teamwork || !situation.time || row.role !== "target") return;

  const roll = addUp(rollShared(row, "teamwork", 3));
  const made = succeeds(roll, teamwork.needs);
  note(row, made ? "coordinated" : "notCoordinated", { roll, needs: teamwork.needs });
  if (!made) return;

  const stun = result.hardest;
  const id = `${newLastingEffectId(row)}:together`;
  result.lastingEffects.push({ kind: "coordinated", id, dex: teamwork.dex, stun, until: situation.time.now + 1 });
  result.earlierStun = stun > 0 ? addUp(joinedAttacks(situation, choices, targetPlan.target)) : 0;
  result.hardest += result.earlierStun;
  if (result.earlierStun > 0) note(row, "stunTogether", { stun: result.hardest });
}
