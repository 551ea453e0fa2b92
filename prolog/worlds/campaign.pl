% The Long Watch: a house on three floors, four chambers, and a mystery.
% This file is data. It is read and checked, never consulted.
% It holds the answers, so play before you read.

format(2).
title("The Long Watch").
intro("You came in out of the storm, and the doorway came down behind you.

       This was the house of the Keepers, who guarded the Soulstone under the mountain. Each
       night one of them put on a suit of iron and walked the rooms, and each dawn a bell rang
       and let them out of it. Nine hundred years ago the bell did not ring.

       The Warden is still walking. There is a gate, far to the south-east, if all you want is
       to leave. Or you could find out who is in there, and who left them so.

       (You have 300 turns. Looking, reading and puzzling are free. Type help for commands, map
       for where you have been, and hint when you are stuck.)").

start(entrance_hall).
health(100).
turn_limit(300).

% THE GROUND FLOOR                                belfry
%                                                   ^
%                   armory ----- barracks       refectory   scriptorium
%                     |             |               #            #
% entrance_hall - guard_post - long_gallery -#- cloister ---- library
%       |             |             |               |            |
% porters_lodge    cistern ----- kitchen -------- nave ----- infirmary
%                     v             |               | v          |
%          treasure_chamber -=- round_hall ----- shrine ---- winch_room
%                     v                             =
%                                               gate_walk
%   # door   = portcullis   ^ v stairs              |
%                                               exit_gate

passage(entrance_hall, east, guard_post).
passage(entrance_hall, south, porters_lodge).
passage(guard_post, north, armory).
passage(guard_post, east, long_gallery).
passage(guard_post, south, cistern).
passage(armory, east, barracks).
passage(barracks, south, long_gallery).
passage(long_gallery, east, cloister).
passage(long_gallery, south, kitchen).
passage(cistern, east, kitchen).
passage(kitchen, east, nave).
passage(kitchen, south, round_hall).
passage(cloister, north, refectory).
passage(cloister, east, library).
passage(cloister, south, nave).
passage(refectory, up, belfry).
passage(library, north, scriptorium).
passage(library, south, infirmary).
passage(nave, east, infirmary).
passage(nave, south, shrine).
passage(infirmary, south, winch_room).
passage(shrine, east, winch_room).
passage(shrine, west, round_hall).
passage(shrine, south, gate_walk).
passage(round_hall, west, treasure_chamber).
passage(gate_walk, south, exit_gate).

% THE CELLARS
%
% old_diggings - undercroft - ossuary - crypt
%                    |           |
%                spoil_heap -- forge

passage(cistern, down, undercroft).
passage(nave, down, crypt).
one_way(treasure_chamber, down, spoil_heap).
passage(undercroft, west, old_diggings).
passage(undercroft, east, ossuary).
passage(undercroft, south, spoil_heap).
passage(ossuary, east, crypt).
passage(ossuary, south, forge).
passage(spoil_heap, east, forge).

door(oak_door, "oak door", long_gallery, cloister, iron_key).
open(oak_door).
door(studded_door, "studded door", library, scriptorium, iron_key).
door(trapdoor, "trapdoor", nave, crypt, iron_key).
door(gilded_door, "gilded door", cloister, refectory, gold_key).
portcullis(great_portcullis, "great portcullis", shrine, gate_walk).
lever(winch, "winch", winch_room, great_portcullis).
alias(winch, "lever").
alias(winch, "handle").
portcullis(ice_curtain, "curtain of ice", round_hall, treasure_chamber).
alias(ice_curtain, "ice").
prose(examine(ice_curtain),
      "Bars of ice as thick as your waist. They will answer to the circle, and to nothing else.").

% THE WEST ROOMS

room(entrance_hall, "Entrance Hall",
     "Behind you, forty tons of doorway. Ahead, a floor swept so often that it dips in the
      middle. A board of rules hangs by the arch.").
remark(entrance_hall, [at(candle, porters_lodge)], "A small steady light shows to the south.").
scenery(rules_board, "board of rules", entrance_hall, "Gold letters, lately dusted.").
alias(rules_board, "board").
alias(rules_board, "rules").
alias(rules_board, "sign").
writing(rules_board,
        "\"ONE SHALL WEAR THE IRON FROM DUSK TO DAWN. THE IRON OBEYS THE WRIT. THE BELL ENDS THE
         WATCH. VISITORS ARE ASKED NOT TO SHARE A ROOM WITH THE IRON.\"").
scenery(rubble, "rubble", entrance_hall, "It has settled in for good.").
alias(rubble, "doorway").

room(porters_lodge, "Porter's Lodge",
     "A chair, a hook with no coat on it, and a visitors' book that has been kept up by the
      visitors themselves. The handwriting gets worse toward the end.").
scenery(visitors_book, "visitors' book", porters_lodge, "The last page is the useful one.").
alias(visitors_book, "book").
alias(visitors_book, "visitors book").
writing(visitors_book,
        "\"Shield first: east, then north. Take the candle, the cellars are black. You can always
         hear it in the next room, so wait or go round. It THINKS. Lock a door on it and it finds
         another way, or finds the key. And ask the ghosts in the refectory what happened. I
         would have, but their key is down in the diggings, below the cistern.\"").

room(guard_post, "Guard Post",
     "Four ways meet around a stone table. A groove is worn in the floor, ankle deep, by one pair
      of feet. A rota is still pinned to the wall.").
scenery(rota, "rota", guard_post, "A list of who should wear the iron, and when.").
alias(rota, "list").
writing(rota,
        "\"Midwinter Eve: the Novice (her first time; be kind). Midwinter Night: the...\" The rest
         has been torn off, neatly, by someone who was ashamed.").
scenery(groove, "groove", guard_post,
        "Its rounds are the scriptorium, the round hall and here, over and over. The feet that
         wore it are enormous, but the stride is short.").

room(armory, "Armory",
     "Racks of swords, each bent in the same place from being tried on the same enemy. At the end
      of the row is an empty stand, nine feet tall, with a step stool beside it.").
scenery(stand, "stand", armory,
        "The iron hung here by day. Someone has folded a small grey habit on the stool, ready for
         the morning.").
scenery(habit, "grey habit", armory, "It would fit someone of about fifteen. It is not yours.").
scenery(swords, "swords", armory, "Edges are no good. You want something heavy.").
alias(swords, "sword").

room(barracks, "Barracks",
     "Twelve cots. Eleven were left in a hurry; the twelfth is made, with the corners tucked in,
      and has a letter on the pillow.").
scenery(letter, "letter", barracks, "Never sent. The ink is round and careful.").
writing(letter,
        "\"Dear Mother, tonight I wear the iron! It is only until the bell. The Abbot says I am
         too young and the Mason says I am too short, but the Almoner has given me a honey cake
         and says I will do so well that they may never want anyone else.\"").
hiding_place(cots, "cots", barracks, "They all ran, then. All but one.").
alias(cots, "cot").

room(long_gallery, "Long Gallery",
     "Six portraits watch each other across the passage: the officers of the house in its last
      year. The painter seems to have trusted none of them.").
scenery(portraits, "portraits", long_gallery,
        "The Abbot, counting. The Mason, scowling. The Scribe, with ink on his cuff. The Herald,
         admiring his trumpet. The Cellarer, asleep. The Almoner, smiling, with her hands behind
         her back.").
alias(portraits, "portrait").
alias(portraits, "paintings").
alias(portraits, "officers").

room(cistern, "Cistern",
     "Black water lies in a stone tank and repeats everything you do. Beside it, steps go down
      into a darkness that smells of wet dog. A notice has been chiselled over them.").
scenery(notice, "notice", cistern, "The Mason's work: square, deep and cross.").
writing(notice,
        "\"TAKE A LIGHT. NO DIGGING WEST, WE HAVE WOKEN SOMETHING. WHOEVER BORROWED MY MAUL, PUT IT
         BACK IN THE FORGE.\"").
scenery(water, "water", cistern, "Your reflection looks as if it would rather have stayed out.").

room(kitchen, "Kitchen",
     "A feast for Midwinter stands ready on the tables, and has turned by slow degrees to
      geology. The Cellarer's slate hangs by the hearth.").
scenery(slate, "slate", kitchen, "The accounts of the last evening, in chalk.").
writing(slate,
        "\"Abbot, one key to the bell stair, borrowed. Herald, forty feet of rope, WHY. One jug of
         wine, warmed, for the library; did not see who took it.\"").
scenery(feast, "feast", kitchen, "Pies, puddings and a goose, all in good grey stone.").
hiding_place(hearth, "hearth", kitchen, "Wide enough for an ox, and cold for nine hundred years.").
alias(hearth, "fireplace").

% THE EAST ROOMS

room(cloister, "Cloister",
     "An arcade runs round a garden of white fungus.").
remark(cloister, [not(outcome(ghost_table, won))],
       "From behind the gilded door to the north come the snap of cards and the sound of people
        who have been having one argument for a very long time.").
remark(cloister, [outcome(ghost_table, won)], "Behind the gilded door, all is quiet at last.").
scenery(fungus, "fungus", cloister, "It has been weeded. There are huge, gentle fingerprints.").

room(library, "Library",
     "The damp has turned ten thousand books to grey bread. One desk has been spared, with an
      overturned cup on it and the Scribe's daybook lying open.").
scenery(daybook, "daybook", library, "Forty years without a blot, and then this page.").
alias(daybook, "book").
alias(daybook, "diary").
writing(daybook,
        "\"Drew up the writ for the Novice: 'to keep watch FOR ONE NIGHT'. Then I slept, who never
         sleep. Now the iron will not stop, and the copy in its breast says FOR EVER, and they
         are all looking at me. The true writ is gone. So is the tongue of the bell.\"").
scenery(cup, "cup", library, "There is a crust in the bottom, with tiny black seeds in it.").

room(scriptorium, "Scriptorium",
     "Sloped desks in rows, and one way out. The Warden comes here on every round, and the floor
      shows that it stands a long while before the wall where the writs were hung.").
scenery(scratches, "wall", scriptorium,
        "It is covered in tally marks, made with an iron finger. They are nights.").
alias(scratches, "marks").
alias(scratches, "tally").
hiding_place(desks, "sloped desks", scriptorium, "Two dozen, with a dark kneehole under each.").
alias(desks, "kneehole").
alias(desks, "rows").

room(infirmary, "Infirmary",
     "Clean cots, and a shelf of jars labelled in a kind, looping hand. The Almoner nursed
      everyone here, and was afraid of nothing but small spaces.").
scenery(jars, "jars", infirmary,
        "Comfrey, full. Feverfew, full. Poppy, scraped clean. The cupboard was never locked, so
         it could have been anyone.").
alias(jars, "jar").
hiding_place(cupboard, "cupboard", infirmary, "Deep, bare, and without a door.").

room(nave, "Nave",
     "Pillars go up like a wood in winter. The whole story of the house is here in one painted
      window, with solid rock behind it. A trapdoor is let into the floor.").
scenery(window, "window", nave,
        "Four panes. A wizard walks a ring of fire and ice, and wins a blue stone. A Keeper binds
         it at the altar with candle and tome. Another reads a writ aloud beneath a bell. And the
         iron stands open, with someone stepping out of it, yawning.").
alias(window, "panes").
alias(window, "glass").
hiding_place(pillars, "pillars", nave, "Each is wider than you are, and has a dark side.").

room(winch_room, "Winch Room",
     "A chain as thick as your leg comes out of the west wall and wraps round a drum. The Mason
      has left instructions.").
scenery(instructions, "instructions", winch_room, "Chiselled, so that nobody could lose them.").
writing(instructions,
        "\"ONCE FOR UP, AGAIN FOR DOWN. IF THE STONE IS LIFTED, THE IRON WILL MAKE FOR THE GATE
         WHENEVER ANYONE IS IN HERE OR IN THE SHRINE. DO NOT DROP THE PORTCULLIS BEHIND IT. THERE
         IS NO WINCH ON THAT SIDE, AND IT IS NOT FUNNY.\"").
scenery(chain, "chain", winch_room, "Oiled last week, by the look of it.").

room(shrine, "Shrine",
     "A round chamber that gives back your breathing half a second late. Words run around the
      rim of the altar. From the south comes a thread of night air.").
scenery(altar, "altar", shrine,
        "Three hollows are worn into it: one round, one square, one the size of a heart.").
alias(altar, "words").
alias(altar, "rim").
writing(altar,
        "\"BRING CANDLE, TOME AND SOULSTONE, AND PERFORM THE RITUAL. BRING LESS, AND BE THE
         DIFFERENCE.\"").
remark(shrine, [ritual_done], "The altar is still warm, and the echo has stopped.").

room(round_hall, "Round Hall",
     "One side of your face is scorched and the other frozen. The founder of the house was a
      wizard who did not believe in locks, and she set a circle of stones in this floor
      instead.").
remark(round_hall, [not(open(ice_curtain))], "To the west, something blue beats behind the ice.").

room(treasure_chamber, "Treasure Chamber",
     "No coins, no crowns: the Keepers had only the one thing. There is a plinth for it, with
      words cut round the top, and a rubbish chute in the corner that would just take a person.").
scenery(plinth, "plinth", treasure_chamber, "Plain stone, furred with frost.").
alias(plinth, "words").
writing(plinth, "\"WHO LIFTS ME SHUTS THE GATE, AND IS FOLLOWED UNTIL I AM BOUND.\"").
scenery(chute, "chute", treasure_chamber,
        "It goes down to the cellars. Quick, undignified, and no way back up.").

room(gate_walk, "Gate Walk",
     "A straight road, wide enough for a procession. You can smell grass.").
remark(gate_walk, [not(taken(soulstone))],
       "The gate to the south will open for you. If you go on, your story ends there, with
        whatever you have not done left undone.").
remark(gate_walk, [ritual_done, carrying(soulstone)],
       "The gate to the south will open for the stone. If you go on, your story ends there, and
        the bell stays silent.").

room(exit_gate, "Exit Gate",
     "Two leaves of bronze, each as tall as a house. Through the crack between them you can see
      one star.").
scenery(gate, "bronze gate", exit_gate,
        "It has no lock and no handle. It opens for those who owe the house nothing.").
remark(exit_gate, [taken(soulstone), not(ritual_done)],
       "The gate is sealed. You have lifted the Soulstone, and only the ritual at the shrine can
        settle that debt.").
remark(exit_gate, [ritual_done, not(carrying(soulstone))],
       "The gate is sealed. The ritual bound the Soulstone to you, and you must carry it out.").

room(refectory, "Refectory",
     "One long table, with candles that give no light. A stair winds up in the corner.").
remark(refectory, [not(outcome(ghost_table, won))],
       "Three ghosts sit at the far end over a pack of cards, and a fourth chair has been pushed
        out for you.").
remark(refectory, [outcome(ghost_table, won)], "The cards lie face up, and the chairs are empty.").

room(belfry, "Belfry",
     "The bell hangs over you like a second, greener sky. Words are cast around its lip.").
scenery(bell, "bell", belfry, "Not a crack in it. It has only been waiting.").
alias(bell, "words").
alias(bell, "lip").
writing(bell,
        "\"GIVE ME MY TONGUE. READ ME THE TRUE WRIT. HOLD UP THE STONE, ONCE IT IS BOUND. THEN I
         WILL SAY THAT IT IS MORNING.\"").
remark(belfry, [not(carrying(clapper))],
       "It has no clapper. Whoever took it would have hidden it as deep as the crypt.").
remark(belfry, [not(carrying(writ))], "There is a reading stand, and you have no writ for it.").
remark(belfry, [any([not(carrying(soulstone)), not(ritual_done)])],
       "A socket in the beam waits for the Soulstone, once the ritual has bound it.").

% THE CELLARS

room(undercroft, "Undercroft",
     "Squat arches hold up the house with an air of having been asked to do too much. A cold
      draught comes from the west, and a red glow from somewhere to the south-east.").
dark(undercroft).

room(old_diggings, "Old Diggings",
     "The Mason's last tunnel stops at a hole in the rock, where the picks broke through into
      somebody's home. A warning is daubed beside it.").
dark(old_diggings).
scenery(warning, "warning", old_diggings, "Tar, applied at speed.").
writing(warning,
        "\"WUMPUS. Abbot dropped the gold key in there, running. It can be got without one guess,
         if you only step where you have PROVED it safe.\"").

room(ossuary, "Ossuary",
     "The Keepers of earlier days are stacked here by kind, skulls with skulls. Each has a label
      giving the nights that they wore the iron. Nobody has more than thirty.").
dark(ossuary).
scenery(skulls, "skulls", ossuary, "They look rested.").
alias(skulls, "skull").
alias(skulls, "bones").
remark(ossuary, [carrying(soulstone), not(ritual_done)],
       "The Soulstone drags toward the forge, to the south, like a dog toward a fight. Do not
        take it in there unbound.").

room(crypt, "Crypt",
     "Six tombs were made ready for the six officers, and none was ever used. The floor at the
      far end has fallen into a deep warren. Old footprints go to the edge, and come back
      lighter.").
dark(crypt).
scenery(footprints, "footprints", crypt,
        "Soft shoes, such as one wears among sleepers. They carried something heavy to the edge,
         and threw it.").
alias(footprints, "prints").
hiding_place(tombs, "tombs", crypt, "They ran too far to be brought back.").
alias(tombs, "tomb").
alias(tombs, "officers").

room(spoil_heap, "Spoil Heap",
     "Everything the house ever threw away, in order of date. The mouth of a chute gapes in the
      roof, well out of reach.").
dark(spoil_heap).
scenery(rubbish, "rubbish", spoil_heap,
        "Near the top: forty feet of rope, tied into a ladder. So the Herald was only planning to
         elope.").
alias(rubbish, "heap").
remark(spoil_heap, [carrying(soulstone), not(ritual_done)],
       "The Soulstone drags toward the forge, to the east, like a dog toward a fight. Do not
        take it in there unbound. The way north is safe.").

room(forge, "Forge",
     "The fire that made the iron has never gone out. A second suit stands half finished by the
      anvil, open down the front, with a hollow in its chest the size of a heart.").
scenery(second_suit, "second suit", forge,
        "It is exactly your size. You are fairly sure that it was not, when you came in. It
         would be a mistake to bring it an unbound Soulstone.").
alias(second_suit, "suit").
scenery(anvil, "anvil", forge, "Warm, like a seat that someone has just left.").

% WHAT CAN BE CARRIED

item(candle, "candle", porters_lodge,
     "A stub of black wax with a flame that never shortens it. The ritual will want it.").
light(candle).
item(shield, "shield", armory,
     "Oak and bronze, with a dent in it the exact shape of a fist. The arm behind it lived.").
armour(shield, 10).
item(iron_key, "iron key", barracks,
     "It fits the oak door, the studded door and the trapdoor. Leave it lying, and the Warden
      will make use of it.").
item(gold_key, "gold key", nowhere, "The key of the refectory, with tooth marks.").
warded(gold_key).
item(tome, "tome", scriptorium, "Bound in slate. It falls open at the only page ever read.").
alias(tome, "book").
writing(tome,
        "\"Bind the Soulstone at the shrine, carrying candle, tome and stone. Lack one, and the
         ritual makes up the weight from you. Once bound, the stone will open the gate. It will
         also wake the bell above the refectory, for one who brings its clapper and the true
         writ; and that is the only way to end a watch.\"").
item(soulstone, "Soulstone", treasure_chamber,
     "A blue stone the size of a heart, and beating like one. Once it is taken, the gate will
      stay shut and the Warden will hunt its bearer, until the ritual is done.").
alias(soulstone, "soul stone").
alias(soulstone, "gem").
item(salve, "salve", infirmary, "It smells of comfrey and good intentions.").
alias(salve, "ointment").
healing(salve, 50).
item(honey_cake, "honey cake", kitchen, "Honey keeps. It is the one thing here that has.").
healing(honey_cake, 50).
item(maul, "maul", forge, "The Mason's. It will not dent the iron, but it will give it pause.").
alias(maul, "hammer").
weapon(maul, 3).
item(clapper, "golden clapper", nowhere,
     "The tongue of the bell, as long as your arm. The iron still knows its voice.").
alias(clapper, "tongue").
weapon(clapper, 6).
item(writ, "true writ", nowhere, "One sheet, folded very small, that smells of poppies.").
writing(writ, "\"The Novice is to wear the iron and keep watch FOR ONE NIGHT, and then to have
               breakfast.\"").

ritual(shrine, [candle, tome, soulstone]).

% THE CHAMBERS

chamber(shallow_cave, "shallow cave", old_diggings, wumpus,
        [rows = ["- P - P",
                 "- - - P",
                 "- - W G",
                 "- - - -"]],
        "You squeeze through the hole, and your candle shrinks to a bead. Somewhere in here lies
         the gold key. You need never guess: what you feel and smell will prove a safe way.").
alias(shallow_cave, "hole").
prose(examine(shallow_cave), "A hole just wider than your shoulders. Something in it is snoring.").
outcome(shallow_cave, won, [give(gold_key)],
        "You crawl out with the gold in your fist and wipe the slobber off it. It is the key of
         the refectory, north of the cloister.").
outcome(shallow_cave, died, [hurt(25)],
        "You come to at the mouth of the cave, chewed or broken, and evidently not worth keeping.
         You can go in again.").
outcome(shallow_cave, left, [], "You back out with empty hands. The key will keep.").
walkthrough(shallow_cave, won,
            ["go to 2 1", "go to 3 1", "go to 2 2", "go to 2 3", "go to 1 2", "go to 1 3",
             "go to 1 4", "go to 4 1", "go to 4 2", "take gold", "go to 1 1",
             "climb"]).
walkthrough(shallow_cave, left, ["climb"]).

chamber(deep_warren, "deep warren", crypt, wumpus,
        [rows = ["- - WG -",
                 "- P P -",
                 "- - - P",
                 "- - - -"]],
        "You let yourself down among the roots of the tombs. The golden clapper was thrown in
         here, and something has made a nest of it. Proof will take you only so far this time:
         weigh the odds when you must, and do not come out with your arrow unspent.").
alias(deep_warren, "cave").
prose(examine(deep_warren),
      "Tunnels go down among the roots of the tombs. There is a smell of wet dog, and of gold.").
outcome(deep_warren, won, [give(clapper)],
        "You haul the gold up after you. It is the clapper of the bell. Far overhead, the iron
         footsteps miss a beat.").
outcome(deep_warren, died, [hurt(25)],
        "The warren spits you out among the tombs. One of them begins to look comfortable, but
         you can go in again.").
outcome(deep_warren, left, [], "You climb out with empty hands, and a whole skin.").
walkthrough(deep_warren, won,
            ["go to 2 1", "go to 3 1", "go to 4 1", "go to 3 2", "go to 2 2", "go to 1 2",
             "go to 1 3", "go to 1 4", "go to 2 4", "shoot east", "go to 3 4", "take gold",
             "go to 1 1", "climb"]).
walkthrough(deep_warren, left, ["climb"]).

chamber(circle, "circle of stones", round_hall, masyu,
        [rows = ["W....F",
                 "..N..I",
                 "...IIN",
                 "I.I...",
                 "...FI.",
                 ".I..I."],
         mana = 25],
        "You step onto the wizard's mark, and the last of her power runs up your legs: enough for
         one fireball and one freeze, and not a spark over. Close her circle, and the ice will
         lift.").
alias(circle, "stones").
prose(examine(circle),
      "Stones of fire and ice, set in a grid, and a mark in one corner where the wizard stood.").
outcome(circle, won, [open(ice_curtain)],
        "Your last step meets your first. Fire runs round the whole loop like a dropped thread,
         and the curtain of ice goes up in steam.").
walkthrough(circle, won, ["e5s2", "freeze", "swn2ws3e2sw5n3es2en3", "fireball", "w2n"]).

chamber(ghost_table, "game of cards", refectory, clue,
        [deck = [[name = "traitor",
                  cards = ["Abbot", "Mason", "Scribe", "Herald", "Cellarer", "Almoner"]],
                 [name = "means",
                  cards = ["False Key", "Poppy Wine", "Rope Ladder", "Bribe", "Stolen Seal"]],
                 [name = "place",
                  cards = ["Crypt", "Cloister", "Library", "Kitchen", "Belfry"]]],
         players = [[name = "You", hand = ["Mason", "Herald", "Bribe", "Belfry"]],
                    [name = "Porter", hand = ["Abbot", "Rope Ladder", "Cloister"],
                     style = possible, accuses = never],
                    [name = "Cook", hand = ["Cellarer", "False Key", "Kitchen"],
                     style = random, accuses = never],
                    [name = "Sexton", hand = ["Scribe", "Stolen Seal", "Crypt"],
                     style = possible, accuses = never]],
         testimony =
           [[card = "Abbot",
             text = "\"At my door all night, counting the spoons. Twice.\""],
            [card = "Rope Ladder",
             text = "\"The Herald's? He came down it past my window, with a dairymaid.\""],
            [card = "Cloister",
             text = "\"I swept it at dusk, and at dawn there was not a footprint.\""],
            [card = "Cellarer",
             text = "\"Asleep on my flour sacks. I worked round him.\""],
            [card = "False Key",
             text = "\"Who needs a false key, dear? Nobody here ever locked a cupboard.\""],
            [card = "Kitchen",
             text = "\"In MY kitchen? The night before Midwinter?\""],
            [card = "Scribe",
             text = "\"We all said it was him. But I tried to wake him, and could not.\""],
            [card = "Stolen Seal",
             text = "\"The seal never left its box. I was sitting on it.\""],
            [card = "Crypt",
             text = "\"I had the crypt to myself. I generally did.\""]]],
        "\"At last, a fourth,\" says the Porter. \"One of the officers changed that child's writ.
         Each of us knows a few things that did NOT happen, and the dead may only answer what
         they are asked. Who was it, by what means, and where? We have never dared to say it.
         You must.\"").
alias(ghost_table, "table").
alias(ghost_table, "ghosts").
alias(ghost_table, "chair").
alias(ghost_table, "seat").
alias(ghost_table, "ghost").
alias(ghost_table, "Porter").
alias(ghost_table, "Cook").
alias(ghost_table, "Sexton").
prose(examine(ghost_table),
      "Places for the Porter, the Cook, the Sexton and one more. The cards are worn soft with
       nine hundred years of not quite saying it.").
outcome(ghost_table, won, [give(writ), heal(25)],
        "\"The Almoner,\" says the Cook. \"But she was so kind.\" She was; and she was next on the
         rota, and could not bear small spaces. So she warmed the Scribe a jug of poppy wine, and
         changed three words to two. She only meant to put it off.

         A fourth ghost, who has been under the table all this time, reaches up and lays a folded
         paper by your hand. \"Take it up to the bell,\" she whispers. \"Tell her I am sorry.\"
         Then the chairs are empty, and you are warmer than you were.").
outcome(ghost_table, lost, [hurt(15)],
        "\"No,\" say three voices, and the cold of it goes through you like a wire. The Porter
         sighs, and deals the same cards again.").
walkthrough(ghost_table, won, ["accuse almoner, poppy wine, library"]).
walkthrough(ghost_table, lost, ["accuse scribe, bribe, crypt"]).

% THE WARDEN

warden(nave, 30).
posts([scriptorium, round_hall, guard_post]).
patrol([nave, cloister, long_gallery, kitchen]).
guards(exit_gate, [taken(soulstone),
                   any([in(shrine), in(winch_room), in(gate_walk), in(exit_gate)])]).
hunts([carrying(soulstone), not(ritual_done)]).

% THE ENDINGS, best first

ending(relief, win, "Morning",
       [in(belfry), ritual_done, carrying(soulstone), carrying(clapper), carrying(writ),
        outcome(shallow_cave, won), outcome(deep_warren, won), outcome(circle, won),
        outcome(ghost_table, won)],
       "You hang the clapper, set the stone in the beam, and read out the writ, breakfast and
        all. Then you swing.

        The note goes down through the mountain like sun through water. Wherever the Warden is,
        it stops. There is a sound of many small catches letting go; and, after a time, of bare
        feet on the stair.

        She is about fifteen. \"Was that all right?\" she says. \"It seemed long.\" You tell her
        that nobody ever did it better. The gate is standing open, and you go down together to
        see about breakfast.").
ending(ritual, win, "The Soulstone Freed", [in(exit_gate), ritual_done, carrying(soulstone)],
       "You hold up the Soulstone, and the gate bows open. It will buy you a valley, and a house
        with a great many windows. Behind you the footsteps start again, guarding an empty plinth.
        You will give orders that no bell is ever to be rung in your hearing.").
ending(testimony, win, "Testimony", [in(exit_gate), carrying(writ), not(taken(soulstone))],
       "You walk out with one sheet of paper, and spend your life making people read it. The
        Scribe's name is cleared. There is a ballad. Every few years someone brave sets out for
        the mountain, to ring a bell; and one of them, perhaps, will.").
ending(escape, win, "Escape", [in(exit_gate), not(taken(soulstone))],
       "The gate weighs you, finds nothing of its own, and swings wide. The storm is over. You
        have your life, which is all you came in with. It is only on still nights that you think
        how short that stride was, and wonder who it was that you left in there.").
ending(usurper, loss, "The Second Suit", [in(forge), carrying(soulstone), not(ritual_done)],
       "The stone leaps from your hands into the hollow of the second suit, and you, having
        forgotten to let go, go with it. The front closes. It is snug, and very strong, and
        nobody has written you any writ at all. You may do as you like for ever, in here.").

prose(slain,
      "The floor comes up to meet you. Later the Warden lays you straight and folds your hands,
       the way it was taught. It stays a moment longer than its orders require.").
prose(out_of_time,
      "Far off, the gate sinks into the rock for another hundred years. You learn the rounds, and
       how to keep one room ahead. Some nights you think it slows down, for the company.").
prose(corruption,
      "The words go looking for what you did not bring, and find you instead. Your breath slows.
       Your joints grow heavy and exact. There are two sets of footsteps now, and still nobody
       to ring the bell.").
prose(ritual,
      "Candle in the round hollow, tome in the square, stone in the last. You read the page
       aloud, and the Soulstone's beat slows to match your own. It is bound, and the hunt is off.
       You gather all three up again. To the south the gate will open for you now; and high over
       the refectory, something hums that has not hummed for nine hundred years.").

prose(warden,
      "Nine feet of black iron, with a furnace where the face should be. It does not wander: it
       decides where it must be, and works out how to get there. Someone has tied a ribbon round
       one finger, so as not to forget something.").
prose(player, "Wet through, and beginning to take this personally.").
prose(near, "Iron scrapes on stone:").
prose(hunt, "Somewhere the footsteps stop, turn, and quicken. It is coming for the stone.").
prose(take(candle), "You take the candle. The shadows step back a pace.").
prose(take(shield), "You strap on the shield. It will turn the worst of the Warden's blows.").
prose(take(iron_key), "You pocket the iron key. Now it is you who decides which doors are open.").
prose(take(tome), "You lift the tome. It is heavy, and asks to be read.").
prose(take(maul), "You shoulder the maul. If the Warden corners you, attack.").
prose(take(soulstone),
      "You lift the Soulstone, and every echo in the house stops. It beats against your palm.").
prose(use(salve), "The salve stings, then forgives you.").
prose(use(honey_cake), "It is the best thing you have ever eaten, and only a little like gravel.").
prose(attack(maul), "You swing the maul from the heels. The Warden sits down in its own noise.").
prose(attack(clapper),
      "You strike, and the iron rings one true note. It stands with its head on one side, like
       someone who thinks that they have been called.").
prose(wait, "You keep still and listen to the mountain drip.").
prose(wait, "You count your heartbeats, and let a turn go by.").
prose(blow, "The Warden's fist comes down like a dropped anvil. Something in you gives.").
prose(blow, "The Warden swats you into the wall. A very small voice inside it says, \"Sorry.\"").
prose(blow(shield), "The Warden strikes. The shield booms, and your arm goes numb to the neck.").
prose(blow(shield), "You get the shield up just as the Warden swings, and skid across the floor.").
prose(blow(shield), "The fist hits the shield a little late, as if something were holding it back.").

par(relief, 43).
par(ritual, 26).
par(testimony, 24).
par(escape, 10).

% THE SMALL NOUNS OF THE PROSE, and answers to what it invites. None of this is a rule.

detail(entrance_hall, ["arch", "archway"],
       "It leads east, and has been raised twice to let something tall go through.").
detail(entrance_hall, ["small light", "steady light", "glow"],
       "The porter's lodge is that way, where a candle was always kept for visitors.").
detail(entrance_hall, ["dip", "swept floor", "floor"],
       "Nine hundred years of sweeping have worn it to a saucer.").
detail(entrance_hall, ["storm", "rain", "thunder"],
       "You can just hear it, through forty tons of doorway. You begin to miss it.").
detail(entrance_hall, ["gold letters"], "Somebody with very large fingers dusts inside each one.").
reply([examine(small_light)], [not(at(candle, porters_lodge))],
      "That was the candle. The lodge is dark without it.").
synonym([enter(arch)], "east").
synonym([read(gold_letters)], "read board").
no_way(entrance_hall, west, "The way you came in is rubble now. You can go east or south.").
reply([dig(rubble), push(rubble), pull(rubble), take(rubble), climb(rubble), open(rubble),
       enter(rubble)],
      "Forty tons, and you have two hands. The way out is the gate, far to the south-east.").
reply([otherwise(small_light)], "That is to the south of here.").

detail(porters_lodge, ["chair", "seat"], "Worn to the shape of one man, who liked to lean back.").
detail(porters_lodge, ["hook", "peg"],
       "Brass, and bare. The Porter took his coat, so he meant to go somewhere.").
detail(porters_lodge, ["coat"], "There is none. That is what is sad about the hook.").
detail(porters_lodge, ["handwriting", "last page", "pages", "writing", "entries"],
       "Copperplate at first. The last visitor seems to have written while listening.").
detail(porters_lodge, ["pencil", "chain"], "A stub of pencil, on the same chain as the book.").
reply([take(pencil), close(visitors_book)], "The next visitor will need it just as it is.").
synonym([read(handwriting), turn(handwriting)], "read visitors book").
reply([sign(visitors_book), write, sign(handwriting), sign_name, sign_in, use(pencil)],
      [in(porters_lodge)],
      "You add your name with the stub of pencil. Your handwriting is no better than the last
       one's.").
reply([take(visitors_book)], "It is chained to the wall, and the next visitor will need it.").
reply([sit, sit(chair)], [in(porters_lodge)],
      "You try the chair. It is so plainly someone else's that you get up again.").
reply([hang(anything, hook)], "Whatever you have, you will want it with you.").
reply([pull(hook), turn(hook), push(hook)],
      "It is a hook. Not everything in an old house is a secret lever.").

detail(guard_post, ["stone table", "table"],
       "One slab, too heavy to have been knocked over in the rush.").
detail(guard_post, ["torn edge", "tear"], "The rest of the rota was torn away along a ruler.").
detail(guard_post, ["pin"], "It has rusted into the wall.").
detail(guard_post, ["stride", "pair of feet", "footprints"], "Huge feet, and the steps of somebody small.").
reply([follow(groove), enter(groove)],
      "It runs east, toward the scriptorium and the round hall. So does the Warden.").
reply([take(rota), pull(rota), break(rota), untie(rota)],
      "It has been torn enough. You leave it for whoever is next.").
reply([look_under(stone_table)], "Nothing is under the table. Even there, it has been swept.").

detail(armory, ["step stool", "stool", "steps"],
       "Three steps, so that someone short could climb into the iron. A grey habit lies folded on
        top.").
alias(swords, "weapons").
alias(swords, "blades").
alias(swords, "hilts").
detail(stand, ["collar"], "The ring at the top, where the iron hung by its neck.").
detail(armory, ["racks", "row"], "Room for fifty swords, and fifty swords came back.").
reply([take(swords), pull(swords), wield(swords), swing(swords), use(swords), fix(swords)],
      "Bent, rusted and already proved useless. Against the iron you want a shield, or something
       heavy.").
reply([take(habit), wear(habit), unfold(habit), lift(habit)],
      "She will want it in the morning. You leave it folded.").
reply([touch(habit), smell(habit)], "Coarse wool, and a little honey.").
reply([climb(step_stool), stand(step_stool), sit(step_stool), climb(stand), enter(stand)],
      "From the top step you could just have reached the collar. You get down, careful of the
       habit.").

detail(barracks, ["twelfth cot", "made cot", "made bed", "corners", "blanket", "sheets"],
       "Tucked in tight, by someone who hoped that it would be noticed.").
detail(barracks, ["pillow"], "Plumped, and never slept on since. The letter lies on it.").
detail(barracks, ["slippers"], "Eleven pairs, all pointing at the door.").
detail(barracks, ["crumbs"], "She ate a corner, and saved the rest.").
alias(cots, "beds").
alias(cots, "mattresses").
detail(barracks, ["ink"], "Round and careful, with a blot where she got excited.").
reply([take(letter), send(letter), post(letter)],
      "It is not yours to send. Better that she should take it home herself.").
reply([look_under(pillow), lift(pillow)], "Under the pillow are a few crumbs of honey cake.").
reply([look_under(cots), look_under(twelfth_cot)],
      "Eleven pairs of slippers. They left in that much of a hurry.").
reply([sleep, sleep(cots), lie(cots), sit(cots), lie(twelfth_cot), sleep(twelfth_cot)],
       [in(barracks)],
      "It is tempting. But the last person to sleep on duty here is still being blamed.").
reply([make(cots)], "It is nine hundred years late for that.").

detail(long_gallery, ["Abbot"],
       "He is counting something just outside the frame, and it has come out short.").
detail(long_gallery, ["Mason"], "He scowls as if the wall behind him were out of true.").
detail(long_gallery, ["Scribe", "cuff", "ink"],
       "Wide awake, exact, and with one spot of ink on his cuff that must have tormented him.").
detail(long_gallery, ["Herald", "trumpet"], "He is admiring himself in the bell of his trumpet.").
detail(long_gallery, ["Cellarer"], "Asleep. The painter has caught the snore.").
detail(long_gallery, ["Almoner", "smile"],
       "The kindest face of the six. You would like to know what she has behind her back.").
detail(long_gallery, ["painter", "frames", "signature"],
       "The painter did not sign, and seems to have left early.").
reply([look_under(portraits), push(portraits), turn(portraits), take(portraits)],
      "They are screwed to the wall, with nothing behind them but their consciences.").
reply([talk(portraits), talk(abbot), talk(mason), talk(scribe), talk(herald), talk(cellarer),
       talk(almoner)], [in(long_gallery)],
      "Paint keeps its counsel. The ghosts in the refectory knew them all.").

detail(cistern, ["tank", "stone tank", "rim", "cistern"], "Waist high, and full to the brim.").
detail(cistern, ["chisel marks"], "Deep, even and cross.").
detail(cistern, ["reflection"], "It does what you do, a little unwillingly.").
detail(cistern, ["steps", "stairs", "darkness"],
       "They go down to the cellars. You will want a light.").
detail(cistern, ["wet dog", "smell"], "It comes from below, and it is no dog.").
reply([drink(water), taste(water), drink(tank), drink], [in(cistern)],
      "You bend to drink, and your reflection shakes its head. You take its advice.").
reply([swim, swim(water), enter(water), enter(tank), swim(tank), wash, wash(me), wash(hands)],
      [in(cistern)],
      "You are wet enough, and you cannot see the bottom.").
reply([touch(water), touch(reflection), stir(water)],
      "It is cold enough to ring. Your reflection pulls itself together.").
reply([put(anything, water), throw(anything, water), drop(anything, water), put(anything, tank)],
      "You would never see it again. You keep it.").
reply([smell], [in(cistern)], "Wet dog, from down the steps.").
reply([wave, talk(reflection), talk(water)], [in(cistern)],
      "Your reflection does the same, without warmth.").

detail(kitchen, ["goose"], "You tap the goose. It rings.").
detail(kitchen, ["chimney", "soot"], "It goes up a long way, and there is a mountain on top.").
alias(hearth, "oven").
alias(feast, "food").
reply([climb(chimney), enter(chimney)], "It narrows to nothing, a yard above your head.").
detail(kitchen, ["pies", "puddings"], "A geologist would be delighted.").
detail(kitchen, ["tables"],
       "They have borne the feast so long that it is hard to say where they stop.").
detail(kitchen, ["chalk", "accounts"], "The Cellarer wrote large when he was cross.").
synonym([read(chalk)], "read slate").
reply([eat(feast), eat(goose), taste(feast), taste(goose), take(feast), take(goose), cut(goose),
       carve(goose), break(pies), break(goose), eat(pies), take(pies), attack(feast)],
      "You would need the Mason's tools. Nothing here has kept but what was made with honey.").
reply([knock(goose), knock(feast)], "It rings: about a B flat.").
reply([light(hearth), light_fire, light_a_fire, cook],
      "There has been nothing to burn or to cook here for nine hundred years.").
reply([open(hearth), search(hearth)], "It holds nothing but soot, and a chimney.").
reply([smell], [in(kitchen)], "Cold soot, and very faintly, honey.").

detail(cloister, ["arcade", "arches", "columns"],
       "Four sides of small arches, for walking round and round and thinking.").
alias(fungus, "mushrooms").
detail(cloister, ["garden", "beds"],
       "Laid out for herbs. The fungus has been kept in the same neat rows.").
detail(cloister, ["fingerprints", "prints"],
       "Each is as wide as a plate, and not one stalk is bruised.").
detail(cloister, ["cards", "voices", "argument", "people", "sound", "ghosts"],
       "They are behind the gilded door, to the north. \"It was the Scribe.\" \"It was NOT.\"").
reply([examine(cards), listen_to(cards)], [in(cloister), outcome(ghost_table, won)],
      "The argument is over.").
reply([listen, listen_to(gilded_door), listen_to(cards)], [in(cloister),
       not(outcome(ghost_table, won))],
      "Cards snap. \"It was the Scribe.\" \"It was NOT.\" \"Whose lead is it?\"").
reply([knock(gilded_door), talk(cards)], [in(cloister), not(outcome(ghost_table, won))],
      "The cards stop. \"Come in, if you have the key,\" someone calls. \"The Abbot dropped it down
       the diggings.\"").
reply([eat(fungus), taste(fungus)],
      "It is white, it glistens, and it has grown on nothing for centuries. You are not that
       hungry.").
reply([enter(garden), stand(garden)], "You would tread on the fungus, and somebody would mind.").
reply([take(fungus), weed(fungus), weed(garden), dig(garden), cut(fungus)],
      "Somebody has taken such trouble over it. You leave it to grow.").

detail(library, ["ten thousand books", "books", "shelves", "grey bread", "damp"],
       "You draw one out, and it runs between your fingers.").
detail(library, ["desk", "drawer"],
       "The Scribe's. He slept here once, for the only time in his life.").
detail(library, ["pens"], "They lie in the desk, in order of length.").
detail(library, ["crust", "seeds", "dregs"],
       "Poppy seeds, in what was once wine. Enough to put anyone to sleep.").
detail(library, ["blot", "page"], "The only blot in forty years, and it may be a tear.").
synonym([read(blot), turn(blot)], "read daybook").
reply([read(ten_thousand_books), take(ten_thousand_books), open(ten_thousand_books)],
      "They have gone to paste. Only the daybook can still be read.").
reply([smell(cup), taste(cup), drink(cup), taste(crust), eat(crust), smell(crust)],
      "Wine, and under it something sweet and heavy. Your eyelids droop at the mere smell.").
reply([take(cup), take(crust), take(daybook), close(daybook), turn(cup)],
      "It is evidence, and better left as it lies. You will remember it.").
reply([open(desk), search(desk)], "Nothing is in it but pens, in order of length.").

detail(scriptorium, ["writs", "nails"],
       "A row of bare nails. Every writ was hung here when its watch was over, and the last never
        was.").
detail(scriptorium, ["worn floor", "floor"], "Two hollows, side by side, facing the wall.").
reply([read(scratches), count(scratches)],
      "You give up at ten thousand, a yard from the corner. There are some three hundred thousand
       nights here.").
reply([read(writs), take(writs)], "The nails are bare. The writs are long gone.").

detail(infirmary, ["cots", "beds"],
       "Made up fresh, and all set well apart, with plenty of air round them.").
detail(infirmary, ["shelf"], "At a height where anyone could reach it.").
detail(infirmary, ["labels", "looping hand", "handwriting"],
       "Comfrey. Feverfew. Poppy. The loops are generous, and the last one shakes.").
detail(infirmary, ["poppy", "poppy jar"],
       "Scraped clean. That was a great deal of poppy for one night.").
detail(infirmary, ["comfrey", "feverfew", "herbs"], "Full to the lid, and long since dust.").
synonym([read(labels), read(jars)], "examine labels").
reply([take(jars), open(jars), search(jars), smell(jars), take(comfrey), eat(comfrey),
       open(comfrey), smell(comfrey), take(poppy), open(poppy), smell(poppy)],
      "There is only dust in them now, and in the poppy jar not even that.").
reply([open(cupboard), close(cupboard), unlock(cupboard)],
      "Its door has been taken off. The Almoner could not bear to see it shut.").
reply([sleep, lie(cots), sleep(cots), sit(cots)], [in(infirmary)],
      "You are not ill enough, and would like to keep it that way.").

detail(nave, ["wizard", "first pane", "ring"],
       "She walks a ring of fire and ice without crossing her own track, and looks pleased with
        herself.").
detail(nave, ["blue stone"], "A chip of blue glass. Even that seems to beat.").
detail(nave, ["Keeper", "second pane", "altar"],
       "Candle, tome and stone, all three in hand at once.").
detail(nave, ["third pane", "painted bell", "painted writ"],
       "A Keeper reads aloud beneath the bell, with the blue stone shining over her.").
detail(nave, ["fourth pane", "last pane", "someone"],
       "The iron stands open. Whoever is stepping out has been painted with great affection.").
detail(nave, ["solid rock"], "The window has never had any daylight. They painted that in too.").
alias(window, "painting").
detail(nave, ["story"], "It is told in the four panes of the window.").
synonym([read(window), read(story)], "examine window").
reply([open(window), break(window), enter(window), climb(window)],
      "There is solid rock behind it, and it is the only set of instructions that you have.").
reply([pray], [in(nave)], "It is the right place for it. The only answer is the window.").

detail(winch_room, ["drum"], "Oak, bound with iron, and turned by the winch.").
detail(winch_room, ["far portcullis", "portcullis"],
       "It is through the west wall, in the shrine, at the other end of the chain.").
reply([otherwise(far_portcullis)], "That is done with the winch: once for up, again for down.").
reply([follow(chain)], "It goes through the west wall, to the portcullis in the shrine.").
detail(winch_room, ["hole"], "Just wide enough for the chain.").
detail(winch_room, ["oil"], "Fresh. The Warden looks after everything.").
reply([pull(chain), turn(drum), push(drum), pull(drum), climb(chain)],
      "It is far too heavy to shift by hand. That is what the winch is for.").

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

detail(round_hall, ["fire", "fire stones", "heat"],
       "The fire stones glow like a smith's forge, and never cool.").
detail(round_hall, ["frost", "ice stones", "cold"], "The ice stones smoke with cold.").
detail(circle, ["wizard's mark", "mark", "corner", "grid", "footprints"],
       "Two small footprints, burnt into one corner of the grid. Whoever enters the circle begins
        in them, and must end there.").
detail(circle, ["founder", "wizard"],
       "She is long gone, and has left only her circle and two small footprints.").
detail(round_hall, ["something blue", "blue light", "glow"],
       "It is to the west, in the treasure chamber, and it has a pulse.").
reply([examine(something_blue)], [taken(soulstone)],
      "That was the Soulstone. The west is dark without it.").
synonym([stand(wizard_s_mark), enter(wizard_s_mark), stand(circle)], "enter circle").
reply([examine(ice_curtain), touch(ice_curtain), melt(ice_curtain), break(ice_curtain)],
       [open(ice_curtain)],
      "It has gone up in steam. A wet line on the floor shows where it stood.").
reply([melt(ice_curtain), melt(ice_curtain, candle), burn(ice_curtain), burn(ice_curtain, candle)],
      "Not a drop runs. This ice will melt for the circle of stones, and for nothing else.").
reply([break(ice_curtain), attack(ice_curtain), cut(ice_curtain), kick(ice_curtain),
       open(ice_curtain), lift(ice_curtain), push(ice_curtain), use(maul, ice_curtain)],
       [not(open(ice_curtain))],
      "It would heal faster than you could chip it. Only the circle of stones will lift it.").
reply([touch(ice_curtain), taste(ice_curtain)], "You very nearly stay there.").
reply([warm(hands), warm(me)], [in(round_hall)], "One hand gets warm, and the other colder.").
reply([take(circle), push(circle), touch(circle)],
      "The stones are set fast, and each would take your skin off in its own way. The circle is
       for walking.").

detail(treasure_chamber, ["frost"], "It grows on the plinth like fur on a cat.").
detail(treasure_chamber, ["corner"], "The chute is in it.").
detail(treasure_chamber, ["coins", "crowns", "treasure"],
       "There are none. The Keepers had only the one thing.").
reply([enter(chute), climb(chute), use(chute), jump(chute), put(anything, chute),
       throw(anything, chute)], [in(spoil_heap)], "It is in the roof, and well out of reach.").
synonym([enter(chute), climb(chute), use(chute), jump(chute)], "down").
reply([put(anything, chute), throw(anything, chute), drop(anything, chute)],
      "You would only have to go down after it. You keep it.").
reply([put(soulstone, plinth), drop(soulstone, plinth), put_back(soulstone), replace(soulstone)],
       [taken(soulstone)],
      "Lifted is lifted: putting it back would not unseal the gate. Only the ritual will.").

detail(gate_walk, ["road", "procession"],
       "Paved for twelve abreast. Nobody has left by it in any style for a long time.").
detail(gate_walk, ["grass"], "You cannot see it yet. It is to the south, beyond the gate.").
detail(gate_walk, ["gate", "bronze gate"],
       "It stands at the south end of the road, as tall as a house.").
reply([smell, smell(grass)], [in(gate_walk)],
      "Wet grass. You had forgotten how loud a smell can be.").
reply([open(gate), enter(gate)], [in(gate_walk)],
      "The gate is at the far end. Go south, if you are ready to leave.").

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

detail(refectory, ["candles"], "They burn with the memory of a flame, and light nothing.").
detail(refectory, ["stair", "stairs", "corner"], "It winds up to the belfry.").
detail(refectory, ["pack", "pack of cards"],
       "Six officers, five means and five places, worn soft as cloth.").
detail(refectory, ["Almoner", "fourth ghost"],
       "If there is anyone else here, she does not wish to be seen.").
alias(ghost_table, "chairs").
reply([talk(ghost_table), talk(ghost_table, anything), talk(almoner), sit(ghost_table),
       play(ghost_table), enter(ghost_table), talk(porter), talk(cook), talk(sexton),
       look_under(ghost_table), examine(almoner)], [in(refectory), outcome(ghost_table, won)],
      "They have gone, all four, with nothing left to argue about. The rest is up to you and the
       bell.").
reply([examine(ghost_table)], [outcome(ghost_table, won)],
      "Empty chairs, and three cards face up: the Almoner, the poppy wine, the library.").
reply([examine(ghosts), examine(ghost)], [in(refectory)],
      "The Porter, the Cook and the Sexton. You can see the wall through all three, and they are
       waiting for you to play.").
detail(ghost_table, ["envelope"], "Sealed with grey wax. The three cards in it are the truth.").
detail(ghost_table, ["Porter's cards", "Cook's cards", "Sexton's cards"],
       "You can see through the ghosts, but not through their cards.").
detail(refectory, ["officers", "traitor", "Abbot", "Mason", "Scribe", "Herald", "Cellarer"],
       "Six painted faces, and one of them changed the writ. Only suggestions will tell you which.").
reply([cheat, peek, take(envelope), open(envelope)], [in(refectory), not(outcome(ghost_table, won))],
      "\"We have had nine hundred years to learn every trick,\" says the Sexton. \"Suggest, or accuse.\"").
reply([cheat], "There is always undo, and there is always hint.").
reply([shuffle, deal, shuffle(ghost_table), deal(ghost_table)],
      [in(refectory), not(outcome(ghost_table, won))],
      "\"They were dealt long ago,\" says the Porter.").
reply([examine(envelope), examine(porter_s_cards), examine(officers)], [outcome(ghost_table, won)],
      "It all lies face up now: the Almoner, the poppy wine, the library.").
reply([examine(chair), examine(seat)], [in(refectory)],
      "It has been pushed out for you, and is the only solid one.").
reply([talk(ghost_table, novice), talk(ghost_table, warden), talk(ghost_table, child)],
      [not(outcome(ghost_table, won))],
      "\"Fifteen, and so proud of being asked,\" says the Cook. \"We hear her go by the door. Find
       out who did it to her, dear.\"").
reply([talk(ghost_table, writ), talk(ghost_table, happened)], [not(outcome(ghost_table, won))],
      "\"It said FOR ONE NIGHT, and then it said FOR EVER,\" says the Porter. \"Name who changed it,
       how and where, and the true one will turn up.\"").
reply([talk(ghost_table, bell), talk(ghost_table, clapper)], [not(outcome(ghost_table, won))],
      "\"I went up at dawn to ring it,\" says the Sexton, \"and it had no tongue. Something heavy
       went down my crypt that week.\"").
reply([hello, say, shout], [in(refectory), not(outcome(ghost_table, won))],
      "\"Good evening,\" say the ghosts. \"It is always evening. We need a fourth for cards.\"").
reply([examine(porter)], [in(refectory)],
      "A stout ghost with no coat on. He deals as if he were checking passes.").
reply([examine(cook)], [in(refectory)],
      "Floury, even now. She plays whatever card comes to hand.").
reply([examine(sexton)], [in(refectory)],
      "Long, grey and patient. He has buried everyone but the people he wanted to.").
reply([talk(porter)], [in(refectory)],
      "\"I may only answer what I am asked,\" says the Porter, \"and only in threes. Suggest a who,
       a how and a where.\"").
reply([talk(cook)], [in(refectory)],
      "\"Such a little thing, she was,\" says the Cook. \"Go on, dear. Suggest somebody, with
       something, somewhere.\"").
reply([talk(sexton)], [in(refectory)],
      "\"We all said that it was the Scribe,\" says the Sexton. \"It saved thinking. Suggest three
       cards, and I will show what I can.\"").
reply([talk(ghost_table)],
      "\"Three cards,\" say the ghosts together. \"Who, how and where. Suggest them, and we must
       answer.\"").
reply([look_under(ghost_table)],
      "Something under the table draws in its feet. It seems kinder not to have noticed.").
reply([touch(ghost_table), kiss(ghost_table), attack(ghost_table)],
       [not(outcome(ghost_table, won))],
      "Your hand goes through, and comes back cold. \"Do you mind?\" say three voices.").
reply([give(anything, ghost_table), show(anything, ghost_table)], [not(outcome(ghost_table, won))],
      "\"Very nice,\" says the Cook. \"But we cannot hold anything but cards. Do sit down.\"").
reply([listen, listen_to(ghost_table)], [in(refectory), not(outcome(ghost_table, won))],
      "\"It was the Scribe.\" \"It was NOT.\" \"Ask our visitor. There is a chair.\"").
reply([take(candles), light(candles), extinguish(candles), touch(candles)],
      "Your fingers close on nothing. They are the ghosts of candles.").
reply([take(ghost_table), take(pack)], "The cards belong to the table, and the table to the dead.").

detail(belfry, ["reading stand", "lectern"], "Just the height for reading a writ aloud to a bell.").
detail(belfry, ["socket", "beam"],
       "A socket the size of a heart, in the beam from which the bell hangs.").
detail(belfry, ["missing clapper", "missing tongue"], "The bell has none. Try the crypt.").
detail(belfry, ["missing writ"], "You have no writ. The ghosts below may know what became of it.").
detail(belfry, ["missing stone", "Soulstone"], "It is not here. It was kept in the treasure chamber.").
reply([otherwise(missing_clapper), otherwise(missing_writ), otherwise(missing_stone)],
      "You would have to find it first, and bring it here.").
reply([otherwise(rope)], [in(belfry)], "There is no rope, and the hook is waiting for its clapper.").
detail(belfry, ["stair", "stairs"], "It winds down to the refectory.").
detail(belfry, ["rope", "hook"],
       "There is no rope, only the hook inside where the clapper should hang.").
reply([put(clapper, bell), put(clapper, rope), tie(clapper, bell), give(clapper, bell),
       ring(clapper), swing(clapper), use(clapper), hang(clapper)],
      [in(belfry), carrying(clapper)],
      "You lift the clapper to its hook, and it fits. The bell hums, and waits: it wants its tongue,
       the true writ and the bound Soulstone, all at once. You take the clapper down until you have
       all three.").
reply([put(writ, reading_stand), put(writ, bell), show(writ, bell), give(writ, bell),
       read(writ, bell)], [carrying(writ)],
      "The bell leans to listen. But it wants the writ, its clapper and the bound Soulstone
       together, so you keep the writ until you have all three.").
reply([put(soulstone, socket), put(soulstone, bell), show(soulstone, bell), give(soulstone, bell),
       hold_up(soulstone)], [in(belfry), carrying(soulstone)],
      "It would fit. But the stone must be bound at the shrine, and come here with the clapper and
       the true writ. You keep it until then.").
reply([ring(bell), attack(bell), push(bell), swing(bell), use(bell), knock(bell), pull(bell),
       wake(bell)],
      "The bell gives a dull clunk, like a word on the tip of a tongue. It will ring when you stand
       here with its clapper, the true writ and the bound Soulstone.").
reply([search(bell), look_under(bell)], "Green darkness, and an empty hook.").
reply([talk(bell), touch(bell), listen_to(bell)],
      "It hums very faintly, like someone about to speak.").

detail(undercroft, ["arches", "pillars", "cellars"], "Short, thick and resentful.").
detail(undercroft, ["draught", "cold draught", "wind"],
       "It comes from the diggings, to the west, and smells of wet dog.").
detail(undercroft, ["red glow", "light"],
       "Something has been kept burning, off to the south-east. Go east or south, and then round.").
detail(undercroft, ["steps", "stairs"], "They lead up to the cistern.").
reply([follow(draught), touch(draught), smell(draught)], "It blows from the west, cold and doggy.").
reply([otherwise(red_glow)], "It is two rooms away, to the south-east.").
reply([smell], [any([in(undercroft), in(old_diggings), in(crypt)])],
      "Wet dog, a great deal of it.").

detail(old_diggings, ["tunnel", "rock", "marks"], "Square and true, until the last yard.").
detail(old_diggings, ["picks"],
       "The diggers took them along, or threw them. Only the marks are left.").
detail(old_diggings, ["tar", "daubing"], "It ran. So did the writer.").
detail(old_diggings, ["wumpus", "somebody", "home", "snoring"],
       "It is in there somewhere, and you would rather smell it than see it.").
reply([smell(shallow_cave), smell(deep_warren)], "Wet dog, a great deal of it.").
synonym([read(tar)], "read warning").
reply([listen, listen_to(shallow_cave), listen_to(wumpus)], [in(old_diggings)],
      "Something in the hole is snoring, on two notes.").
reply([close(shallow_cave), block(shallow_cave), fill(shallow_cave)],
      "The Mason had a whole gang, and did not stay to try.").
reply([dig, dig(tunnel), dig(shallow_cave)], [in(old_diggings)],
      "The notice said NO DIGGING WEST, and you can hear why.").
reply([talk(shallow_cave), talk(wumpus), wake(wumpus), attack(wumpus)],
      "The snoring catches, and goes on. You think better of it.").

detail(ossuary, ["labels", "nights", "names"],
       "\"Brother Odo, 12 nights.\" \"Sister Wren, 30, and glad to stop.\" None says more.").
detail(ossuary, ["Keepers", "stacks"], "Sorted by kind, and all the same rank now.").
synonym([read(labels), read(skulls), count(labels)], "examine labels").
reply([take(skulls), take(labels), take(keepers), push(skulls)],
      "They have earned their rest, and it would spoil the pattern.").
reply([talk(skulls), talk(keepers)],
      "They have nothing to complain of. They were all let out in the morning.").

detail(crypt, ["edge", "fallen floor", "far end", "tunnels", "hole"],
       "The flagstones tilt, and stop. Below them the warren begins.").
detail(deep_warren, ["roots", "foundations"], "The tombs go down a long way, and end in wet stone.").
detail(deep_warren, ["nest"], "It is somewhere in the dark, and its owner is at home.").
detail(tombs, ["lids", "inscriptions", "names"], "Each lid has a title on it, and a space for a date.").
synonym([read(lids)], "read tombs").
detail(crypt, ["soft shoes"],
       "Not a mason's boots, nor a herald's heels. Somebody who was used to not waking people.").
detail(crypt, ["steps", "stairs"], "They lead up to the trapdoor in the nave.").
synonym([enter(edge), climb(edge), jump(edge)], "enter warren").
reply([lift(lids), open(lids), push(lids), open(tombs), search(tombs), push(tombs)],
      "All six are empty, and as clean as the day they were cut.").
no_way(crypt, down, "Below you there is only the warren. Enter it, if you mean to go down.").
reply([lie(tombs), sleep(tombs), sit(tombs), enter(tombs)], "All in good time.").
reply([throw(anything, deep_warren), drop(anything, deep_warren), throw(anything, shallow_cave),
       drop(anything, shallow_cave)],
      "Enough has been lost that way. You keep it.").
reply([read(tombs)], "ABBOT. MASON. SCRIBE. HERALD. CELLARER. ALMONER. The dates are blank.").
reply([follow(footprints), enter(footprints)], [in(crypt)],
      "They end at the warren. To go farther, enter it.").
reply([listen, listen_to(deep_warren)], [in(crypt)], "Far down, something turns over in its nest.").

detail(spoil_heap, ["chute", "mouth", "roof", "ceiling"],
       "It comes down from the treasure chamber. It is well out of reach, and strictly one way.").
no_way(spoil_heap, up, "The chute is well out of reach. You can go north or east.").
detail(spoil_heap, ["eggshells"], "They were a house that believed in breakfast.").
detail(spoil_heap, ["rope", "rope ladder", "knots"],
       "Forty feet of rope, tied into a ladder with lovers' knots. It has rotted through.").
reply([take(rope), climb(rope), pull(rope), untie(rope), use(rope), throw(rope), tie(rope)],
       [in(spoil_heap)],
      "The rope parts like wet bread. It has told you all that it can: the Herald wanted it for
       eloping.").
reply([climb(rubbish), jump], [in(spoil_heap)],
      "Even from the top of the heap, the chute is well out of reach.").
reply([dig(rubbish), dig, take(rubbish)], [in(spoil_heap)],
      "You dig down through three centuries of eggshells. The rope was the only news.").
reply([smell, smell(rubbish)], [in(spoil_heap)],
      "It stopped smelling long ago, which is the best that can be said.").

detail(forge, ["fire", "flames", "coals", "red glow", "furnace"],
       "Nobody has fed it for nine hundred years. It burns on expectation.").
detail(forge, ["bellows", "tongs", "tools"], "The smith took everything, and the fire has not noticed.").
detail(forge, ["hollow", "chest", "front", "heart"],
       "A hollow the size of a heart. It wants an unbound Soulstone, and whoever is holding it.").
reply([put(anything, hollow), put(anything, second_suit), drop(anything, hollow),
       give(anything, second_suit)],
      "The suit leans a little toward your hand, and you snatch it back. That hollow is for an
       unbound Soulstone, and would take you with it.").
reply([wear(second_suit), enter(second_suit), take(second_suit), close(second_suit),
       open(second_suit), search(second_suit), search(hollow),
       touch(second_suit), touch(hollow), climb(second_suit), finish(second_suit)],
      "It would fit so well. That is how you know to keep away from it.").
reply([attack(second_suit), break(second_suit), use(maul, second_suit)],
      "It is the same iron as the first, and takes no more notice.").
reply([touch(anvil), sit(anvil)], "It is warm, and you would rather not know from whom.").
reply([attack(anvil), knock(anvil), use(anvil), use(maul, anvil)],
      "The anvil rings, and the second suit turns its head a little. You stop.").
reply([feed(fire), stoke(fire), put(anything, fire), throw(anything, fire), drop(anything, fire)],
      "That fire has made enough mischief out of what it was given.").
reply([warm(hands), warm(me)], [in(forge)], "The fire is only too glad to oblige. You step back.").
reply([extinguish(fire), touch(fire)], [in(forge)], "You cannot get within a yard of it.").
reply([put(maul, anvil), put_back(maul), replace(maul)], [in(forge)],
      "The Mason has waited this long. He can wait until you have done with it.").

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
detail(gold_key, ["tooth marks", "slobber"], "Each is as wide as your thumb.").
detail(writ, ["sheet", "paper", "seal", "fold"],
       "Folded very small, by someone who did not want to look at it.").
synonym([read(sheet), unfold(writ)], "read writ").
reply([smell(writ)], "Poppies.").
reply([smell(salve)], "Comfrey and good intentions.").
reply([smell(honey_cake), taste(honey_cake)],
      "Honey, as fresh as the day it was stolen from the bees.").
reply([ring(clapper), swing(clapper)], [not(in(belfry))],
      "A clapper is only half of a bell. The other half is over the refectory.").
reply([search(lock)], "The keyhole shows you a small piece of the dark beyond.").
detail(oak_door, ["lock", "keyhole"], "Iron, and kept oiled.").
detail(studded_door, ["studs", "lock", "keyhole"], "Iron studs and an iron lock, all kept oiled.").
detail(trapdoor, ["lock", "keyhole", "ring"], "An iron ring, beside an iron lock.").
detail(gilded_door, ["gilding", "lock", "keyhole"],
       "Gold leaf, and a small gold lock that no iron finger could work.").
detail(great_portcullis, ["bars", "spikes"],
       "Each bar is as thick as your leg. The winch is in the room east of the shrine.").
reply([hide(great_portcullis), climb(great_portcullis), enter(great_portcullis)],
      [not(open(great_portcullis))],
      "It meets the floor and the roof, and a cat could not get between the bars.").
detail(ice_curtain, ["bars", "bars of ice"], "As thick as your waist, and not dripping at all.").
prose(examine(oak_door), "Black oak, worn pale at the height of an iron shoulder.").
prose(examine(studded_door), "More stud than door. The Scribe disliked interruptions.").
prose(examine(trapdoor), "A square of oak, between the floor of the nave and the steps of the crypt.").
prose(examine(gilded_door), "Gilded all over, for a house that took its dinners seriously.").
prose(examine(great_portcullis), "A grid of bars, across the way to the gate.").
prose(examine(winch), "An iron handle, made for two men or one Warden.").

detail(warden, ["Novice", "girl", "child", "voice"],
       "You cannot see her. But the iron stands with one foot on top of the other, as a girl might
        who has been kept waiting.").
detail(warden, ["ribbon", "finger"],
       "Grey, and tied in a bow. It was to remind her to listen for the bell.").
detail(warden, ["furnace", "fire", "face", "head", "eyes", "helmet", "visor"],
       "It burns low and steady. Far back in it, something blinks.").
detail(warden, ["fist", "joints", "breast"],
       "Black iron, very well kept. The false writ is shut up somewhere inside.").
warden_alias("iron").
warden_alias("one in the iron").
reply([talk(warden, writ), talk(novice, writ), show(writ, warden), show(writ, novice),
       give(writ, warden), give(writ, novice), read(writ, warden)], [carrying(writ)],
      "The iron goes very still. \"ONE night,\" says a small voice. \"I THOUGHT it was. But it has
       to be read to the bell. Please hurry. I can't stop the arms.\"").
reply([talk(warden, bell), talk(novice, bell), talk(warden, clapper), talk(novice, clapper),
       show(clapper, warden), give(clapper, warden)],
      "\"It's over the refectory,\" says a small voice inside. \"It should have rung by now.
       Shouldn't it?\"").
reply([talk(warden, almoner), talk(novice, almoner), give(honey_cake, warden),
       give(honey_cake, novice), show(honey_cake, warden)],
      "\"The Almoner gave me a honey cake,\" says a small voice inside. \"I'm saving mine for the
       morning.\"").
reply([talk(warden, mother), talk(novice, mother), talk(warden, letter), talk(novice, letter)],
      "\"I was going to send it after breakfast,\" says a small voice inside. \"She'll be
       wondering.\"").
reply([talk(warden, writ), talk(novice, writ)],
      "\"Mine says FOR EVER,\" says a small voice inside. \"I don't think it did when I signed.\"").
reply([talk(warden, soulstone), talk(novice, soulstone)],
      "\"I have to chase whoever takes it,\" says a small voice inside. \"Until it's bound. It isn't
       personal.\"").
reply([talk(warden, ribbon), talk(novice, ribbon), take(ribbon), untie(ribbon), pull(ribbon)],
      "The great hand closes over the bow. \"That's so I remember to listen for the bell.\"").
reply([talk(warden, morning), talk(novice, morning), talk(warden, dawn), talk(novice, dawn)],
      "\"Is it? Really?\" The iron turns its head, and listens. \"It doesn't count without the bell.\"").
reply([talk(warden, name), talk(novice, name), talk(warden, herself), talk(novice, herself)],
      "\"They just say Novice,\" says a small voice inside. \"I get my name back in the morning.\"").
reply([talk(warden, door), talk(novice, door)],
      "\"Locks slow it down,\" says a small voice inside. \"But it remembers where the keys are.\"").
reply([talk(warden, gate), talk(novice, gate)],
      "\"It's past the shrine,\" says a small voice inside. \"You could just go. Everyone else did.\"").
reply([talk(warden, ghosts), talk(novice, ghosts)],
      "\"I hear them at their cards,\" says a small voice inside. \"They go quiet when I pass.\"").
reply([talk(warden, iron), talk(novice, iron)],
      "\"It does what the writ says,\" says a small voice inside. \"I'm only in it.\"").
reply([sing(warden), sing(novice)], "After a verse, something inside the iron hums along, a little flat.").
reply([talk(warden), talk(novice)],
      "From a long way down inside the iron, a small voice says: \"Is it morning? I'm not allowed to
       stop until the bell. I'm so sorry. You had better run.\"").
reply([give(anything, warden), show(anything, warden), give(anything, novice),
       show(anything, novice)],
      "The iron hand begins to open, and the writ closes it again. \"Thank you,\" says a small
       voice. \"I'm not allowed, on duty.\"").
reply([put(anything, furnace), throw(anything, furnace)],
      "It is nine feet up, and you would not get your arm back.").
reply([throw(anything, warden)],
      "It would only bounce off, and there is somebody in there. You keep hold of it.").
reply([touch(warden), kiss(warden), kiss(novice), touch(novice)],
      "The iron is as hot as a stove door. For a moment it leans, very slightly, toward your
       hand.").
reply([knock(warden)], "It booms. This is not the way to go unnoticed.").
reply([open(furnace), extinguish(furnace), touch(furnace)], "It is nine feet up, and very hot.").
reply([listen_to(warden), listen_to(novice)],
      "Under the roar of the furnace, someone is counting her steps.").
reply([open(warden), free(warden), free(novice), rescue(novice), rescue(warden), wake(novice),
       help(novice), help(warden), otherwise(novice)],
      "There is no catch on the outside. Only the bell lets anyone out of the iron.").

detail(me, ["floor", "ground", "flagstones", "flags"],
       "Stone, swept clean by someone with all the time in the world.").
detail(me, ["walls", "rock", "stonework"],
       "Cut from the mountain, and beaded with damp.").
detail(me, ["ceiling", "roof", "vault"], "Stone, with a mountain on top of it.").
detail(me, ["darkness", "shadows", "dark", "gloom"], "The dark keeps to the corners, for now.").
detail(me, ["passage", "passages", "way", "ways", "exit", "corridor"],
       "Each is nine feet high and scraped at the shoulders. Type exits for where they lead.").
detail(gate, ["lock", "handle"], "The gate has neither. It was not made to be opened by hand.").
detail(me, ["ritual", "rite"], "It is performed at the shrine, with candle, tome and Soulstone.").
detail(me, ["house"], "The house of the Keepers. Type map for what you know of it.").
detail(me, ["Keepers of old", "Keepers"],
       "They guarded the Soulstone, and took turns in the iron. None is left but the last.").
detail(me, ["absent Novice", "Novice"], "She wore the iron on Midwinter Eve, for the first time.").
detail(me, ["absent officers", "officers"],
       "There were six, and they are long gone. Their portraits hang in the long gallery.").
detail(me, ["late Abbot", "Abbot"], "He ruled the house, and counted it. Only his portrait is left.").
detail(me, ["late Mason", "Mason"], "He built things, and left notices. Only his portrait is left.").
detail(me, ["late Scribe", "Scribe"], "He drew up the writs. Only his portrait is left.").
detail(me, ["late Herald", "Herald"], "He announced things, chiefly himself. Only his portrait is left.").
detail(me, ["late Cellarer", "Cellarer"], "He kept the stores, when awake. Only his portrait is left.").
detail(me, ["late Almoner", "Almoner"], "She nursed the sick. Only her portrait is left.").
detail(me, ["absent servants", "Porter", "Cook", "Sexton", "ghosts"],
       "The Porter, the Cook and the Sexton are dead, and spent their evenings in the refectory.").
reply([otherwise(absent_officers), otherwise(keepers_of_old), otherwise(late_abbot),
       otherwise(late_mason), otherwise(late_scribe), otherwise(late_herald),
       otherwise(late_cellarer), otherwise(late_almoner)],
      "You are nine hundred years too late for that.").
reply([otherwise(absent_servants)], "You would have to look in the refectory, north of the cloister.").
reply([otherwise(absent_novice)], "She is not in this room. You would have heard her come in.").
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
detail(me, ["Midwinter", "Midwinter Eve"], "It has been Midwinter Eve here for nine hundred years.").
reply([otherwise(coat), otherwise(picks), otherwise(writs), otherwise(coins), otherwise(painter),
       otherwise(soft_shoes), otherwise(bellows)],
      "You are too late: only the signs are left.").
reply([otherwise(storm), otherwise(grass), otherwise(mountain), otherwise(dawn)],
      "That is outside, and you are not.").
reply([otherwise(wumpus), otherwise(wet_dog)], "Whatever it is, it is further in, and best left there.").
reply([otherwise(something_blue)], [not(taken(soulstone))], "It is to the west, in the treasure chamber.").
reply([otherwise(cards)], [in(cloister)], "You would have to go through the gilded door.").
reply([take(lock), force(lock), break(lock), pick_lock, pick_the_lock],
      "You have no gift for locks. Each has a key, somewhere in the house.").
reply([otherwise(hands)], "Leave yourself out of it: you have troubles enough.").
reply([hold(breath)], "You hold it, and the silence gets no safer.").
reply([cast_spell, cast_a_spell], [in(round_hall), not(open(ice_curtain))],
      "The circle lends two spells to whoever walks it. On a stone, say fireball or freeze.").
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
