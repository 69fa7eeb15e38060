/** Foundry would open a sheet over the middle of the map, where the tokens are that its attacks are dragged to. */

/** Clear of Foundry's scene controls. */
const BESIDE_CONTROLS = 110;
const EDGE = 8;
const TOP = 56;
/** How much is left free to the left of the screen's middle. */
const CLEARANCE = 72;

/** Beside the scene controls, or over them where the screen is too narrow to leave its middle free as well. */
export function sheetPlace(width: number): { left: number; top: number } {
  const room = Math.floor(window.innerWidth / 2) - CLEARANCE - width;
  return { left: Math.max(EDGE, Math.min(BESIDE_CONTROLS, room)), top: TOP };
}
