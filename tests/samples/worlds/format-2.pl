% Every addition of format 2, in one small flooded ship.
format(2).
title("The Bilge").
start(deck).
turn_limit(40).

room(deck, "Deck", "Wet planks, and a hatch that has seen better days.").
room(hold, "Hold", "Black water stands knee deep about a pump.").
room(strongroom, "Strongroom", "Dry, for now.").
room(galley, "Galley", "Cold pans swing on their hooks.").
room(brig, "Brig", "The bars are bent outward.").
passage(deck, down, hold).
passage(hold, east, strongroom).
passage(deck, north, galley).
passage(galley, north, brig).

item(ledger, "ship's ledger", strongroom, "Every column ends in red.").
item(rope, "tarred rope", deck, "Ten fathoms of it.").
item(brig_key, "brig key", nowhere, "It went down with the mate.").
item(coin, "silver coin", nowhere, "It was stuck in the pump.").
portcullis(bulkhead, "bulkhead", hold, strongroom).
door(hatch, "rotten hatch", galley, brig, brig_key).

fact(rotten(hatch)).
counter(strokes, 0, 3).
action(pump, [player], [in(hold) else "There is no pump here."], [add(strokes, 1)],
       "The pump coughs.").
when([at_least(strokes, 3)], [open(bulkhead), put(coin, hold)], "The water falls below the sill.").
action(tie(rope, Door), [player],
       [beside(Door) else "That is out of reach.", carrying(rope), fact(rotten(Door))],
       [unset(rotten(Door)), put(rope, nowhere), shut(Door)], "You lash it fast.").
action(jump, [player], [in(deck)], [goto(hold), add(strokes, -1)], "You land with a splash.").

warden(brig, 50).
action(smash(Door), [warden], [fact(rotten(Door)), beside(Door), not(open(Door))], [open(Door)],
       "Somewhere, wood gives way.").
when([from_turn(4)], [set(dawn)], "Grey light comes down the stairs.").
wants([fact(dawn)], [open(hatch)]).
hunts([open(hatch)]).

ending(away, win, "Away", [in(deck), carrying(ledger), not(at(coin, hold))], "You row for shore.").
ending(cornered, loss, "Cornered", [in(brig), warden_in(galley)], "There is one way out.").
