import { createRoot } from "react-dom/client";
import { Gate } from "./access/gate.tsx";
import { watchForLinks } from "./access/token.ts";
import { Shell } from "./shell/shell.tsx";
import { restoreTheme } from "./shell/theme.tsx";
import "@fontsource-variable/inter/wght.css";
import "./styles/tokens.css";
import "./styles/controls.css";
import "./styles/shell.css";
import "./styles/content.css";
import "./styles/inbox.css";
import "./styles/tasks.css";
import "./styles/dashboard.css";

watchForLinks();
restoreTheme();
createRoot(document.getElementById("root") ?? document.body).render(
  <Gate>
    <Shell />
  </Gate>,
);
