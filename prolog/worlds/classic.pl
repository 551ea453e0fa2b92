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

% THE SMALL NOUNS OF THE PROSE, and answers to what it invites. None of this is a rule.

detail(entrance_hall, ["pillars", "columns"],
       "They have been leaning a little closer every century, and will soon have to kiss.").
detail(entrance_hall, ["doorway", "lintel", "door", "entrance", "way I came"],
       "The lintel held. Everything under it did not.").
detail(entrance_hall, ["stones", "stone", "rocks", "rock"], "The smallest weighs more than you do.").
detail(entrance_hall, ["someone", "buckle"],
       "Whoever waited here left nothing but the inscription, and did not get the shield.").
no_way(entrance_hall, west, "The way you came in is rubble now. You can go east.").
reply([dig(rubble), push(rubble), pull(rubble), take(rubble), climb(rubble), open(doorway),
       enter(doorway), dig(doorway), take(stones), push(stones)],
      "You shift one stone, and the mountain hands you two more. The way out is the other gate.").
reply([climb(pillars), push(pillars)], "They look as if they are waiting for an excuse.").
reply([write, write(inscription)], "You have nothing to add yet. Get out first.").
detail(inscription, ["letters", "scratches"], "Neat at first, and then in a hurry.").
synonym([read(letters)], "read inscription").

detail(guard_post, ["table"],
       "Scarred oak, with a ring where a mug stood. Only the dice are left on it.").
detail(guard_post, ["stool", "seat", "chair"], "It lies where it fell when somebody stood up very fast.").
detail(guard_post, ["pair of feet", "footprints"], "Each is as long as your arm, and iron.").
detail(guard_post, ["ring", "mug"], "The mug went with its owner. The ring it left is all there is.").
alias(dice, "game").
reply([sit, sit(stool)], [in(guard_post)],
      "It is on its side, with a leg loose. Its last owner did not stay sitting either.").
reply([take(stool), lift(stool), turn(stool), stand(stool), right(stool)],
      "You right the stool. It thinks about it, and falls over again.").
reply([take(dice)], "They have brought nobody any luck. You leave them where they lie.").
reply([look_under(table)], "Nothing is under the table but the scrape of two heels, leaving.").
reply([roll(dice), throw(dice), play(dice), shake(dice), finish(dice), turn(dice)],
      "You throw them. Two ones. You leave them where they lie.").
reply([follow(groove)], "It leads east, toward the treasure. So does the Warden.").
reply([touch(groove), stand(groove), enter(groove)],
      "It is polished like a stair rail, and not a place to be found standing.").

detail(armory, ["racks"], "Room for fifty swords, and fifty swords came back.").
alias(swords, "weapons").
alias(swords, "blades").
alias(swords, "hilts").
detail(armory, ["groove"], "There is none. The Warden does not come here unless it has a reason.").
detail(armory, ["rust", "lace"], "It is all that holds them together.").
reply([take(swords), pull(swords), wield(swords), swing(swords), use(swords), touch(swords),
       fix(swords), take(rust)],
      "The sword comes apart in your hand like a dead leaf. What you want here is a shield.").

detail(library, ["grey bread", "paste"], "It was poetry, or possibly tax.").
detail(library, ["water", "damp", "mould"],
       "It runs down the shelves and through the books, and goes round the lectern.").
detail(library, ["carving", "carvings"], "A flame, a book and a stone: a shopping list, in oak.").
alias(shelves, "volume").
reply([read(shelves), take(shelves), open(shelves)],
      "The books have gone to paste. Only what lay on the lectern was spared.").
reply([climb(shelves)], "The first shelf takes your foot like wet cake.").
reply([read(lectern), read(carving)],
      "It has pictures instead of words: a flame, a book and a stone.").
reply([eat(shelves), eat(grey_bread), drink(water)],
      "It has been through ten thousand books, and is none the better for it.").

