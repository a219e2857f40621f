// Chooses the language before the first paint, fetches its catalogue, and lends the page `Intl`.
(() => {
  const root = document.documentElement;
  const meta = /** @type {HTMLMetaElement} */ (document.querySelector('meta[name="languages"]'));
  const offered = meta.content;
  const tags = offered.split("\n").map((line) => line.split("=")[0]);
  const ASKED = "fourfold:language";

  /**
   * Ours for the same language. Among several, the script counts first, and then the region.
   * @param {string | null | undefined} tag @returns {string | undefined}
   */
  function match(tag) {
    const wanted = `${tag}`.toLowerCase().replaceAll("_", "-");
    const related = tags.filter((ours) => ours.split("-")[0] === wanted.split("-")[0]);
    /** @param {string} ours @returns {number} */
    const distance = (ours) => {
      const [own, theirs] = [new Intl.Locale(ours), new Intl.Locale(wanted)];
      const regions = !own.region ? 1 : own.region === theirs.region ? 0 : 2;
      return regions + (own.maximize().script === theirs.maximize().script ? 0 : 3);
    };
    try {
      return related.sort((a, b) => distance(a) - distance(b))[0];
    } catch {
      // Only the tag's language is well formed.
      return related[0];
    }
  }

  /** `?lang=` holds for the tab, and comes before the setting. @returns {string | undefined} */
  function chosen() {
    const asked = match(new URLSearchParams(location.search).get("lang"));
    try {
      if (asked) sessionStorage.setItem(ASKED, asked);
      const setting = JSON.parse(localStorage.getItem("fourfold:setting:language") ?? "{}").value;
      return match(sessionStorage.getItem(ASKED)) ?? match(String(setting));
    } catch {
      // The app says what is wrong with the storage.
      return asked;
    }
  }

  /** @returns {string} */
  const browsersLanguage = () => navigator.languages.map(match).find(Boolean) ?? "en";
  root.lang = chosen() ?? browsersLanguage();

  /** The browser's own region, such as en-GB or es-419, decides how dates and numbers are written. @returns {string} */
  const locale = () =>
    navigator.languages.find((tag) => /^[a-z]+(-\w{4})?-\w{2,3}$/.test(tag) && match(tag) === root.lang) ?? root.lang;

  /** @param {string} language @param {string} section @returns {Promise<string>} */
  async function download(language, section) {
    const text = await (await fourfold.downloadBlob(`${meta.dataset.folder}/${language}-${section}.txt`)).text();
    if (text.split("\n").length - 1 !== Number(meta.dataset[section])) throw new Error("the catalogue is not whole");
    return text;
  }

  /** Offline, a link in another language opens in the one that is kept. @returns {Promise<string>} */
  const downloadFirst = () =>
    download(root.lang, "first").catch((error) => {
      const kept = navigator.serviceWorker?.controller?.scriptURL.split("?lang=")[1];
      if (!kept) throw error;
      root.lang = kept;
      return download(kept, "first");
    });

  /** Whatever needs the later words needs the later styles. @returns {Promise<string>} */
  async function downloadLater() {
    const words = first.then(() => download(root.lang, "later"));
    await Promise.all([words, fourfold.addLaterStyle()]);
    return words;
  }

  /** @type {Map<string, Promise<string>>} */
  const sections = new Map();

  /** @param {string} section @returns {Promise<string>} */
  function fetchSection(section) {
    const fetching = sections.get(section) ?? (section === "first" ? downloadFirst() : downloadLater());
    sections.set(section, fetching);
    fetching.catch(() => sections.delete(section));
    return fetching;
  }

  /** @param {string} tag @returns {void} */
  function choose(tag) {
    const url = new URL(location.href);
    url.searchParams.delete("lang");
    try {
      sessionStorage.removeItem(ASKED);
    } catch {
      // Without storage, only the address can carry the choice.
      if (tag) url.searchParams.set("lang", tag);
    }
    history.replaceState(history.state, "", url);
    location.reload();
  }

  const first = fetchSection("first").catch(() => "");

  // The first use of `Intl` takes a slow phone a fifth of a second, and a board's first screen needs none.
  /** @type {{ numbers: Intl.NumberFormat, plurals: Intl.PluralRules } | undefined} */
  let rules;
  /** @returns {NonNullable<typeof rules>} */
  function intl() {
    const options = { maximumFractionDigits: 1 };
    rules ??= { numbers: new Intl.NumberFormat(locale(), options), plurals: new Intl.PluralRules(locale(), options) };
    return rules;
  }
  // A first visit has that time to spare, while it waits for the network.
  if (!navigator.serviceWorker?.controller) addEventListener("DOMContentLoaded", () => setTimeout(intl));

  Object.assign(window, {
    fourfoldLanguage: {
      offered,
      choose,
      fetch: fetchSection,
      /** @param {string} tag @returns {Promise<unknown>} */
      fetchWhole: (tag) => Promise.all(["first", "later"].map((part) => download(tag || browsersLanguage(), part))),
      /** @param {number} number @returns {string} */
      number: (number) => (/^\d{1,3}$/.test(`${number}`) ? `${number}` : intl().numbers.format(number)),
      /** @param {number} number @returns {string} */
      plural: (number) => intl().plurals.select(number),
      /** @param {number} moment @param {string} options @returns {string} */
      date: (moment, options) =>
        new Date(moment).toLocaleDateString(locale(), { ...JSON.parse(options), timeZone: "UTC" }),
    },
  });

  // The HTML's few words are English, so they stay out of sight until they are replaced or taken out.
  if (root.lang === "en") return;
  root.classList.add("untranslated");
  document.title = "Fourfold";
  addEventListener("DOMContentLoaded", async () => {
    const walker = document.createTreeWalker(
      /** @type {Node} */ (document.getElementById("first-paint")),
      NodeFilter.SHOW_TEXT,
    );
    while (walker.nextNode()) {
      const text = /** @type {Text} */ (walker.currentNode);
      if (!text.parentElement?.closest('[translate="no"]') && /[a-z]/.test(text.data)) text.data = "";
    }
    const lines = (await first).split("\n");
    for (const element of document.querySelectorAll("[data-text]"))
      element.textContent = lines[Number(element.getAttribute("data-text"))] || element.textContent;
    root.classList.remove("untranslated");
  });
})();
