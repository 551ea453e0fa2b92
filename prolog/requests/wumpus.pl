:- module(wumpus_requests,
          [ wumpus_request/3            % +Op, +Request, -Reply
          ]).
:- use_module('../chambers/wumpus/cave', [cave_briefing/2, new_cave/3]).
:- use_module('../chambers/wumpus/rules',
              [act//4, forbidden/4, new_explorer/2, percept/4, percept_at/3, standing/3]).

/** <module> The Wumpus rules for agents that play thousands of games

| op           | Fields      | Reply                                            |
|--------------|-------------|--------------------------------------------------|
| wumpus_start | rules, rows | `id`, `widths`, `heights`, `pits` and a `report` |
| wumpus_act   | id, action  | a `report`, which is null for a forbidden action |
| wumpus_sense | id, cell    | the `percept` in that cell                       |
| wumpus_close | id          | nothing; the game is gone                        |

An action is a word, or a cell to move to. A report is `[Score, Fate|Percept]`,
and a percept `[X, Y, Facing|Senses]`.
*/

:- dynamic cave/2, explorer/2.          % by a game's id

%!  wumpus_request(+Op, +Request:dict, -Reply:dict) is semidet.
%
%   Reply answers Request, as the table says.

wumpus_request(wumpus_start, Request, Reply) :-
    _{rules: Name, rows: Rows} :< Request,
    atom_string(Rules, Name),
    new_cave(Rules, Rows, Cave),
    cave_briefing(Cave, briefing(_, Narrowest-Widest, Lowest-Highest, PitCount)),
    new_explorer(Cave, Explorer),
    flag(wumpus_games, Id, Id + 1),
    assertz(cave(Id, Cave)),
    assertz(explorer(Id, Explorer)),
    report(Cave, Explorer, [], Report),
    Reply = _{id: Id, widths: [Narrowest, Widest], heights: [Lowest, Highest], pits: PitCount,
              report: Report}.
wumpus_request(wumpus_act, Request, _{report: Report}) :-
    _{id: Id, action: Given} :< Request,
    ( Given = [X, Y] -> Action = move(X-Y) ; atom_string(Action, Given) ),
    cave(Id, Cave),
    explorer(Id, Explorer0),
    (   forbidden(Action, Cave, Explorer0, _)
    ->  Report = null
    ;   once(phrase(act(Action, Cave, Explorer0, Explorer), Events)),
        retractall(explorer(Id, _)),
        assertz(explorer(Id, Explorer)),
        report(Cave, Explorer, Events, Report)
    ).
wumpus_request(wumpus_sense, Request, _{percept: [X, Y, Facing|Senses]}) :-
    _{id: Id, cell: [X, Y]} :< Request,
    cave(Id, Cave),
    percept_at(Cave, X-Y, percept(_, Facing, Senses)).
wumpus_request(wumpus_close, Request, _{}) :-
    get_dict(id, Request, Id),
    retractall(cave(Id, _)),
    retractall(explorer(Id, _)).

report(Cave, Explorer, Events, [Score, Fate, X, Y, Facing|Senses]) :-
    standing(Explorer, Score, Fate),
    percept(Cave, Explorer, Events, percept(X-Y, Facing, Senses)).
