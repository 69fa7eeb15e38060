import { type Data, isData } from "../../shared/data";
import type { FormDataExtended } from "./form-data";
import type { Position, WindowOptions } from "./frame";

type Action = (this: object, event: MouseEvent, target: HTMLElement) => unknown;
type Submit = (this: object, event: Event, form: HTMLFormElement, data: FormDataExtended) => unknown;

export interface ApplicationOptions extends Data {
  id: string;
  uniqueId: string;
  tag: keyof HTMLElementTagNameMap;
  classes: string[];
  window: WindowOptions;
  position: Position;
  actions: Record<string, Action | undefined>;
  form: { handler?: Submit; submitOnChange?: boolean; closeOnSubmit?: boolean };
}

export interface RenderOptions extends Data {
  force?: boolean;
  parts?: string[];
  position?: Position;
  isFirstRender?: boolean;
}

/** Objects merge and arrays join. */
export function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const old = target[key];
    if (Array.isArray(old) && Array.isArray(value)) target[key] = [...new Set<unknown>([old, value].flat())];
    else target[key] = isData(value) ? mergeOptions(isData(old) ? old : {}, value) : value;
  }
  return target;
}
