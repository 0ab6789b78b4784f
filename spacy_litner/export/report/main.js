// Join the views: what is chosen in one is marked in all.

const FEWEST_CHAPTERS_FOR_BARS = 8;

const views = [];
const highlight = (members) => views.forEach((view) => view.highlight(members));
const concordance = new Concordance(() => highlight([]));

function choose(members, chapter) {
  concordance.open(members, chapter);
  highlight(members);
}

const facts = {
  word: book.words,
  chapter: chapters.length,
  character: book.characters.length,
  place: book.places.length,
};
for (const [noun, number] of Object.entries(facts)) {
  const term = html("dt", {}, plural(number, noun));
  find("#facts").append(html("div", {}, term, html("dd", {}, figure(number))));
}

const chooseOne = (member, chapter) => choose([member], chapter);
const lists = [
  new MemberList(find("#characters"), book.characters, 15, chooseOne),
  new MemberList(find("#places"), book.places, 10, chooseOne),
];
function showLists() {
  for (const list of lists) list.show(find("#search").value, find("#marks").value);
}
find("#marks").value = chapters.length < FEWEST_CHAPTERS_FOR_BARS ? "mentions" : "chapters";
find("#marks").addEventListener("change", showLists);
find("#search").addEventListener("input", showLists);
showLists();
views.push(...lists);

if (book.characters.length) views.push(new Network((...members) => choose(members)));
else find("#network").hidden = true;
