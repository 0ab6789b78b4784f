// The book's data, and the questions that the views ask of it. Offsets index `book.text`.

const book = JSON.parse(find("#data").textContent);

book.characters.forEach((member, index) => Object.assign(member, { rank: index + 1, hue: "" }));
book.places.forEach((member, index) => Object.assign(member, { rank: index + 1, hue: "place" }));
book.circles.forEach((circle, number) => {
  for (const index of circle) book.characters[index].hue = `circle-${number}`;
});

const chapters = book.chapterStarts.map((start, index) => ({
  number: index + 1,
  title: book.chapterTitles[index],
  start,
  end: book.chapterStarts[index + 1] ?? book.text.length,
}));

/** The number of values in a sorted array that are at most `value`. */
function countUpTo(sorted, value) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

const chapterAt = (offset) => chapters[Math.max(0, countUpTo(book.chapterStarts, offset) - 1)];

const countIn = (member, { start, end }) =>
  countUpTo(member.starts, end - 1) - countUpTo(member.starts, start - 1);

const mentionsOf = (member) =>
  member.starts.map((start, index) => ({ start, end: member.ends[index], member }));

const paragraphStarts = [0, ...Array.from(book.text.matchAll(/\n\n/g), (gap) => gap.index + 2)];

function paragraphAt(offset) {
  const next = countUpTo(paragraphStarts, offset);
  return { start: paragraphStarts[next - 1], end: paragraphStarts[next] ?? book.text.length };
}

/** In each paragraph that names both characters, the mention that is nearest to the other's. */
function meetings(first, second) {
  const nearest = new Map();
  for (const mention of mentionsOf(first)) {
    const { start, end } = paragraphAt(mention.start);
    const next = countUpTo(second.starts, mention.start);
    const others = [second.starts[next - 1], second.starts[next]];
    const gaps = others.filter((at) => at >= start && at < end).map((at) => at - mention.start);
    const gap = Math.min(...gaps.map(Math.abs));
    if (gap < (nearest.get(start)?.gap ?? Infinity)) nearest.set(start, { ...mention, gap });
  }
  return [...nearest.values()];
}
