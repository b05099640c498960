// The strip above the map that shows what the runner has: charges, heading and items.

import { featureLook, tileSwatch } from "./board/look.js";
import { element, make } from "./dom.js";
import { gridOf, KINDS } from "./level.js";
import { changeTest } from "./signal.js";
import { level } from "./store/work.js";
import { ARROWS, describeFeature, nounOf } from "./words/describe.js";
import { t } from "./words/language.js";

const hasChanged = changeTest();

/** @param {import("./path.js").Moment} [moment] @param {string | null} [heading] */
export function showInventory(moment, heading) {
  const grid = gridOf(level());
  const items = [...(moment?.items.values() ?? [])];
  const charges = level().rules?.charges ?? 0;
  /** @type {{ text: string, feature?: string, color?: string | null }[]} */
  const entries = [];
  if (charges)
    entries.push({ text: t("charges-left", { left: charges - (moment?.spent ?? 0), charges }) });
  if (heading) entries.push({ text: t("heading", { arrow: ARROWS[heading] }) });

  /** Items without a colour are counted. @type {Map<string, number>} */
  const totals = new Map();
  for (const [{ feature, color }, cells] of grid.featured) {
    if (feature && color === null && featureLook(feature).used) {
      totals.set(feature, (totals.get(feature) ?? 0) + cells.length);
    }
  }
  for (const [feature, all] of totals) {
    const count = items.filter((item) => item.feature === feature).length;
    entries.push({ text: `${nounOf(feature)} ${count}/${all}`, feature });
  }
  for (const item of items.filter(({ color, count }) => color !== null && count > 0)) {
    entries.push({
      text: describeFeature(item) + (item.count > 1 ? ` ×${item.count}` : ""),
      ...item,
    });
  }

  if (!hasChanged(JSON.stringify(entries))) return;
  element("inventory").replaceChildren(
    ...entries.map(({ text, feature, color = null }) =>
      make("li", {}, feature ? tileSwatch(grid, { ...KINDS[feature].tile, color }) : "", text),
    ),
  );
}
