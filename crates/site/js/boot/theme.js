// Sets the theme before the first paint, and follows the system and the setting after it.
(() => {
  const root = document.documentElement;
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  /** @returns {void} */
  function applyTheme() {
    const theme = root.dataset.theme;
    const isDark = theme === "dark" || (theme !== "light" && systemDark.matches);
    root.classList.toggle("dark", isDark);
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", isDark ? "#1b1713" : "#f5eee2");
  }
  try {
    root.dataset.theme = JSON.parse(localStorage.getItem("fourfold:setting:theme") ?? "{}").value ?? "system";
  } catch {
    // The app says what is wrong with the storage.
  }
  applyTheme();
  systemDark.addEventListener("change", applyTheme);
  addEventListener("fourfold:theme", applyTheme);
})();
