/** A fight's news, set as the front page of a newspaper. */
import { grouped } from "../../rules/core/lists";
import { FIRST_TICK, segmentOf, turnOf } from "../../rules/core/speed-chart";
import type { Card } from "../../rules/record/card";
import { FALLEN, type FrontPage, isNews, isScenery } from "../../rules/record/front-page";
import { powerName } from "../card/secondary";
import { counted, namesText, type Translate } from "../text";
import { type Casualty, isAttackersOwn, type News, newsOf, type Reader } from "./news";

interface HitView {
  /** Blank where there is no picture. */
  attackerImg: string;
  targetImg: string;
  caption: string;
  stun: number;
  body: number;
}

interface ColumnView {
  heading: string;
  entries: { label: string; text: string }[];
}

interface FrontPageView {
  dateline: string;
  headline: string;
  hit: HitView | null;
  columns: ColumnView[];
}

/** The gravest thing that the reader knows of leads. */
function headlineOf(t: Translate, { fallen, bystanders, broken, biggestHit }: News): string {
  const heroes = fallen.filter(({ isHero }) => isHero);
  const [first] = fallen;
  if (heroes.length > 0 && heroes.length < fallen.length) return t("frontPage.headline.costly");
  if (heroes.length > 1) return t("frontPage.headline.heroesFall");
  if (first?.isHero) return t("frontPage.headline.falls", { name: first.name });
  if (bystanders.length > 0) return counted(t, "frontPage.headline.crossfire", bystanders.length);
  if (fallen.length > 1) {
    const byHeroes = fallen.every(({ felledBy }) => felledBy !== null);
    return t(byHeroes ? "frontPage.headline.rout" : "frontPage.headline.manyFall", { count: fallen.length });
  }
  if (first?.felledBy) return t("frontPage.headline.fells", { hero: first.felledBy, name: first.name });
  if (first) return t("frontPage.headline.falls", { name: first.name });
  if (broken.length > 0) return t("frontPage.headline.wreckage");
  return t(biggestHit ? "frontPage.headline.blows" : "frontPage.headline.nothing");
}

function hitView(t: Translate, { card, row, stun, body }: NonNullable<News["biggestHit"]>, reader: Reader): HitView {
  const { result } = card;
  const target = reader.identify(row.figure);
  const numbers = { targetImg: target.img, stun, body };
  if (!isAttackersOwn(row)) {
    const cause = t(`card.role.${row.role}`, { power: powerName(t, result, row, reader) });
    return { ...numbers, attackerImg: "", caption: t("frontPage.hitBy", { name: target.name, cause }) };
  }
  const { attacker: figure, name: power } = result.attacks[row.attack] ?? result.attacks[0];
  if (isScenery(figure)) {
    return { ...numbers, attackerImg: "", caption: t("frontPage.hitBy", { name: target.name, cause: power }) };
  }
  const attacker = reader.identify(figure);
  // A card keeps its power's name back whenever its first attacker is unseen.
  const keptBack = attacker.concealed || reader.identify(result.attacks[0].attacker).concealed;
  const values = { attacker: attacker.name, name: target.name, power };
  const caption = t(keptBack ? "frontPage.hits" : "frontPage.hitsWith", values);
  return { ...numbers, attackerImg: attacker.img, caption };
}

/** "Brick wall ×2" */
function tallied(t: Translate, names: readonly string[]): string[] {
  return grouped(names, (name) => name).map(({ 0: name = "", length: count }) =>
    count > 1 ? t("frontPage.times", { name, count }) : name,
  );
}

function byFate(t: Translate, casualties: readonly Casualty[]): ColumnView["entries"] {
  return ([...FALLEN, "hurt", "hit"] as const).flatMap((fate) => {
    const names = casualties.filter((each) => each.fate === fate).map(({ name }) => name);
    const label = t(fate === "hurt" || fate === "hit" ? `frontPage.fate.${fate}` : `status.${fate}`);
    return names.length > 0 ? [{ label, text: namesText(t, tallied(t, names)) }] : [];
  });
}

/** `cards` are those of the fight that the reader may read. */
export function frontPageView(t: Translate, page: FrontPage, cards: readonly Card[], reader: Reader): FrontPageView {
  const news = newsOf(t, page, cards, reader);
  const columns = [
    { heading: t("frontPage.fallen"), entries: byFate(t, news.fallen) },
    { heading: t("frontPage.bystanders"), entries: byFate(t, news.bystanders) },
    { heading: t("frontPage.broken"), entries: tallied(t, news.broken).map((text) => ({ label: "", text })) },
  ];
  return {
    dateline: counted(t, "frontPage.seconds", Math.max(1, page.tick - FIRST_TICK + 1)),
    headline: headlineOf(t, news),
    hit: news.biggestHit && hitView(t, news.biggestHit, reader),
    columns: columns.filter(({ entries }) => entries.length > 0),
  };
}

/** Tells the GM how much of the fight the page would cover, since the chat may no longer hold all of it. */
export function coverageText(t: Translate, cards: readonly Card[]): string {
  const told = cards.filter(isNews);
  const tick = told[0]?.result.moment?.tick;
  if (tick === undefined) return t("frontPage.offer.noCards");
  const howMany = counted(t, "frontPage.offer.cards", told.length);
  return t("frontPage.offer.covers", { cards: howMany, turn: turnOf(tick), segment: segmentOf(tick) });
}
