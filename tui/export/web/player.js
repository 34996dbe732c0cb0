// The place in the lesson, and the ways of moving it. Next and Back do what a clicker does.

class Player {
  stopIndex = -1;
  index = 0;
  pace = 1;
  timer = null;

  // `changed` is called when the place has changed, or playing has begun or ended.
  constructor(changed) {
    this.changed = changed;
  }

  get stop() { return data.stops[this.stopIndex]; }
  get last() { return this.stop.moments.length - 1; }
  get isPlaying() { return this.timer !== null; }
  get isOver() { return this.index === this.last && this.stopIndex === data.stops.length - 1; }

  show(stopIndex, index) {
    const isNewStop = stopIndex !== this.stopIndex;
    Object.assign(this, {stopIndex, index});
    const [, asks, frame] = this.stop.moments[index];
    $("note").textContent = this.stop.note;
    if (frame === null) showText(stopIndex + 1);
    else showFrame(part(frame), asks);
    if (isNewStop) $("main").scrollTo(0, 0);
    this.changed();
  }

  go(stopIndex, index) {
    writeAddress(stopIndex, index, stopIndex !== this.stopIndex);
    this.show(stopIndex, index);
  }

  seek(index) {
    this.pause();
    this.go(this.stopIndex, index);
  }

  turnTo(stopIndex, atItsEnd = false) {
    if (!data.stops[stopIndex]) return;
    this.pause();
    this.go(stopIndex, atItsEnd ? data.stops[stopIndex].moments.length - 1 : 0);
  }

  next() {
    if (this.index === this.last) this.turnTo(this.stopIndex + 1);
    else if (this.stop.plays && this.isPlaying) this.seek(this.last);
    else if (this.stop.plays && this.index === 0) this.play();
    else this.seek(this.index + 1);
  }

  back() {
    if (this.index === 0) this.turnTo(this.stopIndex - 1, true);
    else this.seek(this.stop.plays && this.index === this.last ? 0 : this.index - 1);
  }

  play() {
    if (this.last === 0) return;
    if (this.index === this.last) this.seek(0);
    clearInterval(this.timer);
    this.timer = setInterval(() => this.tick(), 1000 / (this.stop.speed * this.pace));
    this.changed();
  }

  // Playing waits at a question.
  tick() {
    this.go(this.stopIndex, this.index + 1);
    const [, asks] = this.stop.moments[this.index];
    if (asks || this.index === this.last) this.pause();
  }

  pause() {
    if (!this.isPlaying) return;
    clearInterval(this.timer);
    this.timer = null;
    this.changed();
  }

  setPace(pace) {
    this.pace = pace;
    if (this.isPlaying) this.play();
  }
}
