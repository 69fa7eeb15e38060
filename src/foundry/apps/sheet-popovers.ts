/** A CV's sum unfolds over the page, so it folds again as soon as the user turns to anything else. */
export function bindPopovers(sheet: HTMLElement): void {
  const foldOthers = ({ target }: Event): void => {
    for (const fold of sheet.querySelectorAll<HTMLDetailsElement>(".s12-value[open]")) {
      fold.open = fold.contains(target as Node);
    }
  };
  sheet.addEventListener("pointerdown", foldOthers);
  sheet.addEventListener("focusin", foldOthers);
}
