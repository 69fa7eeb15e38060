/** A sheet shows what depends on the clock, the settings and other documents, which Foundry does not redraw it for. */
import { notifyingErrors } from "../core/notifications";

export const openSheets = new Set<{ render(): Promise<unknown> }>();

export function redrawSheets(): void {
  for (const sheet of openSheets) void notifyingErrors(() => sheet.render());
}
