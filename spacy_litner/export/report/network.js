// The network of the leading characters, and its controls.

const FIRST_NODES = 24;
const TIES_PER_NODE = 2.5;
const LONGEST_LABEL = 28;

class Network {
  /** `choose` is called with a character, or with the two ends of a tie. */
  constructor(choose) {
    Object.assign(this, { choose, chosen: [], graph: find("#graph") });
    this.size = find("#size");
    this.threshold = find("#threshold");
    this.unit = book.window ? "meeting" : "paragraph";
    find("#tie-meaning").textContent = book.window
      ? `A tie counts the times that two characters are named within ${book.window} tokens.`
      : "A tie counts the paragraphs that name both characters.";

    // The slider steps through the weights that occur, since most are small and a few are huge.
    this.weights = [...new Set(book.edges.map((edge) => edge[2]))].sort((a, b) => a - b);
    this.threshold.max = Math.max(0, this.weights.length - 1);
    this.threshold.disabled = this.weights.length < 2;
    this.size.max = Math.min(book.characters.length, book.mostNodes);
    this.size.value = FIRST_NODES;
    this.draw();

    this.size.addEventListener("input", () => this.draw());
    this.threshold.addEventListener("input", () => {
      this.isThresholdChosen = true;
      this.filter();
    });
    find("#enlarge").addEventListener("click", ({ target }) => {
      target.setAttribute("aria-pressed", document.body.classList.toggle("enlarged"));
      target.textContent = document.body.classList.contains("enlarged") ? "Reduce" : "Enlarge";
      this.draw();
      find("#network").scrollIntoView();
    });
  }

  draw() {
    const members = book.characters.slice(0, this.size.valueAsNumber);
    const isWide = document.body.classList.contains("enlarged");
    const room = Math.max(1, Math.sqrt(members.length / 32));
    this.frame = { width: (isWide ? 1200 : 680) * room, height: 600 * room };
    this.graph.setAttribute("viewBox", `0 0 ${this.frame.width} ${this.frame.height}`);
    find("#size-value").value = counted(members.length, "character");

    const most = Math.max(...members.map((member) => member.starts.length));
    this.nodes = members.map((member) => this.node(member, member.starts.length / most));
    const edges = book.edges.filter(([a, b]) => Math.max(a, b) < members.length);
    edges.sort((first, second) => first[2] - second[2]);
    this.ties = edges.map(([a, b, weight]) => this.tie(a, b, weight, weight / edges.at(-1)[2]));
    this.graph.replaceChildren(...[...this.ties, ...this.nodes].map((part) => part.element));
    for (const node of this.nodes) {
      const labelWidth = find("text", node.element).getComputedTextLength();
      node.halfWidth = Math.max(node.above, labelWidth / 2 + 5);
    }
    layOut(this.nodes, this.ties, this.frame);
    this.place();
    if (!this.isThresholdChosen) this.suggestThreshold();
    this.filter();
  }

  /** Show as many ties as can be told apart. */
  suggestThreshold() {
    const heaviestHidden = this.ties.at(-1 - Math.floor(TIES_PER_NODE * this.nodes.length));
    this.threshold.value = this.weights.indexOf(heaviestHidden?.weight) + 1;
  }

  node(member, share) {
    const radius = 4 + 19 * Math.sqrt(share);
    const fontSize = 12.5 + 5 * Math.sqrt(share);
    const letters = [...member.name];
    const label = letters.slice(0, LONGEST_LABEL).join("") + (letters[LONGEST_LABEL] ? "…" : "");
    const element = svg(
      "g",
      { class: `node ${member.hue}`, tabindex: 0, role: "button" },
      svg("circle", { r: radius }),
      svg("text", { y: radius + fontSize * 0.95, "font-size": fontSize }, label),
    );
    const node = { member, element, above: radius + 4, below: radius + fontSize * 1.3 + 3 };
    element.addEventListener("pointerenter", () => this.focus([member]));
    element.addEventListener("pointerleave", () => this.focus(this.chosen));
    element.addEventListener("keydown", ({ key }) => key === "Enter" && this.choose(member));
    this.makeDraggable(node);
    return node;
  }

  tie(a, b, weight, share) {
    const [first, second] = [book.characters[a], book.characters[b]];
    const [width, opacity] = [0.6 + 8 * share ** 0.75, 0.25 + 0.4 * share ** 0.5];
    const element = svg(
      "g",
      { class: `tie ${first.hue === second.hue ? first.hue : ""}` },
      svg("line", { class: "reach" }),
      svg("line", { class: "line", "stroke-width": width, "stroke-opacity": opacity }),
    );
    element.addEventListener("click", () => this.choose(first, second));
    withTip(element, () => `${first.name} and ${second.name}\n${counted(weight, this.unit)}`);
    return { a, b, weight, element, members: [first, second] };
  }

  /** A press that moves drags the node, and one that does not is a click. */
  makeDraggable(node) {
    const { element } = node;
    let press = null;
    element.addEventListener("pointerdown", (event) => {
      press = { x: event.clientX, y: event.clientY, hasMoved: false };
      element.setPointerCapture(event.pointerId);
    });
    element.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
      if (!element.hasPointerCapture(pointerId)) return;
      if (!press.hasMoved && Math.hypot(x - press.x, y - press.y) < 4) return;
      const scale = this.graph.getScreenCTM().a;
      node.x += (x - press.x) / scale;
      node.y += (y - press.y) / scale;
      press = { x, y, hasMoved: true };
      keepInside(node, this.frame);
      this.place();
    });
    element.addEventListener("click", () => press?.hasMoved || this.choose(node.member));
  }

  place() {
    for (const { element, x, y } of this.nodes) {
      fill(element, { transform: `translate(${x} ${y})` });
    }
    for (const { element, a, b } of this.ties) {
      const [from, to] = [this.nodes[a], this.nodes[b]];
      const ends = { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
      for (const line of element.children) fill(line, ends);
    }
  }

  /** Hide the ties below the threshold. The nodes stay put, so that the eye can follow. */
  filter() {
    const least = this.weights[this.threshold.valueAsNumber] ?? 1;
    find("#threshold-value").value = counted(least, this.unit);
    this.threshold.setAttribute("aria-valuetext", counted(least, this.unit));
    this.shown = this.ties.filter((tie) => tie.weight >= least);
    for (const tie of this.ties) tie.element.toggleAttribute("hidden", tie.weight < least);
    const tied = new Set(this.shown.flatMap((tie) => tie.members));
    for (const { element, member } of this.nodes) {
      element.classList.toggle("alone", !tied.has(member));
    }
    this.focus(this.chosen);
  }

  highlight(chosen) {
    this.chosen = chosen;
    this.focus(chosen);
  }

  /** Fade all but a character's own ties, or all but the tie between two. */
  focus(members) {
    const isDrawn = this.nodes.some((node) => members.includes(node.member));
    const own = new Set(this.shown.filter((tie) => members.every((m) => tie.members.includes(m))));
    const near = new Set([...members, ...[...own].flatMap((tie) => tie.members)]);
    for (const tie of this.ties) tie.element.classList.toggle("aside", isDrawn && !own.has(tie));
    for (const { element, member } of this.nodes) {
      element.classList.toggle("aside", isDrawn && !near.has(member));
    }
  }
}
