/** Reads the options of an advantage or a limitation, such as an area's shape or the number of charges. */
import { adder, draft, type Owner } from "./draft";
import { type Shape, takeMetres } from "./sizes";
import { phrase, Words } from "./words";

/** `text` is the whole modifier without its value, and `detail` what follows its name. */
export type ModifierReader = (said: { text: string; detail: string; value: number | undefined }, owner: Owner) => Shape;

export function option(id: string | undefined, rest: Shape = {}): Shape {
  return { ...rest, attributes: { OPTIONID: id?.toUpperCase().replace(/[ -]/g, ""), ...rest.attributes } };
}

function firstNumber(text: string): string | undefined {
  return /\d{1,5}/.exec(text)?.[0];
}

export const withInput: ModifierReader = ({ detail }) => ({ attributes: { INPUT: detail } });
export const withTimes: ModifierReader = ({ text }) => ({ attributes: { LEVELS: firstNumber(text) ?? 1 } });
export const withNumber: ModifierReader = ({ text }) =>
  option(firstNumber(text), { attributes: { OPTION_ALIAS: firstNumber(text) } });

/** One that is not played has only a price, which is given here for a text that leaves it out. */
export function worth(value: number): ModifierReader {
  return () => ({ attributes: { BASECOST: value } });
}

export const SHAPES = "radius|cone|line|any(?: area)?|surface|hex";

export const area: ModifierReader = ({ text, value }, { edition }) => {
  const words = new Words(text);
  const named = words.take(phrase(SHAPES))?.[0]?.replace(/ area/i, "");
  const shape = named ?? (edition === 5 && value === 0.5 ? "hex" : "radius");
  const explodes = words.take(phrase("explosion|explosive")) !== null;
  const children = [
    ...(words.take(phrase("non selective")) ? [adder("NONSELECTIVETARGET", { BASECOST: -0.25 })] : []),
    ...(words.take(phrase("selective")) ? [adder("SELECTIVETARGET", { BASECOST: 0.25 })] : []),
    ...(words.take(phrase("accurate")) ? [adder("ACCURATE", { BASECOST: edition === 5 ? 0 : 0.25 })] : []),
    ...(words.take(phrase("damage shield")) ? [adder("DAMAGESHIELD", { BASECOST: 0.25 })] : []),
  ];
  if (edition === 5) return option(shape, { xmlid: explodes ? "EXPLOSION" : "AOE", children });
  const fading = explodes ? [adder("EXPLOSION", { BASECOST: -0.5 })] : [];
  const metres = takeMetres(words);
  const doubts: Shape["doubts"] = metres === undefined ? [["noAreaSize"]] : [];
  return option(shape, { attributes: { LEVELS: metres ?? 0 }, children: [...children, ...fading], doubts });
};

const TIME = /\b(\d{1,2} )?(turn|minute|hour|day|week)/i;

function timeOption(text: string): string | undefined {
  const [, count = "1", unit] = TIME.exec(text) ?? [];
  return unit && `${count.trim()}${unit}`;
}

export const charges: ModifierReader = ({ text }) => {
  const words = new Words(text);
  const clips = words.takeNumber(/(\d{1,3}) clips?(?: of)?/i);
  const count = words.takeNumber(/(\d{1,5})/) ?? (/^one\b/i.test(text) ? 1 : undefined);
  const children = [
    ...(clips ? [adder("CLIPS", { ALIAS: `${String(clips)} clips` })] : []),
    ...(/continuing|lasting|fuel/i.test(text) ? [adder("CONTINUING", { OPTIONID: timeOption(words.text) })] : []),
    ...(/recoverable/i.test(text) ? [adder("RECOVERABLE", { ALIAS: "Recoverable", BASECOST: 0.5 })] : []),
  ];
  return { attributes: { OPTION_ALIAS: count }, children };
};

export const focus: ModifierReader = ({ text, value }) => {
  const short = /\b[OI][AI]F\b/i.exec(text)?.[0];
  const spelled = /\b(in)?obvious,? (in)?accessible/i.exec(text);
  const type = short ?? (spelled ? `${spelled[1] ? "I" : "O"}${spelled[2] ? "I" : "A"}F` : undefined);
  const byValue = value === -0.25 ? "IIF" : value === -0.5 ? "OIF" : "OAF";
  return option(type ?? byValue, { doubts: type ? [] : [["takenAsFocus", { focus: byValue }]] });
};

export const requiresRoll: ModifierReader = ({ text }) => {
  const needs = /\b(\d{1,2}) ?-/.exec(text)?.[1];
  // As in "Requires A Magic Roll", or else "RSR (Magic)".
  const skill =
    /^requires? (?:an? )?(.{1,60}?) (?:skill )?roll/i.exec(text)?.[1] ??
    /[(:] ?([^()]{1,60}?)(?: roll)?\)?$/i.exec(text)?.[1];
  const children = /each phase|every phase/i.test(text) ? [adder("EVERYPHASE", { BASECOST: -0.5 })] : [];
  return option(needs ?? "SKILL", { attributes: { COMMENTS: needs ? undefined : skill }, children });
};

export const extraTime: ModifierReader = ({ text }) => {
  const short = /delayed phase|full phase|extra (?:segment|phase)/i.exec(text)?.[0];
  const children = /only to activate/i.test(text) ? [draft("MODIFIER", "ACTIVATEONLY")] : [];
  return option(short ?? timeOption(text) ?? "FULL", { children });
};

export const sideEffects: ModifierReader = ({ text, value }) => {
  const children = /automatically|always/i.test(text) ? [draft("MODIFIER", "ALWAYSOCCURS")] : [];
  const share = Math.abs(value ?? 0) / (children.length + 1);
  const severity =
    /minor|major|extreme/i.exec(text)?.[0] ?? (share >= 1 ? "extreme" : share >= 0.5 ? "major" : "minor");
  return option(severity, { children });
};

export const alternateDefense: ModifierReader = ({ detail }) => {
  const words = new Words(detail);
  const children = words.take(phrase("all or nothing|NND")) ? [adder("NND", { BASECOST: 0 })] : [];
  return { attributes: { INPUT: words.takeRest() }, children };
};

export const noNormalDefense: ModifierReader = ({ detail }) => ({
  attributes: { INPUT: detail.replace(/^(?:def(?:en[sc]e)?(?: is|:)|vs\.?) ?/i, "") },
});

/** Where the words do not say how far, a value of +¼ or no detail at all means half. */
export const reducedEnd: ModifierReader = ({ detail, text, value }) => {
  if (/½|half/i.test(text)) return option("HALF");
  if (/\b(?:0|zero|no)\b/i.test(text)) return option("ZERO");
  return option(value === 0.25 || (!detail && !value) ? "HALF" : "ZERO");
};

export const concentration: ModifierReader = ({ text, value }) => {
  const isZero = /\b(?:0|zero) DCV/i.test(text) || (!/½|half/i.test(text) && value === -0.5);
  return option(isZero ? "ZERO" : "HALF");
};
