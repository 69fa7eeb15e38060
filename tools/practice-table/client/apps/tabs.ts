import type { Data } from "../../shared/data";
import { violation } from "../core/strict";

export interface TabGroup {
  tabs: { id: string; label?: string; icon?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export function prepareTabs({ tabs, labelPrefix }: TabGroup, group: string, current: string | undefined): Data {
  const prepared = tabs.map((tab): [string, Data] => {
    const active = tab.id === current;
    const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
    return [tab.id, { ...tab, group, active, label, cssClass: active ? "active" : "" }];
  });
  return Object.fromEntries(prepared);
}

/** Foundry looks for the link inside an element of class `tabs`, and for panes of class `tab`. */
export function activateTab(root: HTMLElement, tab: string, group: string): void {
  const inGroup = `[data-group="${CSS.escape(group)}"]`;
  if (!root.querySelector(`.tabs ${inGroup}[data-tab="${CSS.escape(tab)}"]`)) {
    throw violation(`No link inside ".tabs" has data-group="${group}" and data-tab="${tab}".`);
  }
  for (const element of root.querySelectorAll<HTMLElement>(`.tabs ${inGroup}, .tab${inGroup}`)) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
}
