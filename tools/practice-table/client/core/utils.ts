import { type Data, deepClone, expandObject, getProperty, isData, randomID, setProperty } from "../../shared/data";
import { escapeHTML } from "./html";
import { violation } from "./strict";

function merge(target: Data, other: Data, overwrite: boolean): Data {
  for (const [key, value] of Object.entries(other)) {
    const old = target[key];
    if (isData(old) && isData(value)) merge(old, value, overwrite);
    else if (overwrite || old === undefined) target[key] = value;
  }
  return target;
}

function mergeObject(original: Data, other: Data = {}, { inplace = true, overwrite = true, ...rest } = {}): Data {
  for (const option of Object.keys(rest)) throw violation(`The table does not model mergeObject's "${option}".`);
  return merge(inplace ? original : deepClone(original), expandObject(other), overwrite);
}

export const utils = { randomID, expandObject, getProperty, setProperty, mergeObject, deepClone, escapeHTML };
