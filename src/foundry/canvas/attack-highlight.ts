/** What the open attack dialog shows on the map. */
import { aimedSpaces, type AttackPreview } from "../../client/attack/preview";
import { COLOURS, highlight } from "./highlight";

/** What the map is known to show. Most choices leave it as it is. */
let onMap = "";

export function showAim(preview: AttackPreview): void {
  const { scene } = preview.declared[0].snapshot.attacker;
  const spaces = aimedSpaces(preview);
  const colour = preview.model.plan.choices.layout === "apart" ? COLOURS.red : COLOURS.blue;
  const picture = JSON.stringify([scene.id, spaces, colour]);
  if (picture !== onMap) highlight("spread", scene, spaces, colour);
  onMap = picture;
}

/** For when the canvas may have been redrawn. */
export function forgetAim(): void {
  onMap = "";
}

export function clearAim(): void {
  forgetAim();
  highlight("spread", null, []);
}
