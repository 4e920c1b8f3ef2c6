/** Finds what the oldest supported browsers lack in a script or a style sheet, by MDN's compatibility data. */
import compat from "@mdn/browser-compat-data" with { type: "json" };
import { type Program, parse } from "acorn";
import { full } from "acorn-walk";
import postcss from "postcss";
import { OLDEST_BROWSERS } from "../../oldest-browsers.ts";

/** All of them have ES2022, but for what `tooNewInScript` looks for by name. */
const SYNTAX = 2022;

function isLacked(feature): boolean {
  const support = feature?.__compat?.support;
  const has = ({ compat: browser, version }) =>
    [support[browser]]
      .flat()
      .some(
        ({ version_added: since, flags }) =>
          !flags && Number.parseFloat(`${since}`.replace("≤", "")) <= version,
      );
  return support !== undefined && !OLDEST_BROWSERS.every(has);
}

const GLOBALS = { ...compat.api, ...compat.api.Window, ...compat.javascript.builtins };
const INSTANCES = {
  navigator: compat.api.Navigator,
  document: compat.api.Document,
  crypto: compat.api.Crypto,
};

/** A call does not say what it is called on, so a method counts only if nothing older has one of that name. */
const OLD_NAMES = new Set(
  Object.values(GLOBALS).flatMap((owner) => Object.keys(owner).filter((name) => !isLacked(owner[name]))),
);
const NEW_METHODS = `Element HTMLElement HTMLInputElement HTMLDialogElement Blob Response
  Array Map Set String Promise ArrayBuffer Uint8Array`
  .split(/\s+/)
  .flatMap((owner) => Object.keys(GLOBALS[owner]))
  .filter((name) => !OLD_NAMES.has(name));

export function tooNewInScript(code: string): string[] {
  const found = new Set<string>();
  const pattern = (text) => /\(\?<[=!]/.test(text) && found.add("lookbehind");
  const global = (node) => node.type === "Identifier" && isLacked(GLOBALS[node.name]) && found.add(node.name);
  let program: Program;
  try {
    program = parse(code, { ecmaVersion: SYNTAX, sourceType: "module" });
  } catch (error) {
    return [`syntax: ${error.message}`];
  }
  full(program, (node) => {
    if (node.type === "StaticBlock") found.add("static block");
    if (node.type === "Literal") pattern(node.regex?.pattern ?? String(node.value));
    if (node.type === "TemplateElement") pattern(node.value.raw);
    if (node.type === "NewExpression" || node.type === "CallExpression") global(node.callee);
    if (node.type === "CallExpression" && NEW_METHODS.includes(node.callee.property?.name))
      found.add(`.${node.callee.property.name}()`);
    if (node.type !== "MemberExpression" || node.computed || node.object.type !== "Identifier") return;
    const [object, member] = [node.object.name, node.property.name];
    const owner = INSTANCES[object] ?? GLOBALS[object];
    if (isLacked(owner?.[`${member}_static`] ?? owner?.[member])) found.add(`${object}.${member}`);
  });
  return [...found];
}

/** Functions are filed under the types that they give. */
function functionsIn(group): [string, unknown][] {
  const entries = Object.entries(group).filter(([name]) => name !== "__compat");
  return [...entries.flatMap(([, inner]) => functionsIn(inner)), ...entries];
}
const FUNCTIONS = Object.fromEntries(functionsIn(compat.css.types));

/** What is inside `@supports` is left alone. */
export function tooNewInStyles(code: string): string[] {
  const { properties, selectors, types, "at-rules": atRules } = compat.css;
  const found = new Set<string>();
  const check = (feature, name) => isLacked(feature) && found.add(name);
  const sheet = postcss.parse(code);
  sheet.walkAtRules("supports", (rule) => void rule.remove());
  sheet.walkAtRules(({ name, params }) => {
    check(atRules[name], `@${name}`);
    if (name === "media" && /[<>]/.test(params)) check(atRules.media.range_syntax, "range media query");
  });
  sheet.walkRules(({ selector, parent }) => {
    if (parent.type === "rule" || selector.includes("&")) check(selectors.nesting, "nesting");
    for (const [, name] of selector.matchAll(/:([a-z][a-z-]*)/g)) check(selectors[name], `:${name}`);
  });
  sheet.walkDecls(({ prop, value }) => {
    check(properties[prop], prop);
    for (const [, name, call] of value.matchAll(/(?<![\w-])([a-z][a-z-]*)(\(?)/g))
      if (call) check(FUNCTIONS[name], `${name}()`);
      else if (!isLacked(properties[prop])) check(properties[prop]?.[name], `${prop}: ${name}`);
    for (const [, unit] of value.matchAll(/\d([a-z]+)\b/g)) check(types.length[unit], `the unit ${unit}`);
  });
  return [...found];
}
