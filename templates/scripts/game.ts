import { dailyMode } from "./game/daily";
import { freeMode } from "./game/free";
import { officialMode } from "./game/official";
import { startPanels } from "./game/panels/panels";
import { startTabs } from "./game/tabs";

startPanels();
startTabs({
  free: freeMode,
  daily: dailyMode,
  official: officialMode,
});
