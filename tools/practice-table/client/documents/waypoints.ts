/** The checking of what `TokenDocument#move` is given. */
import { type Data, record, text } from "../../shared/data";
import { isV14 } from "../core/session";
import { violation } from "../core/strict";
import type { Stop, TokenDocument } from "./shapes";

const ACTIONS = ["walk", "fly", "swim", "burrow", "crawl", "climb", "jump", "blink", "displace"];
const KEYS = ["x", "y", "elevation", "action"];

/** A missing coordinate is that of the waypoint before. */
export function readWaypoints(figure: TokenDocument, given: Data | Data[]): Stop[] {
  let last: Stop = { ...figure.$corner, elevation: figure.elevation, action: figure.movementAction };
  return [given].flat().map((entry) => {
    const waypoint = record(entry);
    const stranger = Object.keys(waypoint).find((key) => !KEYS.includes(key));
    if (stranger) throw violation(`The table does not model a waypoint's "${stranger}".`);
    const action = text(waypoint.action ?? (isV14() ? "" : figure.movementAction));
    if (!ACTIONS.includes(action)) throw violation(`A waypoint needs a valid action, not "${action}".`);
    const number = (key: "x" | "y" | "elevation"): number => {
      const value = waypoint[key] ?? last[key];
      if (typeof value === "number" && Number.isFinite(value)) return value;
      throw violation(`A waypoint's ${key} must be a finite number.`);
    };
    return (last = { x: Math.round(number("x")), y: Math.round(number("y")), elevation: number("elevation"), action });
  });
}
