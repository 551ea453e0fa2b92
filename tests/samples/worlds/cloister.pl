% A ring of rooms with a tail, for the listener.
%
%   porch - nave - choir - vestry
%            |       |
%           aisle - chapel - crypt - ossuary

format(2).
title("The Cloister").
start(porch).
turn_limit(200).

room(porch, "Porch", "Wind, and a way out.").
room(nave, "Nave", "Pillars.").
room(choir, "Choir", "Stalls.").
room(vestry, "Vestry", "Pegs.").
room(aisle, "Aisle", "Tombs.").
room(chapel, "Chapel", "An altar.").
room(crypt, "Crypt", "Vaults.").
room(ossuary, "Ossuary", "Shelves.").

passage(porch, east, nave).
passage(nave, east, choir).
passage(choir, east, vestry).
passage(nave, south, aisle).
passage(choir, south, chapel).
passage(aisle, east, chapel).
passage(chapel, east, crypt).
passage(crypt, east, ossuary).

door(vestry_door, "vestry door", choir, vestry).
open(vestry_door).
portcullis(grille, "grille", aisle, chapel).
open(grille).
lever(winch, "winch", crypt, grille).
dark(aisle).
loud(choir, 2).

hiding_place(curtain, "curtain", nave, "Heavy, and down to the floor.").
hiding_place(chest, "chest", vestry, "Room for one.").

item(pebble, "pebble", porch, "Round.").
item(cup, "cup", porch, "Tin.").
item(mace, "mace", porch, "Heavy.").
item(chalice, "chalice", vestry, "Gold.").
treasure(chalice).
weapon(mace, 4).

warden(ossuary, 34).
posts([crypt, ossuary]).
listener(8).

ending(escaped, win, "Away", [in(porch), carrying(chalice)], "The wind takes your tracks.").
