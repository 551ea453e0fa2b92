:- module(refusals,
          [ refusal_text//3             % +Reason, +World, +State
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module('../model/state', [lone_puzzle/1, state_room/2]).
:- use_module('../model/table', [world_exit/5, world_value/3]).
:- use_module('../support/words', [text_words/2]).

/** <module> Why nothing happened

Pure. The refusals that belong to no mechanic, and the parser's slips, each
worded to say what would work instead.
*/

%!  refusal_text(+Reason, +World, +State)// is semidet.
%
%   The parts of one draft, for prose.pl.

% Refused by the rules

refusal_text(game_over, _, _) -->
    ["The game is over. You can undo, restart, restore a save, or quit."].
refusal_text(not_inside, World, State) -->
    { state_room(State, Room), findall([Way], world_exit(World, Room, Way, _, _), Ways) },
    ["To move on, name a direction"],
    ( { Ways == [] } -> [] ; [": ", each(parts, Ways, "or")] ),
    [". Restart begins anew, and quit stops the game."].
refusal_text(nowhere_else, _, _) -->
    ["There is only the puzzle. Type quit to stop."].
refusal_text(not_in_chamber, World, _) -->
    ["That means nothing in here. Type help for what does"],
    ( { lone_puzzle(World) } -> ["."] ; [", or leave to step outside."] ).
refusal_text(timeless, _, _) -->
    ["No time passes in here, so waiting changes nothing."].
refusal_text(kept_for_outside(Item), _, _) -->
    [capital(the(Item)), " can play no part in this puzzle. Leave first, and it will keep."].

% Not understood

refusal_text(silence, _, _) -->
    ["Type a command, such as look, or help for a list."].
refusal_text(too_long(Limit), _, _) -->
    ["That line is longer than the limit of ", Limit, " characters."].
refusal_text(unknown_word(Word), _, _) -->
    ["I don't know the word \"", Word, "\". Type help for some that I do."].
refusal_text(not_understood, _, _) -->
    ["I know those words, but not in that order. Type help for examples."].
refusal_text(typo(Word, Meant), _, _) -->
    ["I don't know \"", Word, "\" here. Did you mean \"", Meant, "\"? (Type yes, or carry on.)"].
refusal_text(unseen(Phrase, _), _, _) -->
    { atomic_list_concat(Phrase, ' ', Noun) },
    ["You see no \"", Noun, "\" here."].
refusal_text(only_scenery(Phrase), _, _) -->
    { atomic_list_concat(Phrase, ' ', Noun) },
    ["You need not trouble with the ", Noun, ". That is only part of the scene."].
refusal_text(elsewhere(Room), _, _) -->
    ["You would have to go to ", the(Room), " for that."].
refusal_text(no_verb(Thing), _, _) -->
    ["What do you want to do with ", the(Thing), "? You might examine it."].
refusal_text(missing(Verb), _, _) -->
    (   { Verb == travel }
    ->  ["Which way do you want to go?"]
    ;   { Verb == talk }
    ->  ["Whom do you want to talk to?"]
    ;   { ( Verb = toward(Aimed, _) -> true ; Aimed = Verb ),
          text_words(Aimed, Words),
          atomic_list_concat(Words, ' ', Doing)
        },
        ["What do you want to ", Doing, "?"]
    ).
refusal_text(which(_, Things), World, State) -->
    { maplist(told_apart(World, State, Things), Things, Labels) },
    ["Which do you mean: ", each(parts, Labels, "or"), "?"].
refusal_text(too_few(Count), _, _) -->
    ["There ", Is, " only ", Count, " to choose from."],
    { Count =:= 1 -> Is = "is" ; Is = "are" }.
refusal_text(no_antecedent(Word), _, _) -->
    { memberchk(Word, [him, her]) -> What = "whom" ; What = "what" },
    ["I don't know ", What, " you mean by \"", Word, "\". Use a name."].
refusal_text(nothing_to(Verb), _, _) -->
    ["There is nothing to ", Verb, "."].
refusal_text(one_at_a_time, _, _) -->
    ["Name one thing at a time for that."].
refusal_text(wrong_tool(Tool, Thing), _, _) -->
    [capital(the(Tool)), agree(Tool, " is", " are"), " no use on ", the(Thing), "."].
refusal_text(immovable(Thing), _, _) -->
    ["You cannot shift ", the(Thing), " from room to room like that."].
refusal_text(out_of_turn(Word), _, _) -->
    { memberchk(Word-Text, [ again-"There is nothing to repeat yet.",
                             oops-"There is no slip to correct. Undo takes back a turn.",
                             yes-"I had asked nothing, but I like your spirit.",
                             no-"Very well."
                           ])
    },
    [Text].

% Travel, history and files

refusal_text(unknown_room(_), _, _) -->
    ["You have been to no such place. Name a direction, or a room on your map."].
refusal_text(already_there(Room), _, _) -->
    ["You are in ", the(Room), " already."].
refusal_text(no_known_way(Room), _, _) -->
    ["You know of no open way to ", the(Room), "."].
refusal_text(no_way_back, _, _) -->
    ["You have come from nowhere that you can walk back to."].
refusal_text(warden_in_the_way(Direction), _, _) -->
    [capital(the(warden)), " stands in your way. If you mean to face ", it(warden),
     ", say: go ", Direction, "."].
refusal_text(stopped_short(Room), _, _) -->
    ["You stop short of ", the(Room), ". ", capital(the(warden)),
     " is too close to walk on blindly."].
refusal_text(nothing_to_undo, _, _) -->
    ["There is nothing to undo: this is the beginning."].
refusal_text(nothing_to_redo, _, _) -->
    ["There is nothing to redo."].
refusal_text(error(Message), _, _) -->
    [capital(Message)].

told_apart(World, State, Things, Thing, Parts) :-
    world_value(World, name(Thing), Name),
    findall(Twin, ( member(Twin, Things), world_value(World, name(Twin), Name) ), Twins),
    (   Twins = [_]
    ->  Parts = [the(Thing)]
    ;   state_room(State, Room),
        world_exit(World, Room, Direction, _, Thing)
    ->  Parts = [the(Thing), " ", toward(Direction)]
    ;   once(nth1(Position, Things, Thing)),
        Parts = [the(Thing), " (", Position, ")"]
    ).
