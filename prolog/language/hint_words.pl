:- module(hint_words,
          [ hint_text//3                % +Hint, +World, +State
          ]).
:- use_module('../model/book', []).
:- use_module('../model/state', [state_room/2]).
:- use_module('../model/table', [world_list/3, world_value/3]).
:- use_module(view, [command_text/3]).

/** <module> Hints, in words

Pure. A nudge names a place or a purpose, and never the command.
*/

%!  hint_text(+Hint, +World, +State)// is det.
%
%   The parts of one draft, for prose.pl.

hint_text(won, _, _) -->
    ["You have won, and need no hint. Restart to look for another ending."].
hint_text(nudge(Advice), World, State) -->
    (   { Advice = move(Move, Aim, Ending) }
    ->  settling(Ending, World),
        nudge(Move, Aim, State)
    ;   ["No sure way to the end is in sight from here, but there is a guess."]
    ),
    [" (Ask again for the exact move.)"].
hint_text(exact(Advice), World, _) -->
    { arg(1, Advice, Move), command_text(World, Move, Command) },
    (   { Advice = hunch(_) }
    ->  ["It is only a guess, but try: ", Command, "."]
    ;   ["Try: ", Command, "."]
    ).
hint_text(stuck(Advice, Undos), _, _) -->
    (   { Advice == lost }
    ->  ["No win is left from here."]
    ;   ["No win can be found from here, though there may be one."]
    ),
    (   { Undos == none }
    ->  [" No undo is known to bring one back."]
    ;   { Undos =:= 1 }
    ->  [" 1 undo brings one back: type undo."]
    ;   [" ", Undos, " undos bring one back: type undo ", Undos, "."]
    ).

settling(Ending, World) -->
    (   { world_list(World, endings, Endings),
          memberchk(ending(Best, win, _), Endings),
          Best \== Ending
        }
    ->  { world_value(World, ending(Ending), ending(_, Title)) },
        ["The best ending in sight is \"", Title, "\". "]
    ;   []
    ).

nudge(Move, Room-Deed, State) -->
    (   { book:hint(Move, anywhere, Parts) }
    ->  []
    ;   { state_room(State, Room), Move = go(_) }
    ->  { Parts = ["You have business here, but not yet. Slip away for now."] }
    ;   { ( state_room(State, Room) -> Where = " here" ; Where = parts([" in ", the(Room)]) ),
          (   book:hint(Deed, at(Where), Parts)
          ->  true
          ;   Parts = ["Your story can end well", Where, "."]
          )
        }
    ),
    [parts(Parts)].
