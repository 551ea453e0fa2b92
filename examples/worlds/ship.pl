% A ship with a stalker, which uses all of the standard things. Reading this spoils it.
format(2).
title("The Middle Watch").
version("1").
author("The Echoes of the Labyrinth project").
credits("Play it again with --warden listener, and he will hunt you by ear.").
intro("You are a harbour pilot, and the brig Patience came out of the fog with her topsails set and
       nobody at the wheel. You made your skiff fast and climbed aboard. That was at midnight, and
       by your watch it is midnight still.

       Somewhere under your feet, someone is walking in chains.").
start(waist).
turn_limit(160).

direction(fore, "forward", north).
direction(aft, "aft", south).
direction(port, "to port", west).
direction(starboard, "to starboard", east).
alias(fore, "f").
alias(aft, "a").
alias(aft, "astern").
alias(port, "p").
alias(starboard, "s").
alias(starboard, "sb").

% The pilot

prose(player, "Twenty years of bringing other people's ships home, and never one like this.").
item(oilskin, "oilskin", nowhere, "Stiff, yellow and warm, and thick enough to dull a blow.").
alias(oilskin, "coat").
wearing(oilskin).
armour(oilskin, 15).
synonym([unbutton(oilskin), unfasten(oilskin)], "take off oilskin").
synonym([button(oilskin), fasten(oilskin)], "wear oilskin").
item(lantern, "lantern", nowhere, "A pilot's lantern, with a flint in the cap to light it by.").
alias(lantern, "lamp").
carrying(lantern).
switch(lantern).
light(lantern, [on(lantern)]).
detail(lantern, ["flint", "cap", "flame"], "It has never failed you.").
synonym([attack(flint), use(flint), press(flint)], "light lantern").
prose(switch_on(lantern), "You thumb the flint, and the wick takes.").
prose(switch_off(lantern), "You pinch out the wick.").
detail(me, ["watch", "hands", "time", "midnight"], "Midnight. It is ticking, and the hands do not
       move.").
synonym([read(watch), what_time_is_it], "examine watch").
reply([turn(watch), shake(watch), set(watch), listen_to(watch)], "It is wound, and it is ticking. It is
      the time that has stopped.").
detail(me, ["ship", "brig", "Patience"], "Two masts, sound timbers, and weed on her a yard long.").
detail(me, ["deck", "planks", "floor", "timbers", "beams"],
       "Wet footprints cross and recross the planks. They are all the same size.").
detail(sea, ["side", "ship's side", "swell"], "The water lies along her side without a ripple.").
detail(me, ["wet footprints", "footprints", "prints", "tracks"],
       "Bare feet, with the scrape of a chain between them.").
detail(me, ["ladder", "ladders", "steps", "tread", "companion ladder"],
       "Worn hollow in the middle of each tread.").
detail(me, ["pockets", "pocket"], "Nothing but your watch.").
detail(me, ["walls", "wall", "ceiling"], "Tarred planking, and sweating.").
detail(me, ["pilot"], "That is you.").
detail(me, ["hull", "stern", "keel"], "Sound enough, under the weed.").
detail(me, ["captain", "crew"], "There is no sign of captain or crew, and the longboat is gone.").
reply([otherwise(captain)], "Gone, with the longboat.").
reply([abandon_ship], "Your skiff lies off the waist, to starboard. Go there, and row.").
reply([drop_anchor, weigh_anchor], "It would take six men and a capstan.").
detail(me, ["weed"], "It streams out from her sides like hair.").
detail(me, ["chains", "chain", "walking", "footsteps"], "You hear them more than you would like.").
synonym([listen_to(chains), follow(chains), find(chains)], "listen").
reply([otherwise(chains)], "He is wearing them.").
reply([climb(ladder), use(ladder)], "Up, or down?").
reply([shout], "Your voice goes a little way and stops. The chains stop too, and then go on.").
reply([pray], "You know the one for those at sea. You get as far as the second line.").
reply([smell], "Tar, bilge, and something that has been a long time under water.").
reply([sing], "Not on this ship.").
reply([swim, jump(sea), enter(sea), swim(sea), jump(side), jump_overboard, go_overboard,
       dive_overboard, leap_overboard],
      "That is where he came from.").
reply([call_out, ahoy, hail, hail(ship), talk(ship)],
      "\"Patience, ahoy!\" The fog hands it back to you, damp.").
reword("No passage leads {way}.", "You cannot go {way} from here.").
reword("No footstep comes from the rooms next to this one.",
       "The chain is somewhere further off, and still walking.").
reword("The heavy steps {way} draw away, and fade.", "The chain {way} drags off, and fades.").
reword("{Mate} turns from you and strides out.", "{Mate} lets go, and walks on.").
reword("No way leads in that direction.", "Nothing that way but timber and fog.").
reword("There is no use in hiding by {cover}.", "He can feel the living through any plank.").
reword("Hiding would fool no one here.", "He can feel the living through any plank.").

% The Mate

warden(cable_tier, 20).
warden_name("the Mate").
warden_alias("Mr. Sallow").
warden_alias("drowned man").
warden_alias("ghost").
noun(warden, male).
posts([galley, great_cabin, quarterdeck, forecastle]).
hunts([taken(clapper)]).
prose(warden, "A big man in what is left of a blue coat, with irons on his ankles. The sea runs
      out of him and never runs dry. He is looking for whoever should have relieved him.").
detail(warden, ["irons", "chain", "chains", "ankles"], "Ship's irons, riveted on.").
detail(warden, ["blue coat", "his coat", "face", "eyes", "skull", "water", "pockets"], "The sea has had most of it.").
reply([otherwise(irons), free(warden), unchain(warden), unlock(warden)],
      "They are riveted on. It is not the irons that keep him here.").
prose(near, "A chain drags over the planks.").
prose(near, "Water patters on wood, a step at a time.").
prose(hunt, "All through the ship the walking stops. Then it starts again, fast, and toward you.").
prose(blow, "A hand as cold as an anchor closes on you, and wrings.").
prose(blow(oilskin), "His fist comes round like a boom. The oilskin takes a little of it.").
prose(attack(pin), "You lay the pin across his skull. He folds up, and water pours out of him.").
prose(wait, "You keep still. The ship creaks.").
prose(slain, "The cold gets all the way in. When you stand up again it is midnight, and your
      watch on deck.").
prose(out_of_time, "You notice that you have begun to walk the same round as he does, and that you
      do not much want to stop.").
reply([ask(warden, log), show(log, warden), give(log, warden)], [fact(amended)],
      "His lips move over your writing. He looks toward the bell.").
reply([relieve(warden)], "Saying so is not enough. It takes the bell.").
reply([touch(warden), kiss(warden)], "He is as cold as the bottom of the sea, and as wet.").
reply([talk(warden)], "\"Is it eight bells?\" he says, through water. \"Is it eight
      bells yet?\"").
reply([give(anything, warden), show(anything, warden)], "He looks straight through it. There is
      only one thing that he is waiting for, and it is a sound.").
reply([swing(pin, glint), attack(glint)], "It is far too high to hit without letting go.").
reply([throw(anything, warden)], "It would only make a splash. The pin might stop him for a while,
      if you kept hold of it and hit him.").

% Once the log is out of the safe, he means to see that it never leaves the ship.
action(stave(skiff), [warden], [in(alongside), not(fact(stove))], [set(stove)],
       "From over the starboard side comes the crack of planks. So much for your skiff.").
wants([taken(log)], [fact(stove)]).
when([taken(log)], [], "Somewhere the chain stops dead. When it moves again it is making for the
     starboard side, where your skiff is.").

% The upper deck

room(waist, "Waist", "The open deck between the masts, walled in by fog. The pump stands by the
     mainmast, and a pinrail runs along the side. Your skiff lies to starboard, and a ladder goes
     down.").
scenery(fog, "fog", waist, "It hides the sky, and moves with the ship as if it were rigged to
        her.").
alias(fog, "mist").
alias(fog, "sky").
alias(fog, "moon").
alias(fog, "stars").
also_in(fog, [forecastle, quarterdeck, alongside]).
scenery(sea, "sea", waist, "Flat and black. She leaves no wake in it.").
alias(sea, "water").
also_in(sea, [forecastle, quarterdeck, alongside]).
scenery(rigging, "rigging", waist, "The topsails are drawing nicely, and there is no wind.").
alias(rigging, "sails").
alias(rigging, "topsails").
detail(rigging, ["masts", "mainmast", "mast", "foremast"], "Baltic pine, sweating fog.").
detail(rigging, ["yard", "main yard", "yards"], "Twenty feet up, and braced for a wind that has gone.").
detail(rigging, ["ratlines", "shrouds"], "Rope ladders once. Now they are the shape of rope.").
also_in(rigging, [forecastle, quarterdeck, alongside]).
reply([climb(rigging), climb(masts), climb(yard), climb(ratlines), go_aloft],
      "The ratlines are rotten. The first one parts in your hand.").
detail(waist, ["skiff", "boat", "side"], "Your skiff is down the side, to starboard.").
synonym([look_overboard, lean_over(pinrail), lean_over(side),
         look_over(side), look_over(skiff),
         look_over(bow), look_over(pinrail)], "examine sea").
detail(waist, ["ropes", "rope"], "Stubs, as soft as wet bread.").
detail(waist, ["hold", "hatch"], "It is two ladders down.").
supporter(pinrail, "pinrail", waist, "A rack for belaying pins, with the ropes rotted off it.").
alias(pinrail, "rail").
alias(pinrail, "rack").
item(pin, "belaying pin", pinrail, "A foot and a half of lignum vitae. It would throw well, too.").
weapon(pin, 5).

scenery(glint, "silver glint", waist, "A whistle, hung by its lanyard from the main yard. It is far
        out of reach, but something thrown might bring it down.").
alias(glint, "whistle").
alias(glint, "lanyard").
present(glint, [not(fact(knocked_down))]).
remark(waist, [not(fact(knocked_down))], "High overhead, a silver glint swings from the yard.").
reply([take(glint), otherwise(glint), reach(glint), jump_at(glint), jump(glint)],
      "It is twenty feet up. You might knock it down.").
target(glint, [set(knocked_down), put(whistle, waist)], "The lanyard parts, and a silver whistle
       rings on the deck.").
item(whistle, "silver whistle", nowhere, "A mate's call. Anyone who sailed with him would know
     it.").
alias(whistle, "call").
writing(whistle, "It is engraved J. SALLOW.").
detail(whistle, ["engraving", "name"], "J. SALLOW, worn almost smooth.").
synonym([read(engraving)], "read whistle").
detail(whistle, ["lanyard"], "An inch of it is left.").
reply([blow(whistle), play(whistle), use(whistle), sound(whistle)],
      "It gives a gargle and a spoonful of brine.").
points(5, [taken(whistle)]).

scenery(pump, "pump", waist, "An iron handle, and a pipe that goes down to the hold. Two good
        spells at it would shift a lot of water.").
alias(pump, "handle").
alias(pump, "pipe").
counter(spells, 0, 2).
action(pump, [player],
       [in(waist) else "The pump is on deck, in the waist.",
        not(at_least(spells, 2)) else "It only sucks air."],
       [add(spells, 1)], "You throw your weight on the handle. It shrieks, and black water slops
       across the deck.").
synonym([use(pump), pull(pump), push(pump), work(pump), pump(pump), pump(sea), operate(pump),
         man(pump), turn(pump), start(pump)], "pump").
noise(pump, 6).
when([at_least(spells, 2)], [set(drained), open(flood)], "The pump coughs, and sucks air. The hold
     must be nearly dry.").
points(5, [fact(drained)]).

room(alongside, "Alongside", "You hang on the side ladder, just above your skiff. The deck is back
     to port.").
passage(waist, starboard, alongside).
scenery(skiff, "skiff", alongside, "Twelve feet of honest larch.").
alias(skiff, "boat").
detail(alongside, ["side ladder"], "Wet battens, with your skiff at the bottom.").
detail(alongside, ["ship's papers"], "That would be her log.").
detail(alongside, ["oars", "oar", "thwarts", "painter"], "They stay with the skiff.").
reply([take(oars)], "They stay with the skiff.").
no_way(alongside, up, "The deck is to port, over the rail.").
remark(alongside, [not(fact(stove)), not(carrying(log))], "You could row away. But no ship leaves
       this fog without her papers, and you doubt that a skiff would.").
remark(alongside, [not(fact(stove)), carrying(log)], "You could row away, and take the log
       ashore.").
reply([examine(skiff)], [fact(stove)], "Twelve feet of firewood.").
remark(alongside, [fact(stove)], "She is stove in, and awash to the thwarts.").
action(row, [player],
       [in(alongside) else "Your skiff is over the starboard side of the waist.",
        not(fact(stove)) else "She would not float a cat."],
       [set(rowed)], "You drop into the skiff, cast off and pull.").
synonym([row(skiff), row_away, use(skiff), cast_off, untie(skiff)], "row").
reply([jump, let_go], [in(alongside)], "That is how he went.").
no_way(alongside, down, "There would be no coming back. If you mean it, row.").
reply([enter(skiff), board(skiff), walk_to(skiff), go_to(skiff)], [in(waist)], "Go starboard, and down the
      side.").
synonym([enter(skiff), board(skiff), sit(skiff)], "go down").

room(forecastle, "Forecastle", "The bow rises and falls on no swell at all. The ship's bell hangs
     in its belfry, and a fallen staysail lies in a heap. A ladder goes down.").
passage(waist, fore, forecastle).
hiding_place(staysail, "staysail", forecastle, "A great heap of mildewed canvas.").
alias(staysail, "canvas").
alias(staysail, "heap").
alias(staysail, "sail").
detail(forecastle, ["belfry", "dolphins"], "Carved with dolphins, and worn smooth.").
detail(forecastle, ["bow", "bowsprit"], "She points at nothing but fog.").
detail(forecastle, ["figurehead"], "A woman with folded hands, who has turned to look inboard.").
detail(forecastle, ["anchor", "anchors"], "Rusted to the catheads.").
reply([otherwise(anchor), drop(anchor), close(anchor)], "It would take six men and a capstan.").
reply([hoist(staysail), lift(staysail), set(staysail), hoist(rigging), set(rigging), furl(rigging),
       lower(rigging), pull(rigging)],
      "There is not a sound rope in her.").
scenery(bell, "ship's bell", forecastle, "Green with verdigris. There is lettering under it, which
        a good rub would bring up.").
alias(bell, "lettering").
alias(bell, "verdigris").
remark(forecastle, [not(fact(hung))], "The bell has no clapper.").
detail(forecastle, ["hook"], "It is inside the bell, and is for the clapper.").
remark(forecastle, [fact(year_known)], "Where you rubbed it, the bell says: PATIENCE 1811.").
action(rub(bell), [player],
       [in(forecastle), not(fact(year_known)) else "It says PATIENCE 1811, as plain as it ever
       will."],
       [set(year_known)], "You scour the bronze with your cuff, and it says: PATIENCE 1811.").
synonym([scrape(bell), scour(bell), scratch(bell)], "rub bell").
reply([examine(bell), read(bell)], [fact(year_known)], "Bronze, and cast with the ship's name and
      her year: PATIENCE 1811.").
reply([read(bell)], "Not through all that verdigris. Give it a rub.").
reply([attack(bell)], [not(fact(hung))],
      "It gives a dead clank. It will speak for nothing but its own clapper.").
action(fit(clapper), [player],
       [in(forecastle) else "The bell is on the forecastle.", carrying(clapper)],
       [put(clapper, nowhere), set(hung)], "The clapper drops on to its hook as if it had been
       reaching for it.").
synonym([hang(clapper), replace(clapper), return(clapper), fix(bell), attach(clapper), use(clapper),
         put(clapper, bell), put(clapper, hook), fit(clapper, bell)], "fit clapper").
scenery(tongue, "hanging clapper", forecastle, "It hangs where it belongs, and trembles a little.").
present(tongue, [fact(hung)]).
action(ring(bell), [player],
       [in(forecastle) else "The bell is on the forecastle.",
        fact(hung) else "It has no clapper, and swings without a sound.",
        fact(amended) else "Your hand will not do it. While the log calls him a deserter, he
                            cannot be relieved. Somebody must amend it."],
       [set(relieved)], "You strike it in pairs, as it should be done. Two. Four. Six. Eight.").
synonym([attack(bell), shake(bell), swing(bell), sound(bell), toll(bell), pull(bell), use(bell), ring_eight_bells,
         strike_eight_bells, ring_bell_eight_times, ring_the_bell_eight_times], "ring bell").

room(quarterdeck, "Quarterdeck", "The wheel eases a spoke and takes it back, with nobody near it.
     Beside the binnacle stands a flag locker. You can go in to the chart house, or down the
     companion ladder.").
passage(waist, aft, quarterdeck).
scenery(wheel, "wheel", quarterdeck, "It is holding her on a perfect circle.").
alias(wheel, "helm").
alias(wheel, "spokes").
reply([turn(wheel), take(wheel), steer, steer(wheel), steer(ship), use(wheel)], [in(quarterdeck)],
      "It pulls out of your hands, quite gently. Someone else has the watch.").
detail(quarterdeck, ["binnacle"], "A brass hood, with the compass under it.").
detail(quarterdeck, ["compass", "needle"], "The needle points at the deck, and moves about as he
       does.").
synonym([read(compass)], "examine compass").
detail(quarterdeck, ["flags", "flag"], "Every one of them asks for help.").
reply([take(flags), lift(flags), hoist(flags), wave(flags)], "There is nobody to read them.").
detail(quarterdeck, ["chart house", "house"], "A hutch with a door. You can go in.").
hiding_place(flag_locker, "flag locker", quarterdeck, "Roomy, and half full of flags.").
reply([open(flag_locker), close(flag_locker)], "Its lid went long ago. It holds only flags.").

room(chart_house, "Chart House", "A hutch with a chart pinned to its table, and a safe bolted
     underneath. A scuttle in the floor would drop you down into the cabin.").
passage(quarterdeck, in, chart_house).
door(louvres, "louvred door", quarterdeck, chart_house).
open(louvres).
one_way(chart_house, down, great_cabin).
detail(chart_house, ["scuttle"], "Wide enough to go down by, and too high to come up by.").
synonym([enter(scuttle), climb(scuttle), use(scuttle), enter(chute), climb(chute),
         use(chute)], "go down").
reply([look_under(chart_table)], "The safe is bolted there.").
reply([open(scuttle), close(scuttle)], "It has no cover.").
supporter(chart_table, "table", chart_house, "Ringed by the captain's glass.").
detail(chart_table, ["rings", "ring"], "There are a great many.").
scenery(chart, "chart", chart_house, "The track goes round and round, until the pencil has worn
        through. Something is written in the margin.").
alias(chart, "track").
alias(chart, "margin").
alias(chart, "map").
detail(chart, ["pins", "pencil"], "They have rusted into the table, pencil and all.").
reply([take(chart), untie(chart), unpin(chart)], "It is pinned down, and would only lead you in a circle.").
writing(chart, "In the margin: \"Safe set to her year, since I can remember nothing else.\"").
container(safe, "safe", chart_house, "Black iron, with a dial for four figures.").
alias(safe, "dial").
reply([turn(safe), set(safe)], [not(open(safe))], "It will take the right four figures, once you know them.").
detail(safe, ["bolts", "bolt"], "Through the deck, and burred over.").
code(safe, "1811", [fact(year_known)], "The dial clicks four times, and the door sags open.").
item(log, "ship's log", safe, "Bound in sailcloth. It falls open at the last entry, for you to
     read.").
alias(log, "book").
alias(log, "logbook").
alias(log, "entry").
alias(log, "papers").
alias(log, "page").
alias(log, "scraped paper").
reply([tear_out(log), break(log), burn(log)], "That is how the captain would have done it.").
synonym([open(log), turn(log), search(log)], "read log").
writing(log, "The last entry: \"Midnight. Mr. Sallow RUN, deserted his watch.\" Under the word RUN
        the paper has been scraped, and you can just make out: \"put over the side in irons, by
        my order.\" A pen could amend it.").
reply([read(log), examine(log)], [fact(amended)], "The last entry now reads: \"Mr. Sallow, murdered
      at his post. Discharged dead, with a good character.\"").
points(10, [taken(log)]).
action(amend(log), [player],
       [not(fact(amended)) else "It tells the truth now.",
        carrying(log) else "You would need the log in your hands.",
        carrying(pen) else "You have nothing to write with."],
       [set(amended)], "You strike out RUN, and write: \"Murdered at his post. Discharged dead, with
       a good character.\" You sign it as pilot. Now he needs only to be relieved.").
synonym([correct(log), write(log), write_in(log), sign(log), change(log), fix(log), use(pen),
         edit(log), alter(log), write, write(pen), cross_out_run, strike_out_run], "amend log").
points(10, [fact(amended)]).

% Between decks

room(galley, "Galley", "Pans swing over a cold stove. There is a bread barge by the bulkhead, and a
     coal hole behind the stove. Ladders go up and down.").
passage(forecastle, down, galley).
loud(galley, 2).
detail(galley, ["pans", "pan"], "Hung just low enough to catch a head. Nobody crosses here
       quietly.").
reply([knock(pans), attack(pans), touch(pans)], "You catch them just before they clash.").
detail(galley, ["bulkhead", "smoke"], "Black with old smoke.").
detail(galley, ["stove", "barnacles"], "It has been cold for so long that it has
       barnacles.").
reply([open(stove), light(stove), search(stove)], "Inside is a rock pool.").
detail(galley, ["rock pool", "pool"], "One shrimp, keeping quite still.").
hiding_place(coal_hole, "coal hole", galley, "Black, cramped and empty of coal.").
reply([take(coal_hole)], "There is not a lump of coal left in it.").
reply([cook], "You have nothing to cook, and the stove has barnacles.").
container(barge, "bread barge", galley, "A wooden tub with a lid.").
alias(barge, "tub").
alias(barge, "lid").
item(biscuit, "biscuit", barge, "As hard as a tile. Someone hungry enough would thank you for it.").
food(biscuit, [heal(10)], "It takes some time, and part of a tooth.").

room(berth_deck, "Berth Deck", "Twenty hammocks sway together, each with the shape of a sleeper and
     nobody in it. The sick bay is to port. Ladders go up to the deck and down to the hold.").
passage(waist, down, berth_deck).
passage(berth_deck, fore, galley).
door(galley_door, "galley door", berth_deck, galley).
open(galley_door).
hiding_place(hammocks, "hammocks", berth_deck,
             "They bulge, and one of them clinks. You could search them, if you cared to.").
reply([lie(hammocks), sleep(hammocks), sit(hammocks), climb(hammocks), enter(hammocks)],
      "They are all taken.").
reply([otherwise(shapes), wake(shapes), talk(shapes)], "There is nobody there. Nobody turns over.").
alias(hammocks, "hammock").
alias(hammocks, "ninth hammock").
detail(berth_deck, ["shapes", "shape", "sleepers", "sleeper", "head"], "Still warm.").
item(rum, "flask of rum", nowhere, "Navy strength. It would put heart into anyone who was hurt.").
drink(rum, [heal(50)], "It goes down like a lit fuse.").
reply([examine(hammocks)], [taken(rum)], "They bulge, and sway, and none of them clinks.").
reply([open(rum), uncork(rum), smell(rum)], "The fumes alone would strip paint. You cork it
      again.").
reply([empty(rum)], "You may be glad of it yet.").
action(search(hammocks), [player],
       [near(hammocks), not(taken(rum)) else "You find nothing more, and are glad of it."],
       [give(rum)], "In the ninth, under a head that is not there, you find a flask of rum.").

room(sick_bay, "Sick Bay", "One cot, and a shelf of empty bottles. A canvas chute, for those who
     did not get better, leads down into the dark.").
passage(berth_deck, port, sick_bay).
one_way(sick_bay, down, hold).
detail(sick_bay, ["bottles", "bottle", "shelf", "labels"], "Everything that could be drunk has been.").
detail(sick_bay, ["chute", "canvas chute"], "It ends in the hold. There is no climbing back.").
detail(cot, ["stain", "stains"], "Best not.").
alias(cot, "den").
alias(cot, "bed").
hiding_place(cot, "cot", sick_bay, "Canvas, and stained. The boy has made a den under it.").

character(boy, "ship's boy", sick_bay, "Eleven or so, and he has been for a long while. He is blue
          with cold and all eyes with hunger, and one fist is shut tight on something.").
alias(boy, "Wick").
alias(boy, "child").
alias(boy, "lad").
noun(boy, male).
detail(boy, ["fist", "hand", "eyes"], "He puts his fist behind his back, and looks at you.").
reply([examine(boy), examine(fist)], [fact(befriended)], "He has a little colour now, and both hands
      open.").
reply([otherwise(fist)], [not(fact(befriended))], "\"Swap you,\" he says, and holds on.").
reply([kiss(boy), warm(boy), touch(boy)], "It is like holding a bag of ice. He does not seem to
      mind.").
reply([help(boy)], [not(fact(befriended))], "Something to eat would help him, or something warm.").
reply([throw(watch), drop(watch), give(watch), throw(watch, anything)],
      "It was your father's. You keep it.").
synonym([feed(boy), trade(biscuit), swap(biscuit)], "give biscuit to boy").
synonym([wrap(boy, oilskin), put(oilskin, boy), cover(boy, oilskin)], "give oilskin to boy").
synonym([look_under(cot), search(cot)], "examine boy").
prose(here(boy), "The ship's boy peers out from under the cot.").
prose(decline(boy), "He shakes his head.").
topic(boy, hello, [fact(befriended)], "\"Still here, then,\" says Wick. \"That's good.\"").
topic(boy, hello, [], "\"You're dry,\" he whispers. \"I'm Wick. Have you got anything to eat? Or
      anything warm?\"").
topic(boy, warden, [], "\"Mr. Sallow had the middle watch, and nobody ever rang the end of it. He
      isn't wicked. He only wants relieving, and he takes hold of people to ask.\"").
keywords(warden, ["the Mate", "chains", "chain", "irons"]).
topic(boy, round, [], "\"Always the same: galley, berth deck, cabin, up to the wheel, along the
      deck and down again. Walk behind him, or step aside and let him by. Only don't touch the
      clapper till you're ready to run.\"").
keywords(round, ["his round", "route", "hiding"]).
topic(boy, captain, [], "\"Took the longboat and the hands, the night after. He locked up his pen
      and his log first, so nobody could put it right.\"").
keywords(captain, ["the captain", "skipper", "master", "crew", "hands", "longboat"]).
topic(boy, bell, [], "\"Eight bells ends a watch. But Cook took the clapper out.\"").
keywords(bell, ["the bell", "eight bells", "middle watch", "relief", "relieving"]).
topic(boy, clapper, [], "\"Ask Cook.\"").
topic(boy, cook, [], "\"Barred in the bread room, aft of the hold. She won't open without the
      watchword, and only the officers had that. Them and the parrot.\"").
keywords(cook, ["the cook", "bread room", "barred door"]).
topic(boy, watchword, [], "\"The parrot used to say it whenever it saw Mr. Sallow's whistle.\"").
keywords(watchword, ["the watchword", "password", "word"]).
topic(boy, parrot, [], "\"It's in the great cabin. It only ever liked Mr. Sallow.\"").
topic(boy, whistle, [], "\"That's his. Captain had it hung from the yard. Show it to the
      parrot.\"").
topic(boy, safe, [], "\"It's set to the year she was built. That's on the bell.\"").
keywords(safe, ["the safe", "number", "code", "combination", "year"]).
topic(boy, log, [], "\"I can't read. Cook can. She ought to be made to.\"").
topic(boy, pen, [], "\"In the captain's sea chest.\"").
topic(boy, brass_key, [fact(befriended)], "\"It's for the captain's sea chest.\"").
topic(boy, brass_key, [], "\"It's all I've got to swap. I'm so cold, and so hungry.\"").
keywords(brass_key, ["the key", "fist", "chest", "food"]).
topic(boy, biscuit, [], "He cannot take his eyes off it.").
topic(boy, oilskin, [], "\"That looks warm,\" he says, to nobody.").
topic(boy, boy, [], "\"Wick, sir. I hide when I hear the chain. I'm good at it.\"").
topic(boy, voyage, [], "\"We were three days from home. We still are.\"").
keywords(voyage, ["the ship", "happened", "Patience", "brig", "fog", "midnight", "time", "skiff"]).
topic(boy, pump, [], "\"It's on deck. It's the only way to get the hold dry.\"").
keywords(pump, ["the pump", "hold", "water"]).
keywords(clapper, ["the clapper", "bilge", "cask", "ballast"]).
topic(boy, coming, [], "\"I'm not coming out. Not till he's stopped.\"").
keywords(coming, ["coming with you", "follow me", "come with me", "come out", "help me"]).
topic(boy, escape, [], "\"Nobody gets off. Not without her papers, and not rightly till the bell goes.\"").
keywords(escape, ["getting away", "leave", "leaving", "home", "mother"]).
topic(boy, rum, [], "\"I'm not allowed.\"").
keywords(me, ["myself", "pilot"]).
topic(boy, me, [], "\"You're the pilot. We've been waiting ever so long for the pilot.\"").
topic(boy, otherwise, [], "\"I'm only the boy,\" he says.").
accepts(boy, biscuit, [set(befriended)], "It is gone in four bites, like a plank through a mill.").
accepts(boy, oilskin, [set(befriended)], "It goes round him twice. His teeth stop chattering.").
scenery(wrappings, "borrowed oilskin", sick_bay, "Only his nose shows.").
present(wrappings, [at(oilskin, boy)]).
reply([take(wrappings), wear(wrappings)], "You have not the heart.").
item(brass_key, "brass key", boy, "Small, and warm from being held.").
when([fact(befriended)], [give(brass_key)], "He opens his fist, and pushes a brass key into yours.
     \"Captain's sea chest. I pinched it.\"").
points(5, [fact(befriended)]).

room(great_cabin, "Great Cabin", "Stern windows full of fog, a curtained bunk, and the captain's
     sea chest. The companion ladder goes up.").
passage(quarterdeck, down, great_cabin).
passage(berth_deck, aft, great_cabin).
door(cabin_door, "cabin door", berth_deck, great_cabin).
detail(great_cabin, ["stern windows", "windows", "window", "fog"], "There are handprints on the
       outside.").
detail(great_cabin, ["handprints"], "They go up.").
reply([open(stern_windows), break(stern_windows)], "Whatever left the prints may still be there.").
reply([open(bunk), close(bunk), draw(bunk), pull(bunk)], "The curtain comes away from its rings, a little
      more.").
hiding_place(bunk, "curtained bunk", great_cabin, "It has not been slept in, only lain awake in.").
alias(bunk, "bed").
alias(bunk, "curtain").
alias(bunk, "curtains").
container(chest, "sea chest", great_cabin, "Camphorwood, with a small brass lock.").
alias(chest, "lock").
alias(chest, "captain's sea chest").
reply([pick_lock, pick_the_lock], "You are a pilot, not a burglar. Somebody has the key.").
lock(chest, brass_key).
item(pen, "pen", chest, "A steel nib. The ink on it is still wet.").
detail(pen, ["nib", "ink"], "There is about one sentence left in it.").

character(parrot, "parrot", great_cabin, "Grey, bald in patches, and with an eye like a tax
          collector's.").
alias(parrot, "bird").
alias(parrot, "Polly").
detail(parrot, ["feathers", "beak", "patches"], "What is left of it is mostly beak.").
detail(parrot, ["lamp bracket", "bracket", "eye"], "Much bitten.").
prose(here(parrot), "A parrot shifts from foot to foot on the lamp bracket.").
prose(decline(parrot), "It tries your finger instead.").
topic(parrot, hello, [], "\"Who goes there?\" says the parrot. \"Where's your whistle, mister?\"").
topic(parrot, whistle, [carrying(whistle)], [set(watchword_known)], "The parrot draws itself up.
      \"Evening, Mr. Sallow,\" it says, in a captain's voice. \"The watchword is SLACK WATER.\"").
topic(parrot, whistle, [fact(watchword_known)], "\"Slack water! Slack water!\"").
topic(parrot, watchword, [fact(watchword_known)], "\"Slack water! Slack water!\"").
topic(parrot, watchword, [], "\"Officers only! Where's your whistle?\"").
topic(parrot, warden, [], "It makes the sound of a splash, and then of nobody saying anything.").
topic(parrot, captain, [], "\"Scrape it out! Scrape it out!\"").
topic(parrot, otherwise, [], "\"Pieces of nothing,\" says the parrot.").
reply([say], [in(great_cabin)], "The parrot tries it over, and does not care for it.").
reply([feed(parrot)], "It tries your finger instead.").
reply([take(parrot), catch(parrot), pet(parrot), touch(parrot)], "It shows you the inside of its
      beak.").
points(5, [fact(watchword_known)]).

% Below the waterline

room(cable_tier, "Cable Tier", "The anchor cable lies in coils as high as your chest. In the middle
     is a hollow, soaking wet, where something large has been lying. Aft is a low hatch, and a
     ladder goes up.").
passage(galley, down, cable_tier).
hiding_place(coils, "coils of cable", cable_tier, "As thick as your waist. This is where he lies
             when he is not walking, and he is always walking.").
alias(coils, "anchor cable").
alias(coils, "hollow").

room(hold, "Hold", "Casks stand in rows, like a congregation. Aft is the door of the bread room,
     forward is a low hatch, and a ladder goes up.").
dark(hold).
passage(berth_deck, down, hold).
passage(hold, fore, cable_tier).
gate(flood, "low hatch", hold, cable_tier, "The weight of the water in the hold is against it.").
reply([examine(flood)], [fact(drained)], "With the water gone, it has swung open.").
prose(dark, "It is as black as the inside of a whale, and something drips. You need a light.").
action(grope, [player],
       [in(hold), at(lantern, hold) else "You find nothing but wet wood.", not(on(lantern))],
       [give(lantern)], "You grope about, and your hand closes on the lantern.").
reword("It is too dark to make anything out. You need a light.",
       "It is too dark to make anything out. Light your lantern, or grope for it.").
hiding_place(casks, "casks", hold, "Salt pork, by the stencils.").
reply([open(casks), eat(casks), break(casks)], "Not after eleven years.").
alias(casks, "cask").
alias(casks, "barrels").
alias(casks, "pork").
alias(casks, "third cask").
alias(casks, "stencils").
scenery(bilge, "bilge", hold, "Ballast stones and slime, from one end of the hold to the other.").
alias(bilge, "water").
alias(bilge, "ballast").
alias(bilge, "stones").
alias(bilge, "slime").
reply([examine(bilge)], [not(fact(drained))], "Black water, a fathom deep. The pump is on deck.").
remark(hold, [not(fact(drained))], "Under the gangplanks the bilge is a fathom deep in water.").
remark(hold, [fact(drained)], "Under the gangplanks the bilge lies bare and glistening.").
detail(hold, ["gangplanks"], "They are laid across the casks, and they bounce.").
action(search(bilge), [player],
       [near(bilge), not(taken(clapper)) else "You have had all that it had to give.",
        fact(drained) else "Not under a fathom of water. The pump is on deck.",
        fact(confessed) else "There are forty tons of ballast. You would have to know where to
        look."],
       [give(clapper)], "Third cask from the ladder, and an arm's length down. Your fingers close on
       the clapper of the bell.").
synonym([drain(bilge), empty(bilge), bail(bilge)], "pump").
reply([take(bilge)], "You lift one slimy stone, and put it back among its forty tons of friends.").
synonym([search(casks), dig(bilge), look_under(casks), look_under(bilge)], "search bilge").
item(clapper, "clapper", nowhere, "The tongue of the ship's bell, and as heavy as a conscience.").
points(10, [taken(clapper)]).

room(bread_room, "Bread Room", "A tin-lined cupboard of a place, lit by one candle that gets no
     shorter. The sacks are all empty.").
passage(hold, aft, bread_room).
gate(barred_door, "barred door", hold, bread_room, "Oak, and barred from within. Someone is
     breathing on the other side.").
code(barred_door, "slack water", [fact(watchword_known)], "A long silence. Then a bar scrapes, and
     the door opens a cook's width.").
reply([examine(barred_door)], [open(barred_door)], "Oak, with the bar drawn back.").
alias(barred_door, "bar").
character(voice, "voice", hold, "A woman's, and just behind the door.").
alias(voice, "woman").
alias(voice, "cook").
alias(voice, "somebody").
alias(voice, "someone").
noun(voice, female).
present(voice, [not(open(barred_door))]).
prose(here(voice), "Behind the barred door, somebody is trying not to breathe.").
topic(voice, hello, [], "\"Watchword,\" says a woman's voice, \"or go back in the sea.\"").
topic(voice, otherwise, [], "\"Watchword first.\"").
synonym([talk(voice, slack_water)], "say slack water").
synonym([unbar(barred_door)], "open barred door").
synonym([knock(barred_door), talk(barred_door), listen_to(barred_door)], "talk to voice").
detail(bread_room, ["candle", "flame"], "It has had an inch to go for years.").
synonym([read(log, cook)], "show log to cook").
reply([light(candle)], "It is lit, and always will be.").
reply([take(candle), extinguish(candle), take(ladle)], "The cook raises the ladle an inch.").
detail(bread_room, ["tin", "lining"], "It was to keep out rats. They left with the captain.").
hiding_place(sacks, "sacks", bread_room, "Empty, and there are plenty.").

character(cook, "cook", bread_room, "A broad woman gone narrow, who holds a ladle as if it were
          loaded.").
alias(cook, "woman").
noun(cook, female).
detail(cook, ["ladle"], "It has seen action.").
prose(here(cook), "The cook sits with her back to the wall.").
prose(decline(cook), "\"Keep it,\" she says.").
topic(cook, hello, [fact(confessed)], "\"Go on, then. Ring it.\"").
topic(cook, hello, [], "\"You're no officer,\" she says. \"Well, I saw nothing, whatever it
      was.\"").
topic(cook, log, [carrying(log)], [set(confessed)], "She reads it with her finger, and the finger
      stops. \"Run. He never. I held the lamp for them.\" She wipes her face. \"I couldn't bear
      the bell after. The clapper's in the bilge, third cask from the ladder. Search there. But
      he'll know, so have something in your hand to hit him with.\"").
topic(cook, log, [fact(confessed), fact(amended)], "\"That's the truth of it, at last.\"").
topic(cook, log, [fact(confessed)], "\"Put it right, if you have a pen.\"").
topic(cook, log, [], "\"It's all written down proper, I'm sure. You show me where it isn't.\"").
topic(cook, clapper, [fact(confessed), fact(drained)], "\"In the bilge, third cask from the ladder.\"").
topic(cook, clapper, [fact(confessed)], "\"In the bilge. You'll have to pump first.\"").
topic(cook, clapper, [], "\"What clapper? If anything wrong was done, it'd be in the log.\"").
topic(cook, bell, [], "\"It wants its clapper,\" she says, and looks at the wall.").
topic(cook, warden, [fact(confessed)], "\"He wouldn't sign for short rations. That was all he
      did.\"").
topic(cook, warden, [], "\"Deserted. It's in the log, so it's so.\"").
topic(cook, captain, [], "\"I hope he's still rowing.\"").
topic(cook, boy, [], "\"Is that child still out there? Give him something to eat.\"").
topic(cook, cook, [], "\"I cook. I don't look out of windows.\"").
topic(cook, voyage, [], "\"It's been midnight for eleven years.\"").
topic(cook, parrot, [], "\"That bird would be soup, if I could get at it.\"").
topic(cook, whistle, [], "She will not look at it.").
topic(cook, pen, [], "\"The captain kept his locked up. The boy had the key off him.\"").
topic(cook, pump, [], "\"Up on deck. Two good spells.\"").
accepts(cook, rum, [], "She empties it without a blink. \"That changes nothing,\" she says.").
topic(cook, watchword, [], "\"You had it off the parrot. I know you did.\"").
topic(cook, rations, [], "\"Does it look as if there's any?\"").
keywords(rations, ["food", "bread", "biscuit"]).
topic(cook, otherwise, [], "\"I wouldn't know,\" she says.").
points(10, [fact(confessed)]).

% The endings

points(40, [fact(relieved)]).
ending(relieved, win, "Eight Bells", [fact(relieved)],
       "The chain stops. \"Thank you, pilot,\" says someone at your shoulder, in quite an ordinary
        voice. \"She's all yours.\" There is a small splash.

        Your watch says a minute past twelve. The fog is lifting off the harbour lights, the boy
        is on deck asking what is for breakfast, and you go aft to take her in.").
ending(salvage, win, "Her Papers", [fact(rowed), carrying(log)],
       "The fog opens for the log as a gate does for a ticket. The inquiry clears Mr. Sallow's name,
        and sends a cutter for the others. It finds nothing. On still nights you hear a chain.").
ending(adrift, loss, "Still Rowing", [fact(rowed)],
       "After an hour you pass a longboat, and a captain who asks you the time. It is midnight.").
