// The ranked lists, with a plot of where in the book each member appears.

const PLOT = { width: 1000, height: 30 };
const plotX = (offset) => (offset / book.text.length) * PLOT.width;

/** A bar over a chapter, with a gap after it if there is room. */
function bar(chapter, height) {
  const width = plotX(chapter.end - chapter.start);
  const inked = width - Math.min(3, width / 5);
  return `M${plotX(chapter.start)} ${PLOT.height}v${-height}h${inked}v${height}z`;
}

function chapterBars(member) {
  // A very short chapter would dwarf the rest with a single mention.
  const shortest = book.text.length / chapters.length / 2;
  const rates = chapters.map((c) => countIn(member, c) / Math.max(c.end - c.start, shortest));
  const peak = rates.reduce((a, b) => Math.max(a, b));
  const height = (rate) => Math.max(1.5, (rate / peak) * PLOT.height);
  const bars = rates.map((rate, index) => (rate ? bar(chapters[index], height(rate)) : ""));
  return [svg("path", { class: "bars", d: bars.join("") })];
}

function mentionTicks(member) {
  const bands = chapters.filter((c) => c.number % 2 === 0).map((c) => bar(c, PLOT.height));
  const ticks = member.starts.map((start) => `M${plotX(start).toFixed(1)} 5V${PLOT.height}`);
  return [
    svg("path", { class: "bands", d: bands.join("") }),
    svg("path", { class: "ticks", d: ticks.join("") }),
  ];
}

function chapterScale() {
  const steps = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
  const step = steps.find((size) => chapters.length / size <= 10) ?? chapters.length;
  const scale = html("div", { class: "scale" });
  let free = 0; // the percentage of the width from which there is room for a label
  for (const { number, start } of chapters) {
    const left = (100 * start) / book.text.length;
    if ((number === 1 || number % step === 0) && left >= free && left < 97) {
      const label = number === 1 ? "ch. 1" : number;
      scale.append(html("span", { style: `left: ${left}%` }, label));
      free = left + (number === 1 ? 10 : 6);
    }
  }
  return scale;
}

class MemberList {
  /** `choose` is called with a member, and with a chapter if its bar was clicked. */
  constructor(section, members, first, choose) {
    Object.assign(this, { section, members, first, choose });
    this.pages = new PagedList(section, (member) => this.row(member));
    find(".axis", section).append(
      html("span"),
      html("span", {}, "Name"),
      html("span", { class: "count" }, "Mentions"),
      chapterScale(),
    );
  }

  /** Show the members with a name that contains `query`, with plots of the given kind. */
  show(query, marks) {
    const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
    const sought = fold(query.trim());
    const matches = ({ name, aliases }) =>
      [name, ...aliases.map(([alias]) => alias)].some((text) => fold(text).includes(sought));
    const found = sought ? this.members.filter(matches) : this.members;
    this.drawMarks = marks === "chapters" ? chapterBars : mentionTicks;
    this.pages.show(found, this.first);
    find(".empty", this.section).hidden = found.length > 0;
    find(".axis", this.section).hidden = !found.length;
  }

  highlight(chosen) {
    [...this.pages.list.children].forEach((row, index) =>
      row.classList.toggle("chosen", chosen.includes(this.pages.items[index])),
    );
  }

  row(member) {
    const others = member.aliases.map(([alias]) => alias).filter((alias) => alias !== member.name);
    const role = member.isNarrator ? [" ", html("i", {}, "narrator")] : [];
    const who = html(
      "button",
      { class: "who" },
      html("span", { class: "name" }, member.name, ...role),
      html("span", { class: "also" }, others.join(", ")),
    );
    const row = html(
      "li",
      { class: `row ${member.hue}` },
      html("span", { class: "rank" }, member.rank),
      who,
      html("span", { class: "count" }, figure(member.starts.length)),
      this.plot(member),
    );
    row.addEventListener("click", () => this.choose(member));
    return row;
  }

  plot(member) {
    const frame = { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, preserveAspectRatio: "none" };
    const meaning = { role: "img", "aria-label": `Where the book names ${member.name}` };
    const plot = svg("svg", { class: "plot", ...frame, ...meaning }, ...this.drawMarks(member));
    const chapterUnder = (event) => {
      const { left, width } = plot.getBoundingClientRect();
      return chapterAt(((event.clientX - left) / width) * book.text.length);
    };
    plot.addEventListener("click", (event) => {
      if (!countIn(member, chapterUnder(event))) return;
      event.stopPropagation();
      this.choose(member, chapterUnder(event));
    });
    return withTip(plot, (event) => {
      const chapter = chapterUnder(event);
      return `${chapter.title}\n${counted(countIn(member, chapter), "mention")}`;
    });
  }
}
