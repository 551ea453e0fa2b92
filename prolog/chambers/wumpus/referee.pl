:- module(wumpus_referee,
          [ referee/2                   % +Request, -Reply
          ]).
:- use_module(cave, [cave_briefing/2, new_cave/3]).
:- use_module(rules,
              [act//4, forbidden/4, new_explorer/2, percept/4, percept_at/3, standing/3]).

/** <module> The Wumpus rules for agents that play thousands of games

The caller keeps the game, as text that it never looks into, so the referee
holds no state. Replies are flat fields because JSON would cost more than
the rules do.
*/

%!  referee(+Request:string, -Reply:string) is det.
%
%   Request is the text of one of these terms. Reply has fields separated
%   by `|`; a report is `Game|Score|Fate|Percept`.
%
%     - start(Rules, Rows)
%       Reply is the briefing, then a report.
%     - act(Game, Action)
%       Reply is a report, or `forbidden`.
%     - sense(Game, Cell)
%       Reply is the percept in Cell.

referee(Request, Reply) :-
    term_string(Term, Request),
    answer(Term, Reply).

answer(start(Rules, Rows), Reply) :-
    new_cave(Rules, Rows, Cave),
    cave_briefing(Cave, briefing(_, Narrowest-Widest, Lowest-Highest, PitCount)),
    new_explorer(Cave, Explorer),
    report(Cave, Explorer, [], Report),
    format(string(Reply), "~d ~d ~d ~d ~w|~s",
           [Narrowest, Widest, Lowest, Highest, PitCount, Report]).
answer(act(Cave-Explorer0, Action), Reply) :-
    (   forbidden(Action, Cave, Explorer0, _)
    ->  Reply = "forbidden"
    ;   once(phrase(act(Action, Cave, Explorer0, Explorer), Events)),
        report(Cave, Explorer, Events, Reply)
    ).
answer(sense(Cave-_, Cell), Reply) :-
    percept_at(Cave, Cell, Percept),
    percept_text(Percept, Reply).

report(Cave, Explorer, Events, Report) :-
    standing(Explorer, Score, Fate),
    percept(Cave, Explorer, Events, Percept),
    percept_text(Percept, Text),
    format(string(Report), "~k|~d|~w|~s", [Cave-Explorer, Score, Fate, Text]).

percept_text(percept(X-Y, Facing, Senses), Text) :-
    atomic_list_concat([X, Y, Facing|Senses], ' ', Atom),
    atom_string(Atom, Text).
