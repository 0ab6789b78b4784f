"""The character network as GEXF, for Gephi.

networkx's writer is several times slower, and stamps the day's date into the file.
"""

from .analysis import Analysis, Member
from .markup import escape

_ATTRIBUTES = {"name": "string", "count": "integer", "rank": "integer", "gender": "string"}


def gexf(analysis: Analysis) -> str:
    """Return an undirected, weighted graph whose nodes are labelled with the characters' names."""
    ids = {member: escape(member.id) for member in analysis.characters}
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<gexf xmlns="http://www.gexf.net/1.2draft" version="1.2">',
        "<meta><creator>spacy-litner</creator>",
        f"<description>{escape(analysis.book.title)}</description></meta>",
        '<graph defaultedgetype="undirected" mode="static">',
        '<attributes class="node" mode="static">',
        *(f'<attribute id="{key}" title="{key}" type="{t}"/>' for key, t in _ATTRIBUTES.items()),
        "</attributes>",
        "<nodes>",
        *(
            f'<node id="{id_}" label="{escape(member.name)}">{_values(member)}</node>'
            for member, id_ in ids.items()
        ),
        "</nodes>",
        "<edges>",
        *(
            f'<edge id="{number}" source="{ids[source]}" target="{ids[target]}" weight="{weight}"/>'
            for number, (source, target, weight) in enumerate(analysis.edges)
        ),
        "</edges>",
        "</graph>",
        "</gexf>\n",
    ]
    return "\n".join(lines)


def _values(member: Member) -> str:
    values = {key: escape(str(getattr(member, key) or "")) for key in _ATTRIBUTES}
    elements = (f'<attvalue for="{key}" value="{value}"/>' for key, value in values.items())
    return f"<attvalues>{''.join(elements)}</attvalues>"