detail(shrine, ["hollows", "round hollow", "square hollow", "last hollow"],
       "One is round, for a candle. One is square, for a book. One would hold a heart. The ritual
        fills all three at once.").
detail(shrine, ["echo", "breathing"],
       "You hold your breath. Half a second later, so does the room.").
detail(shrine, ["night air", "thread", "draught"], "It comes from the south, and smells of grass.").
reply([put(anything, hollows), put(anything, altar), drop(anything, hollows),
       drop(anything, altar)], [not(ritual_done)],
      "The hollows are not filled one by one. When you carry candle, tome and Soulstone, perform the
       ritual.").
reply([put(anything, hollows), put(anything, altar)],
      "The hollows have done their work, and want nothing more.").
reply([pray, pray(altar)], [in(shrine)],
      "The echo finishes your prayer for you. The altar wants a ritual, not a request.").
reply([listen_to(echo), talk(echo)], "It agrees with everything that you say, half a second late.").
reply([smell(night_air), touch(night_air)], "It is cool, and smells of wet grass.").
reply([touch(altar)], [ritual_done], "It is as warm as a hand.").
reply([smell], [in(shrine)], "Cold wax, and from the south a hint of grass.").
synonym([bind(soulstone), free(soulstone), earn(soulstone), bind(soulstone, altar)],
        "perform ritual").
reply([bind_stone, bind_the_stone, bind_soulstone, bind_the_soulstone], [not(carrying(soulstone))],
      "First fetch it from the treasure chamber. It is bound at the shrine, with candle and tome.").
detail(shrine, ["blue light", "light", "glow"],
       "It comes from the treasure chamber, whose walls have drunk the Soulstone's light for so
        long that they shine by themselves.").
reply([otherwise(blue_light)], "It comes from the west.").

detail(treasure_chamber, ["drifts", "heaps"],
       "Swept up with great care, and the brush marks are fresh.").
detail(treasure_chamber, ["iron hands", "brush marks"],
       "They belong to the Warden, who will be back to see that all is tidy.").
alias(coins, "gold").
detail(treasure_chamber, ["kings", "heads"], "Every one of them looks sure of himself.").
detail(treasure_chamber, ["shining walls", "walls"],
       "They give back the blue light that they have been drinking for centuries.").
reply([count(coins)], "You get to forty, and have not finished one handful.").
reply([take(coins), take(drifts), dig(coins), dig(drifts), eat(coins),
       rub(coins), touch(coins), fill(clothes)],
      "The coins crumble to green dust in your fist. Only one thing here was ever worth coming
       for.").
reply([swap(anything, soulstone), swap(soulstone, anything), replace(soulstone, anything),
       put(anything, plinth)], [not(taken(soulstone))],
      "It is not a matter of weight. The plinth would know.").
reply([put(soulstone, plinth), drop(soulstone, plinth), put_back(soulstone), replace(soulstone)],
       [taken(soulstone)],
      "Lifted is lifted: putting it back would not unseal the gate. Only the ritual will.").

no_way(exit_gate, south, "The gate is in the way, and does not mean to move.").
detail(exit_gate, ["bronze", "hinges"], "Green bronze a foot thick, on hinges like barrels.").
detail(exit_gate, ["star", "sky", "night", "outside"], "One star, very small, and quite free.").
detail(exit_gate, ["crack", "gap"], "Too thin for a finger. The night comes through it anyway.").
alias(gate, "leaves").
alias(gate, "door").
detail(exit_gate, ["debt", "seal"],
       "There is nothing to see. The gate simply knows that the Soulstone has been lifted.").
reply([open(gate), push(gate), pull(gate), unlock(gate), enter(gate), force(gate), knock(gate),
       attack(gate), climb(gate), enter(crack), talk(gate), give(anything, gate),
       show(anything, gate), otherwise(debt)],
      "The gate does not notice. It opens by itself, or not at all, and it knows what you owe.").
reply([otherwise(star), touch(star), smell(star)],
      "It is a very long way off, and on the other side of the gate.").

detail(candle, ["flame", "wick", "wax", "stub", "candlelight", "light"],
       "The flame stands on the black wax without using any. It gives no heat at all.").
reply([extinguish(candle), blow(candle), turn_off(candle), extinguish(flame), blow(flame)],
      "You blow. The flame lies down, waits until you have finished, and gets up again.").
reply([light(candle), burn(candle), turn_on(candle), light(flame)],
      "The candle is alight already, and always has been.").
reply([touch(flame), touch(candle)], "The flame is as cool as a leaf.").
reply([burn(anything, candle), melt(anything, candle), light(anything, candle)],
      "The candle's flame gives light and nothing else. It would not warm a moth.").
alias(shield, "armour").
detail(shield, ["dent", "oak", "bronze", "strap"],
       "Four knuckles and a thumb, pressed into oak and bronze as if into dough.").
reply([wear(shield), use(shield), hold_up(shield)], [carrying(shield)],
      "The shield is on your arm, and will be there when the blow comes.").
reply([block, block(warden), block(shield), hide(shield)], [carrying(shield)],
      "The shield will soften a blow, but the Warden knows who is behind it.").
detail(tome, ["only page", "page", "pages"],
       "One page is grey with thumbs. The rest have never been cut.").
detail(tome, ["slate covers", "binding"], "Two roof slates and a hinge. It was made to last.").
synonym([read(only_page), turn(only_page)], "read tome").
reply([close(tome)], "It falls open again at the same page.").
reply([touch(soulstone), listen_to(soulstone)],
      "It beats, slow and patient, like something asleep.").
reply([examine(soulstone)], [ritual_done],
      "A blue stone the size of a heart. It is bound, and beats in time with yours.").
reply([break(soulstone), attack(soulstone)], "You could as easily break a Tuesday.").

detail(warden, ["furnace", "fire", "face", "head", "eyes", "helmet", "visor"],
       "It burns low and steady, like someone concentrating.").
detail(warden, ["fist", "iron hands", "joints"], "The size of a coal scuttle, and very well kept.").
warden_alias("iron").
reply([talk(warden), apologise(warden)],
      "The furnace turns toward you and draws a slow breath. It has heard people out before. It did
       not help them.").
reply([give(anything, warden), show(anything, warden)],
      "The Warden does not take gifts. It will tidy that away afterward.").
reply([put(anything, furnace), throw(anything, furnace)],
      "It is nine feet up, and you would not get your arm back.").
reply([throw(anything, warden)],
      "It would only bounce off, and you may need it. You keep hold of it.").
reply([touch(warden), kiss(warden), push(warden)],
      "It is as hot as a stove door, and about as moved.").
reply([knock(warden)], "It booms. This is not the way to go unnoticed.").
reply([open(furnace), extinguish(furnace), touch(furnace)], "It is nine feet up, and very hot.").
reply([listen_to(warden)], "It ticks as it cools, and never gets any cooler.").
reply([smell(warden)], "Hot iron and old oil.").

detail(me, ["floor", "ground", "flagstones", "flags", "cold stone"],
       "Stone, swept clean by someone with all the time in the world.").
detail(me, ["walls", "rock", "stonework"],
       "Cut from the mountain, and beaded with damp.").
detail(me, ["ceiling", "roof", "vault"], "Stone, with a mountain on top of it.").
detail(me, ["darkness", "shadows", "dark", "gloom"], "The dark keeps to the corners, for now.").
detail(me, ["passage", "passages", "way", "ways", "exit", "corridor"],
       "Each is nine feet high and scraped at the shoulders. Type exits for where they lead.").
detail(gate, ["lock", "handle"], "The gate has neither. It was not made to be opened by hand.").
detail(me, ["ritual", "rite"], "It is performed at the shrine, with candle, tome and Soulstone.").
detail(me, ["labyrinth"], "It is smaller than its reputation. Type map for what you know of it.").
detail(me, ["far gate", "gate"], "It lies beyond the shrine, and sinks into the floor at dawn.").
detail(me, ["mountain"], "You can feel the weight of it in your ears.").
detail(me, ["air", "damp", "drips"], "Cold, wet, and a long time indoors.").
detail(me, ["echoes"], "Every sound here comes back, a little changed.").
detail(me, ["footsteps", "steps", "tread"],
       "Slow, even and very heavy. Listen, and you will know if they are near.").
detail(me, ["hands", "arm", "feet", "legs", "face", "body"], "Cold and scraped, but all your own.").
detail(me, ["clothes", "pockets"], "Wet through, with nothing in the pockets.").
detail(me, ["scraping", "scrapes", "noise"], "Iron on stone. Listen, and you will know where.").
detail(me, ["breath", "pulse", "heartbeat"], "Still going, for now.").
detail(me, ["dawn", "sun", "time"], "It is on its way. Type status to see how long you have.").
reply([otherwise(mountain), otherwise(dawn)], "That is outside, and you are not.").
reply([otherwise(far_gate)], "The gate is not in this room. It lies south of the shrine.").
reply([otherwise(someone), otherwise(ring)], "You are too late: only the signs are left.").
reply([otherwise(groove)], [in(armory)], "There is none here.").
reply([otherwise(hands)], "Leave yourself out of it: you have troubles enough.").
reply([hold(breath)], "You hold it, and the silence gets no safer.").
reply([cast_spell, cast_a_spell], "You know no spells. There is only the ritual, at the shrine.").
reply([smell], "Wet stone, old smoke, and a thread of rust.").
reply([dig, dig(floor), dig(walls)], "The mountain has more rock than you have fingernails.").
reply([shout, say, hello], "Your voice comes back from six directions, none of them helpful.").
reply([sing], "The echoes take up the tune, and get it wrong.").
reply([pray], "Whoever listened here has been gone a long time.").
reply([sleep], "Not here. Not with that walking about.").
reply([swim], "You are wet enough.").
reply([think], "So does the Warden. If you get nowhere, ask for a hint.").
reply([xyzzy], "A hollow voice says: \"Wrong cave.\"").
synonym([listen_to(footsteps), listen_to(echoes), listen_to(scraping)], "listen").
