// Mentions in context: a line for each, which opens into its paragraph.

const LINE_REACH = 150; // characters on either side of a mention
const NEIGHBOUR_REACH = 120;
const PARAGRAPH_REACH = 2000;

const excerpt = (start, end) => book.text.slice(start, end).replace(/_/g, "").replace(/\s+/g, " ");

/** A stretch of the text as nodes, with the members' mentions marked. */
function passage(from, to, members) {
  const inside = members.flatMap((member) => {
    const [first, last] = [countUpTo(member.starts, from - 1), countUpTo(member.ends, to)];
    const starts = member.starts.slice(first, last);
    return starts.map((start, index) => ({ start, end: member.ends[first + index], member }));
  });
  const nodes = [];
  let done = Math.max(0, from);
  for (const { start, end, member } of inside.sort((a, b) => a.start - b.start)) {
    nodes.push(excerpt(done, start), html("mark", { class: member.hue }, excerpt(start, end)));
    done = end;
  }
  return [...nodes, excerpt(done, to)];
}

class Concordance {
  constructor(onClose) {
    this.panel = find("#concordance");
    this.chapter = find("select", this.panel);
    this.pages = new PagedList(this.panel, (mention) => this.line(mention));
    this.chapter.addEventListener("change", () => this.list());
    const close = () => {
      this.panel.hidden = true;
      onClose();
    };
    find(".close", this.panel).addEventListener("click", close);
    addEventListener("keydown", ({ key }) => key === "Escape" && close());
  }

  /** Show one member's mentions, or the meetings of two, in one chapter or in all. */
  open(members, chapter) {
    const [first, second] = members;
    this.members = members;
    this.mentions = second ? meetings(first, second) : mentionsOf(first);
    const counts = new Map();
    for (const { start } of this.mentions) {
      counts.set(chapterAt(start), (counts.get(chapterAt(start)) ?? 0) + 1);
    }
    const amount = counted(this.mentions.length, second ? "shared paragraph" : "mention");
    const traits = second ? [] : [first.gender, first.isNarrator && "the narrator"];
    const about = [`${amount} in ${counted(counts.size, "chapter")}`, ...traits.filter(Boolean)];
    const aliases = second ? [] : first.aliases.map(([alias, n]) => `${alias} (${figure(n)})`);

    find("h2", this.panel).textContent = members.map((member) => member.name).join(" and ");
    find(".about", this.panel).textContent = about.join(" · ");
    find(".aliases", this.panel).textContent = aliases.join(", ");
    this.chapter.replaceChildren(new Option("All chapters", ""));
    for (const [{ title, number }, n] of counts) {
      this.chapter.add(new Option(`${title} (${n})`, number));
    }
    this.chapter.value = chapter?.number ?? "";
    this.panel.className = first.hue;
    this.panel.hidden = false;
    this.list();
  }

  list() {
    const number = Number(this.chapter.value);
    this.pages.show(this.mentions.filter((m) => !number || chapterAt(m.start).number === number));
    find(".lines", this.panel).scrollTop = 0;
  }

  line({ start, end }) {
    const chapter = chapterAt(start);
    const side = (name, from, to) =>
      html("span", { class: name }, html("span", {}, ...passage(from, to, this.members)));
    const summary = html(
      "summary",
      {},
      html("span", { class: "chapter", title: chapter.title }, `ch. ${chapter.number}`),
      side("before", start - LINE_REACH, start),
      side("after", start, end + LINE_REACH),
    );
    const details = html("details", {}, summary);
    const quote = () => details.append(this.quotation(start, end));
    details.addEventListener("toggle", quote, { once: true });
    return html("li", {}, details);
  }

  /** The mention's paragraph, and its neighbours if it is as short as a line of dialogue. */
  quotation(start, end) {
    const chapter = chapterAt(start);
    const quotation = html("blockquote");
    const last = Math.min(chapter.end, end + NEIGHBOUR_REACH);
    for (let at = Math.max(chapter.start, start - NEIGHBOUR_REACH); at < last; ) {
      const whole = paragraphAt(at);
      const from = Math.max(whole.start, start - PARAGRAPH_REACH);
      const to = Math.min(whole.end, end + PARAGRAPH_REACH);
      const [lead, trail] = [from > whole.start ? "…" : "", to < whole.end ? "…" : ""];
      quotation.append(html("p", {}, lead, ...passage(from, to, this.members), trail));
      at = whole.end;
    }
    quotation.append(html("cite", {}, chapter.title));
    return quotation;
  }
}
