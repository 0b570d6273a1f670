// Applies the block of settings that a site's owner may edit in `index.html`, and chooses the language. What
// the program needs is left on the root element. Like `boot.js`, it must be readable by an old browser.
(() => {
  const LANGUAGES = ["en", "fr"];
  const LEVELS = ["beginner", "regular", "expert"];
  const LONGEST_NAME = 20;
  const [BLACK, WHITE] = [[0, 0, 0], [255, 255, 255]];
  const root = document.documentElement;

  /** @typedef {number[]} Colour Red, green and blue, from 0 to 255. */
  /** @typedef {Record<string, (value: unknown, path: string) => void>} Readers */

  /** @type {(path: string, fault: string) => void} */
  const warn = (path, fault) => console.warn(`Bayou Club: the site's "${path}" ${fault}`);
  /** @type {(colour: Colour, other: Colour, part: number) => Colour} */
  const mix = (colour, other, part) => colour.map((own, place) => Math.round(own + (other[place] - own) * part));
  /** @type {(colour: Colour) => string} */
  const css = (colour) => `rgb(${colour.join(" ")})`;

  /** @param {Colour} colour */
  function luminance(colour) {
    const [red, green, blue] = colour.map((part) => (part <= 10 ? part / 3294 : Math.pow((part / 255 + 0.055) / 1.055, 2.4)));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  /**
   * Makes a reader that turns one colour into the shades that the style sheets use.
   * @param {[number, number]} range The least and the most luminance at which text can be read with it.
   * @param {(colour: Colour) => Record<string, string>} shades
   * @returns {Readers[string]}
   */
  const colourReader = ([least, most], shades) => (value, path) => {
    const hex = typeof value === "string" && /^#([\da-f]{3}|[\da-f]{6})$/i.exec(value.trim());
    if (!hex) return warn(path, 'must be a colour such as "#3b1d5e", so the default is used.');
    const digits = hex[1].length === 3 ? hex[1].replace(/./g, "$&$&") : hex[1];
    const asked = [0, 2, 4].map((start) => parseInt(digits.slice(start, start + 2), 16));
    let colour = asked;
    while (luminance(colour) > most) colour = mix(colour, BLACK, 0.05);
    while (luminance(colour) < least) colour = mix(colour, WHITE, 0.05);
    if (colour !== asked) warn(path, `has been changed to ${css(colour)}, so that text can be read with it.`);
    for (const [name, shade] of Object.entries(shades(colour))) root.style.setProperty(`--site-${name}`, shade);
  };

  /** @type {(attribute: string, choices: string[]) => Readers[string]} */
  const choiceReader = (attribute, choices) => (value, path) => {
    if (typeof value === "string" && choices.includes(value.toLowerCase())) root.setAttribute(attribute, value.toLowerCase());
    else warn(path, `must be one of ${choices.join(", ")}, so the default is used.`);
  };

  /** @type {(readers: Readers) => Readers[string]} */
  const groupReader = (readers) => (group, path) => {
    if (typeof group !== "object" || !group || Array.isArray(group)) return warn(path, "must be an object, so the defaults are used.");
    for (const [key, value] of Object.entries(group)) {
      const inner = path === "site-settings" ? key : `${path}.${key}`;
      if (!Object.keys(readers).includes(key)) warn(inner, `is not a setting. These are: ${Object.keys(readers).join(", ")}.`);
      else if (value !== null) readers[key](value, inner);
    }
  };

  /** @type {Readers[string]} */
  function readName(name, path) {
    if (typeof name !== "string" || !name.trim() || Array.from(name.trim()).length > LONGEST_NAME) {
      return warn(path, `must be text of 1 to ${LONGEST_NAME} characters, so the default is used.`);
    }
    document.title = root.dataset.clubName = name.trim();
  }

  /** The page asks no other host for anything, so a logo is one of the site's own files, or is written out. @type {Readers[string]} */
  function readLogo(logo, path) {
    const isOwn = typeof logo === "string" && (/^data:image\//.test(logo) || /^[\w.~%-][\w.~%/ -]*$/.test(logo));
    if (!isOwn) return warn(path, "must be a file beside the page or a data: address, so there is none.");
    const picture = new Image();
    picture.onerror = () => warn(path, "could not be loaded as a picture, so there is none.");
    picture.onload = () => {
      root.style.setProperty("--site-logo", `url(${JSON.stringify(picture.src)})`);
      root.dataset.logo = "";
      document.querySelectorAll("link[rel=icon]").forEach((icon) => {
        icon.removeAttribute("type");
        icon.setAttribute("href", picture.src);
      });
    };
    picture.src = logo;
  }

  /** @type {(attribute: string, ending: RegExp, added: string) => Readers[string]} */
  const addressReader = (attribute, ending, added) => (address, path) => {
    if (typeof address === "string" && /^https?:\/\/[^\s/]\S*$/.test(address.trim())) root.setAttribute(attribute, address.trim().replace(ending, added));
    else warn(path, "must be an address that starts with https://, so there is none.");
  };

  /** Only the program knows the games and their rules, so it checks these. @type {Readers[string]} */
  function readRules(games, path) {
    /** @type {Record<string, string>} */
    const options = {};
    /** @type {(game: string) => Readers[string]} */
    const reader = (game) => (rules, path) => {
      if (typeof rules === "string") options[game] = rules.includes("=") ? rules : `rules=${rules}`;
      else warn(path, "must be text, so the default is used.");
    };
    groupReader(Object.fromEntries(Object.keys(Object(games)).map((game) => [game, reader(game)])))(games, path);
    root.dataset.defaultRules = new URLSearchParams(options).toString();
  }

  const readSettings = groupReader({
    name: readName,
    logo: readLogo,
    colours: groupReader({
      page: colourReader([0, 0.014], (page) => ({
        night: css(page),
        well: css(mix(page, BLACK, 0.3)),
        panel: css(mix(page, WHITE, 0.04)),
        raised: css(mix(page, WHITE, 0.09)),
        sage: css(mix(page, WHITE, 0.72)),
      })),
      felt: colourReader([0, 0.075], (felt) => ({
        "cloth-lit": css(mix(felt, WHITE, 0.08)),
        cloth: css(felt),
        "cloth-edge": css(mix(felt, BLACK, 0.4)),
        "shade-rgb": mix(felt, BLACK, 0.75).join(" "),
        "on-felt": css(mix(felt, WHITE, 0.85)),
      })),
      accent: colourReader([0.4, 1], (accent) => ({
        gold: css(accent),
        "gold-rgb": accent.join(" "),
        "gold-bright": css(mix(accent, WHITE, 0.35)),
        "gold-bright-rgb": mix(accent, WHITE, 0.35).join(" "),
        "gold-deep": css(mix(accent, BLACK, 0.25)),
        "on-gold": css(mix(accent, BLACK, 0.9)),
      })),
      cardBacks: colourReader([0, 1], (back) => ({ "back-lit": css(mix(back, WHITE, 0.08)), back: css(mix(back, BLACK, 0.2)) })),
    }),
    language: choiceReader("data-default-language", LANGUAGES),
    level: choiceReader("data-default-level", LEVELS),
    rules: readRules,
    share: addressReader("data-share", /#.*/, ""),
    server: addressReader("data-server", /\/*([?#].*)?$/, "/"),
  });

  /** The player's own choice, in the address or in storage. The program takes it from the same places. */
  function chosenLanguages() {
    const options = new URLSearchParams(location.hash.replace(/^[^?]*/, ""));
    const store = options.get("store");
    try {
      return [options.get("lang"), localStorage.getItem(`bayou-club:${store ? `@${encodeURIComponent(store)}:` : ""}setting:language`)];
    } catch {
      return [options.get("lang")];
    }
  }

  /** @type {(codes: readonly (string | null | undefined)[]) => string} */
  const firstKnown = (codes) => codes.map((code) => `${code}`.toLowerCase().split(/[-_]/)[0]).find((code) => LANGUAGES.includes(code)) || "en";

  const block = document.getElementById("site-settings");
  try {
    if (block) readSettings(JSON.parse(block.textContent || ""), "site-settings");
  } catch (error) {
    warn("site-settings", `is not valid JSON, so the defaults are used. ${error}`);
  }
  const night = root.style.getPropertyValue("--site-night");
  if (night) document.querySelectorAll("meta[name=theme-color]").forEach((meta) => meta.setAttribute("content", night));
  root.dataset.defaultLanguage = firstKnown([root.dataset.defaultLanguage, ...navigator.languages]);
  root.lang = firstKnown([...chosenLanguages(), root.dataset.defaultLanguage]);
})();
