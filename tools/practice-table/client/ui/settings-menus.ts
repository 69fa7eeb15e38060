import { button, h } from "../core/html";
import { i18n } from "../core/i18n";
import { reported } from "../core/operations";
import { menus, type SettingsMenu } from "../core/settings";
import { currentUser } from "../documents/registry";

/** As in Foundry, each click makes a new window. */
function menuRow({ name, label, hint, type: Menu }: SettingsMenu): HTMLElement {
  const open = (): void => {
    reported(new Menu().render(true));
  };
  return h(
    "div",
    { class: "pt-setting", role: "group", "aria-label": i18n.localize(name) },
    button(i18n.localize(label), open),
    hint && h("p", {}, i18n.localize(hint)),
  );
}

export function menuRows(): HTMLElement[] {
  return [...menus.values()].filter(({ restricted }) => !restricted || currentUser().isGM).map(menuRow);
}
