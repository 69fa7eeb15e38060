import { type Side, SIDES } from "../../rules/character/sides";
import { type Option, options, type Translate } from "../text";

/** A question of the import, as a row of radio buttons. */
export interface Choice {
  name: string;
  legend: string;
  options: Option[];
  /** It must be answered, and has not been. */
  unanswered: boolean;
}

/** `side` is null where those who are asked about are on different sides. */
export function sideChoice(t: Translate, side: Side | null): Choice {
  return {
    name: "side",
    legend: t("import.side.question"),
    options: options(SIDES, side ?? "", (each) => t(`import.side.${each}`)),
    unanswered: false,
  };
}
