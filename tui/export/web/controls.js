// The buttons and the keys.

const player = new Player(showControls);

function showControls() {
  const {stop, stopIndex, index, last} = player, {words} = data;
  const [step, asks, frame] = stop.moments[index];
  const reveals = asks && stop.predicts && index < last;
  const status = [words.step.replace("#", step.toLocaleString("en")), ...stop.sampled ? [words.sampled] : []];
  $("stops").value = stopIndex;
  Object.assign($("scrub"), {max: last, value: index, disabled: last === 0});
  $("step").textContent = frame === null ? "" : status.join(" · ");
  $("next").textContent = player.isOver ? words.end : reveals ? words.reveal : words.next;
  $("play").textContent = player.isPlaying ? words.pause : words.play;
  const idle = {
    "back": stopIndex === 0 && index === 0,
    "next": player.isOver,
    "play": last === 0,
    "previous-stop": stopIndex === 0,
    "next-stop": stopIndex === data.stops.length - 1,
  };
  for (const [id, isIdle] of Object.entries(idle)) $(id).setAttribute("aria-disabled", isIdle);
}

function toggleZoom() {
  $("zoom").setAttribute("aria-pressed", $("main").classList.toggle("zoomed"));
  followTheAction();
}

function changeSpeed(by) {
  const menu = $("speed");
  if (menu.options[menu.selectedIndex + by]) menu.selectedIndex += by;
  player.setPace(Number(menu.value));
}

function followAddress() {
  player.pause();
  player.show(...readAddress());
}

const buttons = {
  "back": () => player.back(),
  "next": () => player.next(),
  "play": () => player.isPlaying ? player.pause() : player.play(),
  "previous-stop": () => player.turnTo(player.stopIndex - 1),
  "next-stop": () => player.turnTo(player.stopIndex + 1),
  "zoom": toggleZoom,
  "print": () => print(),
};

const keys = {
  "ArrowRight": buttons.next,
  "PageDown": buttons.next,
  "ArrowLeft": buttons.back,
  "PageUp": buttons.back,
  " ": buttons.play,
  "n": buttons["next-stop"],
  "N": buttons["previous-stop"],
  "z": toggleZoom,
  "Home": () => player.seek(0),
  "End": () => player.seek(player.last),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

for (const [id, action] of Object.entries(buttons)) {
  $(id).onclick = event => {
    action();
    if (event.detail) $(id).blur();  // after a click with the mouse, Space still means play
  };
}
$("scrub").oninput = () => player.seek(Number($("scrub").value));
$("stops").onchange = () => player.turnTo(Number($("stops").value));
$("speed").onchange = () => changeSpeed(0);
addEventListener("keydown", event => {
  const onControl = event.key === " " && event.target.matches("button, select");
  if (!keys[event.key] || onControl || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
addEventListener("popstate", followAddress);
addEventListener("beforeunload", settleAddress);

data.stops.forEach((stop, n) => $("stops").append(new Option(`${n + 1}. ${stop.title}`, n)));
followAddress();
