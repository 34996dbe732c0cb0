// The address holds the moment, as in #stop=2&step=14&ask. Each stop is an entry of the history.

const SETTLE = 100;  // milliseconds, for browsers limit how often the history may change
let unwritten = null, settling = null;

function addressOf(stop, index) {
  const [step, asks] = data.stops[stop].moments[index];
  return `#stop=${stop + 1}&step=${step}${asks ? "&ask" : ""}`;
}

// The stop and moment that the address names, or the nearest before it that the page has.
function readAddress() {
  unwritten = null;
  const fields = new URLSearchParams(location.hash.slice(1));
  const stop = Number(fields.get("stop")) - 1, wanted = Number(fields.get("step"));
  if (!data.stops[stop]) return [0, 0];
  const {moments} = data.stops[stop];
  const exact = moments.findIndex(([step, asks]) => step === wanted && asks === fields.has("ask"));
  return [stop, exact >= 0 ? exact : Math.max(0, moments.findLastIndex(([step]) => step <= wanted))];
}

function writeAddress(stop, index, isNewStop) {
  if (isNewStop) {
    settleAddress();
    history.pushState(null, "", addressOf(stop, index));
  } else {
    unwritten = addressOf(stop, index);
    clearTimeout(settling);
    settling = setTimeout(settleAddress, SETTLE);
  }
}

function settleAddress() {
  if (unwritten) history.replaceState(null, "", unwritten);
  unwritten = null;
}
