import { Icon } from "../ui/icon.tsx";

const KEY = "plancommit.theme";

export function ThemeButton() {
  return (
    <button type="button" className="quiet" aria-label="Switch between light and dark" onClick={switchTheme}>
      <Icon name="theme" />
    </button>
  );
}

/** Until someone chooses, the theme is the system's. */
export function restoreTheme(): void {
  document.documentElement.dataset.theme = localStorage.getItem(KEY) ?? "system";
}

function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  if (localStorage.getItem(KEY)) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, system === "dark" ? "light" : "dark");
  restoreTheme();
}
