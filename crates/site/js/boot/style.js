// Fetches the stylesheet that the home page and the play pages do without.
(() => {
  const meta = /** @type {HTMLMetaElement} */ (document.querySelector('meta[name="later-style"]'));
  fourfold.addLaterStyle = async () => {
    if (document.adoptedStyleSheets.length > 0) return;
    const file = await fourfold.downloadBlob(meta.content);
    if (file.size !== Number(meta.dataset.bytes)) throw new Error("the stylesheet is not whole");
    document.adoptedStyleSheets = [await new CSSStyleSheet().replace(await file.text())];
  };
})();
