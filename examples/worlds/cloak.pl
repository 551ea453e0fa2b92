% Cloak of Darkness, the small game by which systems for interactive fiction are compared.
format(2).
title("Cloak of Darkness").
version("1").
author("The Echoes of the Labyrinth project").
credits("After the specification by Roger Firth. The words are this project's own.").
intro("The rain has chased you across half the town, and the opera house is the first door that
       gives. It is odd that nobody is here to take your ticket.").
start(foyer).
turn_limit(200).

% The foyer

room(foyer, "Foyer", "Chandeliers burn over an acre of red carpet, for nobody. The street doors
     are to the north. One archway leads south to the bar, and another west to the cloakroom.").
detail(foyer, ["chandeliers", "chandelier", "lights", "ceiling"],
       "Hundreds of lights, and every one seems to lean away from your cloak.").
reply([otherwise(chandeliers)], "They are thirty feet up.").
detail(foyer, ["carpet", "red carpet", "floor", "prints"], "Deep and red. The only wet prints are
       yours.").
reply([roll_up(carpet), take(carpet), pull(carpet)], "It is an acre, and nailed down.").
detail(foyer, ["street doors", "doors", "door", "glass", "street", "rain", "town"],
       "Beyond the glass the rain is coming down in rods.").
detail(foyer, ["archways", "archway", "arch", "plaster"], "Gilt plaster, thick with cherubs.").
detail(foyer, ["south archway", "south arch"], "Beyond it is the bar.").
detail(foyer, ["west archway", "west arch"], "Beyond it is the cloakroom.").
synonym([enter(south_archway)], "go south").
synonym([enter(west_archway)], "go west").
reply([enter(archways)], "South, or west?").
detail(foyer, ["walls", "wall"], "Red and gold, and hung with nothing.").
detail(foyer, ["cherubs", "cherub"], "They know something, and are not telling.").
detail(me, ["opera house", "house", "opera", "building"], "Lit for a full house, and as quiet as a shut
       piano.").
detail(foyer, ["bar", "cloakroom"], "You would have to go through its archway to see.").
reply([find(bar), otherwise(bar)], [in(foyer)], "The bar is south, and the cloakroom west.").
detail(cloakroom, ["foyer"], "It glitters away to the east.").
reword("No footstep comes from the rooms next to this one.", "Rain on the roof, and no overture.").
reword("No way leads in that direction.", "Nothing that way but more opera house.").
reply([examine(chandeliers)], [not(carrying(cloak))], "Hundreds of lights, all standing up straight.").
reply([smell], "Dust, wet velvet and old perfume.").
reply([shout, call_out], "The house swallows it, and nobody comes.").
reply([sing], "The acoustics are wasted on you.").
reword("No passage leads {way}.", "You cannot go {way} from here.").
detail(me, ["ticket"], "Come to think of it, you never had one.").
reply([otherwise(ticket)], "You never had one.").
no_way(foyer, north, "Back into that rain? You have only just stopped dripping.").
reply([close(street_doors), lock(street_doors)], "They swung shut behind you.").
synonym([open(street_doors), enter(street_doors), push(street_doors), pull(street_doors),
         use(street_doors)],
        "go north").
reply([wipe_feet, wipe_my_feet], "The carpet has seen to that.").
reply([go_outside, step_outside, go_out, out, leave(opera_house), exit(opera_house)],
      "Back into that rain? You have only just stopped dripping.").

item(cloak, "velvet cloak", nowhere, "Black velvet, beaded with rain. It is so black that the
     light near it goes in and does not come out.").
alias(cloak, "black cloak").
wearing(cloak).
synonym([unfasten(cloak), unbutton(cloak)], "take off cloak").
synonym([unhook(cloak)], "take cloak").
detail(cloak, ["rain", "beads"], "Even the drops on it do not shine.").
detail(cloak, ["pockets", "pocket", "lining"], "A cloak like this does not stoop to pockets.").
reply([shake(cloak), wring(cloak), dry(cloak), squeeze(cloak)], "It sheds a little rain, and none of
      its darkness.").
prose(player, "Damp, and better dressed than the evening deserves.").

% The cloakroom

room(cloakroom, "Cloakroom", "Rows of screw holes show where the coats of a full house once hung.
     One brass hook is left. The foyer is back to the east.").
passage(foyer, west, cloakroom).
supporter(hook, "brass hook", cloakroom, "Small, bright, and screwed to the wall at shoulder
          height.").
alias(hook, "peg").
alias(hook, "coat hook").
detail(cloakroom, ["screw holes", "holes", "hole", "rows", "screws"],
       "Somebody wanted a great many hooks, and had a screwdriver.").
detail(cloakroom, ["wall", "walls", "panelling", "panels"], "Dark panelling, full of holes.").
detail(cloakroom, ["coats", "coat"], "Gone, with the people who wore them.").
reply([otherwise(coats)], "There are none left.").
prose(put(cloak, hook), "You hang the cloak on the hook. The whole house seems a shade brighter.").
synonym([hang(cloak), hook(cloak), drape(cloak), drape(cloak, hook), use(cloak, hook),
         tie(cloak, hook), cover(hook, cloak)],
        "put cloak on hook").
reply([use(hook)], "It is for hanging things on.").
reply([take(hook), pull(hook), turn(hook), swing(hook)],
      "It is the last one. Leave it for the next guest.").
when([at(cloak, hook)], [set(hung)], "").
points(1, [fact(hung)]).

% The bar

room(bar, "Bar", "After the foyer it is a shabby place: a bare counter, empty shelves, and sawdust
     on the floor. Somebody has traced a message in the sawdust.").
passage(foyer, south, bar).
dark(bar, [carrying(cloak)]).
prose(dark, "It is perfectly dark. The floor is soft underfoot, and you had better not blunder
      about. The way back is north.").
detail(bar, ["counter", "empty bar"], "Zinc, and wiped quite clean.").
reply([go_behind(counter), jump(counter), hide(counter)],
      "You lean over it. There is nothing on that side either.").
reply([climb(counter)], "It is too early in the evening for that.").
reply([sit, sit(counter), lean(counter)], [in(bar), not(carrying(cloak))], "There is not a stool in the
      place, and nobody to serve you.").
detail(me, ["walls", "ceiling", "floorboards"], "Plain enough, where the public does not look.").
detail(bar, ["shelves", "shelf"], "Not a bottle, and not a glass.").
detail(bar, ["drink", "drinks", "beer", "wine", "whisky"], "There is none to be had.").
detail(bar, ["bottle", "bottles", "glass", "glasses"], "They have all been cleared away.").
detail(bar, ["barman", "bartender"], "He has gone wherever the audience went.").
reply([drink], [in(bar), not(carrying(cloak))], "The bar is closed, and then some.").
reply([otherwise(bottle)], "There are none left.").
reply([otherwise(barman), talk(barman), ring_for_service, call_for_service],
      "There is nobody behind the counter.").
reply([otherwise(drink), buy(drink), order(drink), ask_for(drink), drink(drink), take(drink)], "The bar is closed, and then some.").

counter(blunders, 0, 2).
blunder(bar, [add(blunders, 1)], "You blunder about in the dark, and feel something scuff under
        your shoes.").

scenery(message, "message", bar, "It is traced in the sawdust.").
alias(message, "sawdust").
alias(message, "floor").
alias(message, "writing").
alias(message, "letters").
action(read(message), [player],
       [in(bar) else "There is no message here.",
        not(carrying(cloak)) else "It is too dark to read."],
       [set(message_read)], "You crouch over the sawdust.").
synonym([examine(message), search(message)], "read message").
reply([otherwise(message), touch(message), erase(message)],
      "Read it first.").
points(1, [fact(message_read), not(at_least(blunders, 2))]).

ending(won, win, "You have won", [fact(message_read), not(at_least(blunders, 2))],
       "The letters are as crisp as when the finger left them. They say: YOU HAVE WON.").
ending(lost, loss, "You have lost", [fact(message_read)],
       "Your own footprints run all through it. What is left seems to say: YOU HAVE LOST.").
