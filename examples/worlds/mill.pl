% The example of docs/worlds.md. Play it with: echoes play examples/worlds/mill.pl

format(1).
title("The Mill").
intro("The miller's ledger says that the whole village owes him. Get it to the river.
       His Warden is below, and is just setting out on its rounds.").
start(yard).
turn_limit(30).

%                 loft
%                  | up
%      yard --- mill_floor -D- office        D  oak door
%       |          P                         P  grille
%     stable -- wheel_room --- jetty
%                  | down
%                cellar

room(yard, "Yard", "Flour has turned the puddles to paste. A notice is nailed to the pump.").
room(stable, "Stable", "The horse left years ago, on its own initiative.").
room(mill_floor, "Mill Floor", "Two stones grind nothing, very finely.").
room(loft, "Loft", "Sacks slump along the walls. A chute slopes away to the west.").
room(office, "Office", "A high desk, a low stool, and a smell of other people's money.").
room(wheel_room, "Wheel Room", "The great wheel turns, and everything drips.").
room(cellar, "Cellar", "The river runs just behind the wall, and some of it in front.").
room(jetty, "Jetty", "A boat nudges the planks like a dog that wants a walk.").

passage(yard, east, mill_floor).
passage(yard, south, stable).
passage(stable, east, wheel_room).
passage(mill_floor, south, wheel_room).
passage(mill_floor, east, office).
passage(mill_floor, up, loft).
passage(wheel_room, down, cellar).
passage(wheel_room, east, jetty).
one_way(loft, west, yard).

scenery(notice, "notice", yard, "The ink has run.").
writing(notice, "\"THE SPARE KEY IS NOT IN THE CELLAR. KEEP OUT OF THE LOFT.\"").
item(ledger, "ledger", office, "Every debt in the valley, in a small, pleased hand.").
alias(ledger, "book").

door(oak_door, "oak door", mill_floor, office, spare_key).
item(spare_key, "spare key", cellar, "Iron, and greasy with use.").

portcullis(grille, "grille", mill_floor, wheel_room).
lever(winch, "winch", mill_floor, grille).
open(grille).

dark(cellar).
item(lantern, "lantern", yard, "It burns with a steady yellow flame.").
light(lantern).

item(apron, "leather apron", stable, "Stiff enough to stand by itself.").
armour(apron, 20).
item(flail, "flail", loft, "Made for barley, but not particular.").
weapon(flail, 3).
item(cider, "cider", loft, "The miller's own, and never on the books.").
healing(cider, 40).

warden(wheel_room, 60).
posts([office, wheel_room]).
patrol([stable, mill_floor]).
hunts([carrying(ledger)]).

remark(jetty, [not(carrying(ledger))], "You will not leave without the ledger.").
ending(debts_paid, win, "All Debts Paid", [in(jetty), carrying(ledger)],
       "You row to midstream, and the valley's debts go over the side.").
par(debts_paid, 12).
prose(slain, "The miller enters you in the ledger, under breakages.").
