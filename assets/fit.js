// Shrinks the page to a window that is too small for its layout, as under a phone's toolbars or a high zoom,
// since a table that scrolled would hide the moves. The first table needs this before the program has arrived.
(() => {
  /** The tallest window that gets the short, wide layout. The style sheets have the same figures. */
  const SHORT = 540;
  /** The narrowest window whose felt is wide enough to need less height. */
  const WIDE = 760;
  const root = document.documentElement;

  /** Gives the style sheets the scale for the window's present size, as `--fit`. */
  function fitPage() {
    // The layouts are made for a font size of 16 px, and a larger one leaves them less room in proportion.
    const fontScale = parseInt(getComputedStyle(root).scrollMarginTop) / 1000 || 1;
    // Unlike `innerWidth`, the root's size does not follow a pinch.
    const [width, height] = [root.clientWidth, root.clientHeight].map((length) => Math.floor(length / fontScale));
    const [leastWidth, leastHeight] = height <= SHORT && width > height ? [640, 360] : width < WIDE ? [360, 640] : [WIDE, 600];
    const thousandths = Math.max(100, Math.floor(1000 * Math.min(width / leastWidth, height / leastHeight)));
    document.body.style.setProperty("--fit", thousandths < 1000 ? `0.${thousandths}` : "");
  }

  addEventListener("resize", fitPage);
  // Larger text is a class of the root.
  new MutationObserver(fitPage).observe(root, { attributeFilter: ["class"] });
  Object.assign(window, { fitPage });
})();
