% One of each of the standard things.
format(2).
start(deck).
turn_limit(60).
direction(fore, "forward", north).
direction(aft, "astern", south).
alias(fore, "f").
room(deck, "Deck", "Fog.").
room(cabin, "Cabin", "Close.").
room(galley, "Galley", "Pans.").
room(hold, "Hold", "Water.").
passage(deck, aft, cabin).
passage(deck, fore, galley).
passage(galley, in, hold).
scenery(fog, "fog", deck, "Grey.").
also_in(fog, [galley]).
present(fog, [not(fact(rung))]).
scenery(bell, "bell", deck, "High up.").
target(bell, [set(rung)], "It rings, and the fog lifts.").
item(coat, "coat", nowhere, "Wool.").
wearing(coat).
item(lamp, "lamp", nowhere, "Brass.").
carrying(lamp).
switch(lamp).
light(lamp, [on(lamp)]).
dark(hold).
dark(cabin, [wearing(coat)]).
supporter(table, "table", galley, "Scrubbed.").
item(biscuit, "biscuit", table, "Hard.").
food(biscuit, [set(fed)], "You crack it.").
bag(tin, "tin", table, "Dented.").
item(rum, "rum", tin, "Dark.").
drink(rum, [hurt(5)], "It burns.").
container(chest, "sea chest", cabin, "Brass-bound.").
lock(chest, key).
item(log, "log", chest, "Damp.").
container(safe, "safe", cabin, "Squat.").
code(safe, "1843", [taken(log)], "The bolts slide.").
item(pearl, "pearl", safe, "Pale.").
gate(grating, "grating", galley, hold, "Oak bars.").
code(grating, "sweet water", [fact(told)], "The bars part.").
character(boy, "cabin boy", galley, "Shivering.").
item(key, "key", boy, "Small.").
topic(boy, hello, [], "\"Hello yourself.\"").
topic(boy, captain, [], "\"Over the side.\"").
keywords(captain, ["the captain", "skipper"]).
topic(boy, pearl, [carrying(pearl)], [set(told)], "\"Say sweet water.\"").
accepts(boy, biscuit, [give(key)], "He trades you a key.").
ending(away, win, "Away", [in(hold), carrying(pearl), on(lamp)], "You row.").
