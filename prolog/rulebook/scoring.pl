:- module(scoring,
          [ score/3,                    % +World, +State, -Score
            with_score/5                % +World, +Before, +After, +Events0, -Events
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [holds/3, plain_condition/3]).
:- use_module('../model/state', [state_ending/2]).
:- use_module('../model/table', [world_member/3, world_value/3]).

/** <module> A score: points that count for as long as their conditions hold

It is read from the state and not kept in it, so it adds nothing to a save or
to a proof.
*/

book:fact(points(count, some(condition)), many).

book:listed(points(Points, Conditions), points, Points-Plain) :-
    plain_condition(player, Conditions, Plain).

%!  score(+World, +State, -Score:integer) is semidet.
%
%   The player has Score in State. Fails in a world that keeps none.

score(World, State, Score) :-
    world_value(World, points, Awards),
    aggregate_all(sum(Points),
                  ( member(Points-Conditions, Awards), once(holds(Conditions, World, State)) ),
                  Score).

%!  with_score(+World, +Before, +After, +Events0:list, -Events:list) is det.
%
%   Events are those of a turn, and tell of any change in the score.

with_score(World, Before, After, Events0, Events) :-
    (   score(World, Before, Was),
        state_ending(After, none),      % an ending gives the whole tally
        score(World, After, Now),
        Now =\= Was
    ->  Change is Now - Was,
        append(Events0, [scored(Change)], Events)
    ;   Events = Events0
    ).

% Words

book:command(score) --> [score] | [full], ( [] | [score] ) | [fullscore] | [points].

book:help(World, "Score    score") :- world_value(World, points, _).

% Prose

book:told(score, _, _) --> [also(tally), also(status)].
book:told(tally, World, State) -->
    (   { score(World, State, Score) }
    ->  { aggregate_all(sum(Points), world_member(World, points, Points-_), Most) },
        [note-["Score: ", Score, " of ", Most, "."]]
    ;   []
    ).
book:told(scored(Change), _, _) -->
    { ( Change > 0 -> Way = "up" ; Way = "down" ), Points is abs(Change) },
    [note-["[Your score goes ", Way, " by ", count(Points, point), ".]"]].
