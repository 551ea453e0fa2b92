:- module(blunders, []).
:- use_module('../model/book').
:- use_module('../model/table', [world_value/3]).

/** <module> Dark rooms in which a wrong move does harm

language/phrasings.pl turns whatever is tried in vain there into `grope`.
*/

book:fact(blunder(room, list(effect), text), 1).

book:implies(blunder(Room, Effects, Text),
             action(grope, [player], [in(Room) else lit, not(can_see(Room)) else lit], Effects, Text)).

book:value(blunder(_, _, _), blunders, true).

book:fault(blunder(Room, _, _), World, [term(Room), " is never dark: add ", term(dark(Room))]) :-
    \+ world_value(World, dark(Room), _).

% Words

book:phrasing(blunders, grope) --> ( [grope] | [fumble] | [feel] ), ( [] | [around] | [about] ).

book:intends(grope, _, _, [own(grope)]).

% Prose

book:refusal(lit, _, _) --> ["There is no need to grope about here."].
