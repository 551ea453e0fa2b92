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
      middle. A board of rules hangs by the arch, and a small steady light shows to the south.").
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
alias(stand, "stool").
scenery(habit, "grey habit", armory, "It would fit someone of about fifteen. It is not yours.").
scenery(swords, "swords", armory, "Edges are no good. You want something heavy.").
alias(swords, "sword").
alias(swords, "racks").

room(barracks, "Barracks",
     "Twelve cots. Eleven were left in a hurry; the twelfth is made, with the corners tucked in,
      and has a letter on the pillow.").
scenery(letter, "letter", barracks, "Never sent. The ink is round and careful.").
writing(letter,
        "\"Dear Mother, tonight I wear the iron! It is only until the bell. The Abbot says I am
         too young and the Mason says I am too short, but the Almoner has given me a honey cake
         and says I will do so well that they may never want anyone else.\"").
scenery(cots, "cots", barracks, "They all ran, then. All but one.").
alias(cots, "cot").
alias(cots, "pillow").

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
alias(portraits, "Abbot").
alias(portraits, "Mason").
alias(portraits, "Scribe").
alias(portraits, "Herald").
alias(portraits, "Cellarer").
alias(portraits, "Almoner").

room(cistern, "Cistern",
     "Black water lies in a stone tank and repeats everything you do. Beside it, steps go down
      into a darkness that smells of wet dog. A notice has been chiselled over them.").
scenery(notice, "notice", cistern, "The Mason's work: square, deep and cross.").
writing(notice,
        "\"TAKE A LIGHT. NO DIGGING WEST, WE HAVE WOKEN SOMETHING. WHOEVER BORROWED MY MAUL, PUT IT
         BACK IN THE FORGE.\"").
scenery(water, "water", cistern, "Your reflection looks as if it would rather have stayed out.").
alias(water, "tank").

room(kitchen, "Kitchen",
     "A feast for Midwinter stands ready on the tables, and has turned by slow degrees to
      geology. The Cellarer's slate hangs by the hearth.").
scenery(slate, "slate", kitchen, "The accounts of the last evening, in chalk.").
writing(slate,
        "\"Abbot, one key to the bell stair, borrowed. Herald, forty feet of rope, WHY. One jug of
         wine, warmed, for the library; did not see who took it.\"").
scenery(feast, "feast", kitchen, "You tap a goose. It rings.").
alias(feast, "goose").
alias(feast, "tables").

% THE EAST ROOMS

room(cloister, "Cloister",
     "An arcade runs round a garden of white fungus. From behind the gilded door to the north
      come the snap of cards and the sound of people who have been having one argument for a
      very long time.").
scenery(fungus, "fungus", cloister, "It has been weeded. There are huge, gentle fingerprints.").
alias(fungus, "garden").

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
alias(cup, "desk").

room(scriptorium, "Scriptorium",
     "Sloped desks in rows, and one way out. The Warden comes here on every round, and the floor
      shows that it stands a long while before the wall where the writs were hung.").
scenery(scratches, "wall", scriptorium,
        "It is covered in tally marks, made with an iron finger. They are nights.").
alias(scratches, "marks").
alias(scratches, "tally").
alias(scratches, "writs").

room(infirmary, "Infirmary",
     "Clean cots, and a shelf of jars labelled in a kind, looping hand. The Almoner nursed
      everyone here, and was afraid of nothing but small spaces.").
scenery(jars, "jars", infirmary,
        "Comfrey, full. Feverfew, full. Poppy, scraped clean. The cupboard was never locked, so
         it could have been anyone.").
alias(jars, "jar").
alias(jars, "shelf").

room(nave, "Nave",
     "Pillars go up like a wood in winter. The whole story of the house is here in one painted
      window, with solid rock behind it. A trapdoor is let into the floor.").
scenery(window, "window", nave,
        "Four panes. A wizard walks a ring of fire and ice, and wins a blue stone. A Keeper binds
         it at the altar with candle and tome. Another reads a writ aloud beneath a bell. And the
         iron stands open, with someone stepping out of it, yawning.").
alias(window, "panes").
alias(window, "glass").

room(winch_room, "Winch Room",
     "A chain as thick as your leg comes out of the west wall and wraps round a drum. The Mason
      has left instructions.").
scenery(instructions, "instructions", winch_room, "Chiselled, so that nobody could lose them.").
writing(instructions,
        "\"ONCE FOR UP, AGAIN FOR DOWN. IF THE STONE IS LIFTED, THE IRON WILL MAKE FOR THE GATE
         WHENEVER ANYONE IS IN HERE OR IN THE SHRINE. DO NOT DROP THE PORTCULLIS BEHIND IT. THERE
         IS NO WINCH ON THAT SIDE, AND IT IS NOT FUNNY.\"").
scenery(chain, "chain", winch_room, "Oiled last week, by the look of it.").
alias(chain, "drum").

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
alias(skulls, "labels").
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
scenery(tombs, "tombs", crypt, "They ran too far to be brought back.").
alias(tombs, "tomb").

room(spoil_heap, "Spoil Heap",
     "Everything the house ever threw away, in order of date. The mouth of a chute gapes in the
      roof, well out of reach.").
dark(spoil_heap).
scenery(rubbish, "rubbish", spoil_heap,
        "Near the top: forty feet of rope, tied into a ladder. So the Herald was only planning to
         elope.").
alias(rubbish, "heap").
alias(rubbish, "rope").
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
alias(anvil, "fire").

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
