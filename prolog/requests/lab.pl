:- module(lab_requests,
          [ lab_request/3               % +Op, +Request, -Reply
          ]).
:- use_module(library(apply), [convlist/3, maplist/3]).
:- use_module('../model/state', [warden_room/2]).
:- use_module('../session/games', [with_game/2]).
:- use_module('../session/record', [session_state/2, session_world/2]).
:- use_module('../session/searches', [planner_fault/2, session_searches/2]).
:- use_module('../warden/task', [warden_domain/2, warden_problem/4]).

/** <module> Requests about the Warden's work in the game `id`, from `echoes lab`

| op          | Reply                                                           |
|-------------|-----------------------------------------------------------------|
| lab_trouble | `trouble`: how the planner first failed, or null                |
| lab_effort  | `searches`, each with `expanded` and the plan's `length`        |
| lab_harvest | the `domain`, and `searches`: `turn`, `expanded` and `problem`  |
*/

%!  lab_request(+Op, +Request:dict, -Reply:dict) is det.
%
%   Reply answers Request, as the table says.

lab_request(Op, Request, Reply) :-
    get_dict(id, Request, IdText),
    atom_string(Id, IdText),
    with_game(Id, reply(Op, Reply)).

reply(lab_trouble, _{trouble: Trouble}, Session, _) :-
    ( planner_fault(Session, Message) -> Trouble = Message ; Trouble = null ).
reply(lab_effort, _{searches: Efforts}, Session, _) :-
    session_searches(Session, Searches),
    maplist(effort, Searches, Efforts).
reply(lab_harvest, _{domain: Domain, searches: Problems}, Session, _) :-
    session_world(Session, World),
    session_state(Session, State),
    (   warden_room(State, _)
    ->  warden_domain(World, Domain),
        session_searches(Session, Searches),
        convlist(problem(World), Searches, Problems)
    ;   throw(echoes_error(input, "this game has no Warden, so there is no task"))
    ).

effort(search(_, _, _, Expanded, Steps), _{expanded: Expanded, length: Length}) :-
    ( is_list(Steps) -> length(Steps, Length) ; Length = null ).

problem(World, search(Turn, Position, Goal, Expanded, _),
        _{turn: Turn, expanded: Expanded, problem: Text}) :-
    warden_problem(World, Position, Goal, Text).
