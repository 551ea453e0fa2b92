% Frozen: every fact of format 1. Each release must read this file as it stands.

format(1).
title("Format One").
intro("Two
       lines.

       A second paragraph.").
start(hall).
health(60).
turn_limit(40).

room(hall, "Hall", "Wide.").
room('st.mary''s', "St. Mary's", "Quiet.").
room(cave, "Cave", "Wet.").
room(vault, "Vault", "Dry.").
room(café, "Café", "Shut.").
passage(hall, northeast, 'st.mary''s').
passage(hall, down, cave).
passage(hall, west, vault).
passage(hall, south, café).
one_way(vault, down, café).
dark(cave).
remark(hall, [open(grille), not(carrying(key))], "A draught.").

door(oak, "oak door", hall, vault, key).
portcullis(grille, "grille", hall, café).
lever(winch, "winch", cave, grille).
open(grille).

item(lamp, "lamp", hall, "Lit.").
item(key, "key", cave, "Iron.").
item(mail, "mail", hall, "Rusty.").
item(club, "club", hall, "Oak.").
item(tea, "tea", vault, "Cold.").
item(medal, "medal", nowhere, "Tin.").
scenery(sign, "sign", hall, "Wood.").
alias(sign, "notice").
writing(sign, "KEEP OUT").
light(lamp).
armour(mail, 5).
weapon(club, 2).
healing(tea, 10).
warded(key).
ritual(vault, [lamp, key]).

warden('st.mary''s', 20).
posts([café, 'st.mary''s']).
patrol([hall, café]).
hunts([taken(tea)]).
guards(café, [ritual_done]).

ending(out, win, "Out", [in(café), any([ritual_done, outcome(den, won)])], "Done.").
par(out, 5).
prose(wait, "You wait.").
prose(blow(mail), "Clang.").

chamber(den, "den", cave, wumpus, [rows = ["W P", "- G"]], "It stinks.").
outcome(den, won, [give(medal), open(oak), hurt(5), heal(1)], "Well done.").
walkthrough(den, won, ["go to 2 1", "take gold", "go to 1 1", "climb"]).
