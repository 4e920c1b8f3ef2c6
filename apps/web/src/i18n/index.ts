export { withBold } from "./bold.tsx";
export { loadCatalogue, withCatalogues } from "./catalogues.ts";
export { isolated } from "./isolated.ts";
export { andList, commaList, orList, semicolonList } from "./lists.ts";
export { named, withNames } from "./names.tsx";
export {
  formatClock,
  formatGain,
  formatGrouped,
  formatNumber,
  formatPercent,
  formatPoints,
} from "./numbers.ts";
export { refusalText } from "./refusal-text.ts";
export { type Actor, subjectOf } from "./subject.ts";
