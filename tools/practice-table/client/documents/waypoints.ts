/** The checking of what `TokenDocument#move` is given. */
import { type Data, record, text } from "../../shared/data";
import { isV14 } from "../core/session";
import { violation } from "../core/strict";
import { stopAt } from "./movement";
import { movementActions } from "./movement-actions";
import type { Scene, Stop, TokenDocument } from "./shapes";

const KEYS = ["x", "y", "elevation", "action"];

/** A missing coordinate is that of the waypoint before. */
export function readWaypoints(figure: TokenDocument, given: Data | Data[]): Stop[] {
  let last: Stop = stopAt(figure, figure.$corner);
  return [given].flat().map((entry) => {
    const waypoint = record(entry);
    const stranger = Object.keys(waypoint).find((key) => !KEYS.includes(key) && !(isV14() && key === "level"));
    if (stranger) throw violation(`The table does not model a waypoint's "${stranger}".`);
    const action = text(waypoint.action ?? (isV14() ? "" : figure.movementAction));
    if (!(action in movementActions)) throw violation(`A waypoint needs a valid action, not "${action}".`);
    const number = (key: "x" | "y" | "elevation"): number => {
      const value = waypoint[key] ?? last[key];
      if (typeof value === "number" && Number.isFinite(value)) return value;
      throw violation(`A waypoint's ${key} must be a finite number.`);
    };
    const level = text(waypoint.level) || last.level;
    if (level !== last.level && !(figure.parent as Scene).$levels.some(({ id }) => id === level))
      throw violation(`A waypoint needs a valid level, not "${String(level)}".`);
    const corner = { x: Math.round(number("x")), y: Math.round(number("y")) };
    return (last = { ...corner, elevation: number("elevation"), action, ...(level && { level }) });
  });
}
