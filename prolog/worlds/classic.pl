% The classic game: seven rooms, one Warden, five endings.
% This file is data. It is read and checked, never consulted.

format(2).
title("Echoes of the Labyrinth").
intro("You wake on cold stone, under a mountain, with the way you came in choked by rubble.
       There is one other gate, and at dawn it sinks into the floor for good.

       Between you and it walks the Warden. It is in the very next room, to the east, and two
       of its blows would kill you. But it has rounds to make. Let it move off before you follow.

       (You have 25 turns. Looking and reading are free. Type help for commands.)").

start(entrance_hall).
health(100).
turn_limit(25).

%                   armory
%                     |
% entrance_hall - guard_post - library
%                                 |
%            treasure_chamber - shrine
%                                 |
%                             exit_gate

passage(entrance_hall, east, guard_post).
passage(guard_post, north, armory).
passage(guard_post, east, library).
passage(library, south, shrine).
passage(shrine, west, treasure_chamber).
passage(shrine, south, exit_gate).

room(entrance_hall, "Entrance Hall",
     "Pillars lean together overhead like people sharing bad news. Behind you the doorway is
      rubble to the lintel. Someone who waited here before you has scratched an inscription
      into the wall.").
scenery(inscription, "inscription", entrance_hall, "Small letters, cut with a belt buckle.").
alias(inscription, "wall").
alias(inscription, "writing").
writing(inscription,
        "\"TWO WAYS OUT. Leave the Soulstone be, and the gate will let you pass. Or take it, and
         earn it at the shrine with candle, tome and stone in hand. Get the shield first. It is
         north of the guard post. I did not.\"").
scenery(rubble, "rubble", entrance_hall, "A week's digging, for ten men with picks.").

room(guard_post, "Guard Post",
     "A table, an overturned stool, a game of dice that nobody finished. A groove is worn in the
      flagstones, ankle deep, by one pair of feet going east and coming back.").
scenery(dice, "dice", guard_post, "Two ones. Whoever threw them was right to leave.").
scenery(groove, "groove", guard_post,
        "It runs from here toward the treasure and back. It never turns north or west: the
         Warden has no business there, unless you give it some.").

room(armory, "Armory",
     "The racks hold swords rusted down to brown lace. Every one of them is bent in the same
      place, from being tried on the same enemy. No groove marks this floor.").
scenery(swords, "swords", armory, "The lesson of the swords is that swords do not work.").
alias(swords, "sword").
alias(swords, "racks").

room(library, "Library",
     "Shelves climb out of sight, and the damp has turned their books to grey bread. Only a
      lectern in the middle of the floor stays dry, as if the water knew better.").
scenery(lectern, "lectern", library, "Black oak, carved with a flame, a book and a stone.").
scenery(shelves, "shelves", library, "You draw out a volume, and it runs between your fingers.").
alias(shelves, "books").

room(shrine, "Shrine",
     "A round chamber that gives back your breathing half a second late. Words run around the
      rim of the altar. Blue light seeps in from the west, and from the south comes a thread of
      night air.").
scenery(altar, "altar", shrine,
        "Three hollows are worn into it: one round, one square, one the size of a heart.").
alias(altar, "words").
alias(altar, "rim").
writing(altar,
        "\"BRING CANDLE, TOME AND SOULSTONE, AND PERFORM THE RITUAL. BRING LESS, AND BE THE
         DIFFERENCE.\"").
remark(shrine, [ritual_done], "The altar is still warm, and the echo has stopped.").

room(treasure_chamber, "Treasure Chamber",
     "Coins lie in drifts against the walls, green with age and of no use to anyone. They have
      been swept back, by careful iron hands, from a plinth in the centre.").
scenery(plinth, "plinth", treasure_chamber, "Plain stone, polished by centuries of dusting.").
writing(plinth, "\"WHO LIFTS ME SHUTS THE GATE, AND IS FOLLOWED.\"").
scenery(coins, "coins", treasure_chamber, "They bear the heads of kings who also came for it.").
alias(coins, "treasure").

room(exit_gate, "Exit Gate",
     "Two leaves of bronze, each as tall as a house. Through the crack between them you can see
      one star.").
scenery(gate, "bronze gate", exit_gate,
        "It has no lock and no handle. It opens for those who owe the labyrinth nothing.").
remark(exit_gate, [taken(soulstone), not(ritual_done)],
       "The gate is sealed. You have lifted the Soulstone, and only the ritual at the shrine can
        settle that debt.").
remark(exit_gate, [ritual_done, not(carrying(soulstone))],
       "The gate is sealed. The ritual bound the Soulstone to you, and you must carry it out.").

item(candle, "candle", entrance_hall,
     "A stub of black wax with a flame that never shortens it. It leans toward the shrine,
      where the ritual will want it.").
item(shield, "shield", armory,
     "Oak and bronze, with a dent in it the exact shape of a fist. The arm behind it lived.").
item(tome, "tome", library, "Bound in slate. It falls open at the only page ever read.").
alias(tome, "book").
writing(tome,
        "\"The ritual is performed at the shrine, by one who carries the candle, this tome and
         the Soulstone. Lack any of the three and it will make up the weight from you. Do it
         rightly, and the gate opens for the bearer of the stone.\"").
item(soulstone, "Soulstone", treasure_chamber,
     "A blue stone the size of a heart, and beating like one. Once it is taken, the gate will
      stay shut until the ritual is done, and the Warden will hunt whoever carries it.").
alias(soulstone, "soul stone").
alias(soulstone, "gem").

armour(shield, 15).
ritual(shrine, [candle, tome, soulstone]).

warden(guard_post, 50).
posts([treasure_chamber, guard_post]).
patrol([guard_post, library, shrine]).
guards(exit_gate, [any([in(shrine), in(exit_gate)])]).
hunts([carrying(soulstone)]).

% The better win is listed first, so that hints lead to it.
ending(ritual, win, "The Soulstone Freed", [in(exit_gate), ritual_done, carrying(soulstone)],
       "You hold up the Soulstone, and the gate bows open like a servant. Behind you the Warden
        lowers itself to the floor, joint by joint, and for the first time in nine hundred years
        is off duty. You carry the dawn down the mountain in your two hands.").
ending(escape, win, "Escape", [in(exit_gate), not(taken(soulstone))],
       "The gate weighs you, finds nothing of its own, and swings wide. You walk out into wet
        grass with your life and no more. For years afterward, in quiet rooms, you will hear
        something blue beating under a mountain, and wonder.").
par(escape, 5).
par(ritual, 13).

prose(slain,
      "The floor comes up to meet you. The Warden waits until it is sure, then lays you straight
       and folds your hands. It likes things tidy. It goes back to its rounds.").
prose(out_of_time,
      "Far above, the sun clears the ridge. You feel it through your feet: the gate, sinking into
       the rock for good. The steps go on, to the treasure and back. You will learn to tell the
       time by them.").
prose(corruption,
      "The words go looking for what you did not bring, and find you instead. Your breath slows.
       Your joints grow heavy and exact. When it is over you know every room of the labyrinth,
       and that they need guarding. There are two sets of footsteps now.").
prose(ritual,
      "Candle in the round hollow, tome in the square, stone in the last. You read the page aloud,
       and for once the echo keeps time with you. The Soulstone's beat slows to match your own.
       You gather all three up again. To the south, bronze groans: carry the stone to the gate.").

prose(warden,
      "Nine feet of black iron, with a furnace where the face should be. It does not wander. It
       decides where it needs to be, and works out how to get there.").
prose(player, "Muddy, hungry, and so far the only one here with a pulse.").
prose(near, "Iron scrapes on stone:").
prose(hunt, "The Warden's pace changes. It has stopped making rounds. It is coming for you.").
prose(take(candle), "You take the candle. The shadows step back a pace.").
prose(take(shield), "You strap on the shield. It will turn the worst of the Warden's blows.").
prose(take(tome), "You lift the tome. It is heavy, and asks to be read.").
prose(take(soulstone),
      "You lift the Soulstone, and every echo in the labyrinth stops. It beats against your
       palm.").
prose(wait, "You keep still and listen to the mountain drip.").
prose(wait, "You count your heartbeats, and let a turn go by.").
prose(blow, "The Warden's fist comes down like a dropped anvil. Something in you gives.").
prose(blow, "The Warden swats you into the wall, without anger, as one shuts a drawer.").
prose(blow(shield), "The Warden strikes. The shield booms, and your arm goes numb to the neck.").
prose(blow(shield), "You get the shield up just as the Warden swings, and skid across the floor.").
prose(blow(shield), "The Warden's fist finds the old dent in the shield, and deepens it.").
