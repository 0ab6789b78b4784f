"""The default classifier: four kinds of evidence about a name, and a small network to weigh them.

`surroundings` reads each mention's context, `form` the name's own words and letters, `memory` what
other books made of it, and `relatives` the other names of this text. `judge` weighs them.
"""
