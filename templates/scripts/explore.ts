// The explorer: one state, kept in the address, and the parts of the page that show it.

import { setUpComparison } from "./explore/comparison";
import { setUpLegend } from "./explore/legend";
import { setUpMap } from "./explore/map";
import { setUpMatches } from "./explore/matches";
import { setUpPicker } from "./explore/picker";
import { type Found, search } from "./explore/search";
import { setUpSelection } from "./explore/selection";
import { type Change, readState, type State, writeState } from "./explore/state";
import { latest, showTrouble } from "./explore/trouble";
import { find } from "./lib/dom";
import { t } from "./lib/text";

let state: State;
let found: Found | undefined;

const change: Change = (changes, move = "step") => {
  const isNewSearch = "badges" in changes || "tier" in changes;
  state = { ...state, ...(isNewSearch && { page: 1 }), ...changes };
  writeState(state, move);
  show();
};

const parts = [setUpMap, setUpLegend, setUpPicker, setUpMatches, setUpSelection, setUpComparison].map((setUp) =>
  setUp(change, () => state),
);

const searching = latest(find("#atlas"), (result: Found) => {
  found = result;
  show();
});

function show(): void {
  const { badges, ladder, tier } = state;
  const isStale = searching([badges, ladder, tier].join(), () => search({ badges, ladder, tier }));
  if (isStale) found = undefined;
  for (const part of parts) part(state, found);
  find<HTMLInputElement>(`[name=list][value=${state.list}]`).checked = true;
}

function followAddress(): void {
  const address = readState();
  state = address.state;
  if (address.refused.length > 0) showTrouble(t("explore.bad-address", { parts: address.refused.join(", ") }));
  show();
}

for (const radio of document.querySelectorAll<HTMLInputElement>("[name=list]")) {
  radio.addEventListener("change", () => change({ list: radio.value }));
}
addEventListener("popstate", followAddress);
followAddress();

// A link that names nothing but a comparison or a list is meant to show it.
const onlyKey = [...new URLSearchParams(location.search).keys()].join();
if (onlyKey === "compare" || onlyKey === "list") {
  // After the next paint, so that the room made for a comparison shifts nothing in view.
  requestAnimationFrame(() =>
    setTimeout(() => find(onlyKey === "list" ? "#extremes" : "#side-by-side").scrollIntoView()),
  );
}
