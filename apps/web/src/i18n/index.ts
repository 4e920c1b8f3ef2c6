export { withBold } from "./bold.tsx";
export { followLanguage, loadCatalogue, withCatalogues } from "./catalogues.ts";
export { isolated } from "./isolated.ts";
export { chooseLanguage, intlLocaleOf, LANGUAGES, language, PSEUDO_LANGUAGE } from "./language.ts";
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
