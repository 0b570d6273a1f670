// Keeps the page up to date while a browser translates it.
// A translator puts its own nodes in the place of a text node, and Leptos goes on using the one that is gone. So
// that one is put back the moment that Leptos touches it, and the translator then translates its new words.
(() => {
  /** What Leptos reads, sets or calls on a text node before it changes the page there. */
  const TOUCHED = /** @type {const} */ (["nodeValue", "parentNode", "remove"]);
  /** @typedef {{ texts: Node[], standIns: Node[] }} Swap */

  /** @param {Swap} swap */
  function undo({ texts, standIns }) {
    for (const text of texts) TOUCHED.forEach((name) => Reflect.deleteProperty(text, name));
    const shown = /** @type {ChildNode[]} */ (standIns.filter((node) => node.parentNode));
    if (shown.length) shown[0].before(...texts);
    shown.forEach((node) => node.remove());
  }

  /** @type {WeakMap<Node, Swap>} */
  const swapOf = new WeakMap();

  /**
   * @param {Node[]} removed
   * @param {Node[]} standIns
   */
  function note(removed, standIns) {
    // A translator may join several texts into one, or translate its own work again.
    const swap = [...removed, ...standIns].map((node) => swapOf.get(node)).find(Boolean) || { texts: [], standIns: [] };
    for (const text of removed.filter((node) => node instanceof Text && !swapOf.has(node))) {
      swap.texts.push(text);
      for (const name of TOUCHED) {
        const get = () => (undo(swap), Reflect.get(text, name));
        const set = (/** @type {unknown} */ value) => (undo(swap), Reflect.set(text, name, value));
        Object.defineProperty(text, name, { configurable: true, get, set });
      }
    }
    swap.standIns = [...swap.standIns.filter((node) => !removed.includes(node)), ...standIns];
    standIns.forEach((node) => swapOf.set(node, swap));
  }

  new MutationObserver((changes) => {
    for (const { addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
      const removed = [...removedNodes].filter((node) => !node.isConnected && (node instanceof Text || swapOf.has(node)));
      if (!removed.length) continue;
      // Leptos never swaps nodes in one step, and has no `font` elements, so either is a translator's doing.
      const beside = [previousSibling, nextSibling].find((node) => node && node.nodeName === "FONT" && changes.some((it) => it.addedNodes[0] === node));
      const standIns = addedNodes.length ? [...addedNodes] : beside ? [beside] : [];
      if (standIns.length) note(removed, standIns);
    }
  }).observe(document.body, { childList: true, subtree: true });
})();
