import { options } from "preact";

/** An element whose text a translator has swapped for copies. */
interface Translated {
  /** Preact's own nodes, which are kept in their places but empty, and the text of each. */
  readonly originals: Map<Text, string>;
  readonly copies: Set<Node>;
}

const translated = new WeakMap<Node, Translated>();
/** What others have done to the page since Preact last drew it. */
let foreign: MutationRecord[] = [];

/**
 * A browser's translation swaps text nodes for copies, and Preact would go on updating the ones that it took out. So
 * before each render those are put back, empty, beside the copies. Where the render then changes an element, its copies
 * give way to the originals, which the browser translates afresh.
 */
export function stayLiveWhenTranslated(root: Element): void {
  const observer = new MutationObserver(noteForeign);
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      noteForeign(observer.takeRecords());
      putBackOriginals();
      observer.takeRecords();
      render();
      dropStaleCopies(observer.takeRecords());
      observer.takeRecords();
    });
}

function noteForeign(records: readonly MutationRecord[]): void {
  for (const record of records) {
    const originals = translated.get(record.target)?.originals;
    // "Show original" can return the very nodes that we emptied.
    for (const node of record.addedNodes)
      if (node instanceof Text && !node.data) node.data = originals?.get(node) ?? "";
    foreign.push(record);
  }
}

function putBackOriginals(): void {
  const records = foreign.filter(({ type, target }) => type === "childList" && target.isConnected);
  foreign = [];
  // A node that was first seen arriving is the translator's. One that was first seen leaving is ours.
  const ours = new Map<Node, boolean>();
  for (const { addedNodes, removedNodes } of records) {
    for (const node of removedNodes) if (!ours.has(node)) ours.set(node, true);
    for (const node of addedNodes) if (!ours.has(node)) ours.set(node, false);
  }
  // Backwards, so that the neighbour which a record names is in place again.
  for (const { target, removedNodes, previousSibling } of records.toReversed())
    for (const node of [...removedNodes].reverse()) {
      if (!(node instanceof Text) || !ours.get(node) || node.parentNode === target) continue;
      const entry = translated.get(target) ?? { originals: new Map(), copies: new Set() };
      if (entry.copies.has(node)) continue;
      translated.set(target, entry);
      if (node.data) entry.originals.set(node, node.data);
      // A translator may wrap the node itself, and not a copy of it.
      if (node.isConnected) node.replaceWith(node.cloneNode());
      node.data = "";
      const next = previousSibling?.parentNode === target ? previousSibling.nextSibling : target.firstChild;
      target.insertBefore(node, next);
    }
  for (const { target, addedNodes } of records)
    for (const node of addedNodes) if (!ours.get(node)) translated.get(target)?.copies.add(node);
}

function dropStaleCopies(records: readonly MutationRecord[]): void {
  const rewritten = new Set(records.map(({ target }) => target));
  for (const changed of rewritten) {
    const parent = changed instanceof Text ? changed.parentNode : changed;
    const entry = parent && translated.get(parent);
    if (!entry) continue;
    translated.delete(parent);
    for (const copy of entry.copies) copy.parentNode?.removeChild(copy);
    for (const [node, text] of entry.originals) {
      if (!rewritten.has(node)) node.data = text;
      // Put in anew, since a translator may watch only for new nodes.
      if (node.parentNode) node.replaceWith(node);
    }
  }
}
