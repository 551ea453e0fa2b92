:- module(strategist,
          [ student_goals/5             % +World, +State, +Picture, +Advice, -Choice
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../listener/belief', [room_chances/2]).
:- use_module('../listener/goals', [is_goal/2]).
:- use_module('../model/book', []).
:- use_module('../model/state',
              [is_open/2, item_place/4, state_turn/2, state_wits/2, warden_room/2]).
:- use_module('../model/table',
              [is_a/3, world_exit/5, world_list/3, world_member/3, world_value/3]).
:- use_module('../model/wits').
:- use_module('../support/worker', [worker_request/4]).

/** <module> Asks a student's class for the listener's goals

It is sent the Warden's wits and picture, so it cannot cheat either.
bridge/echoes/planning/strategist.py is the other end.
*/

seconds_to_answer(10).

%!  student_goals(+World, +State, +Picture, +Advice, -Choice) is det.
%
%   Choice is Aim-Goals or fault(class, Message). Advice is what the built-in
%   listener would choose. Of State, only the wits are read.

student_goals(World, State, Picture, Aim-Advice, Result) :-
    world_value(World, strategist, Class),
    state_wits(State, Wits),
    senses_json(World, Picture, Wits, Advice, Senses),
    seconds_to_answer(Seconds),
    worker_request(adviser, _{op: goals, spec: Class, senses: Senses}, Seconds, Reply),
    (   Reply = ok(Json)
    ->  _{goals: Lists, where: Where} :< Json,
        maplist(json_goal, Lists, Goals),
        (   member(Goal, Goals),
            \+ is_goal(World, Goal),
            \+ memberchk(Goal, Advice)
        ->  format(string(Message), "~w: ~w is no goal in this world", [Where, Goal]),
            Result = fault(class, Message)
        ;   Goals == Advice
        ->  Result = Aim-Goals
        ;   Result = own-Goals
        )
    ;   Reply = fault(_, Message),
        Result = fault(class, Message)
    ).

json_goal(Json, Goal) :-
    (   is_list(Json)
    ->  maplist(json_goal, Json, [Name|Arguments]),
        Goal =.. [Name|Arguments]
    ;   string(Json)
    ->  atom_string(Goal, Json)
    ;   Goal = Json
    ).

term_json(Term, Json) :-
    (   compound(Term)
    ->  Term =.. Parts,
        maplist(term_json, Parts, Json)
    ;   Json = Term
    ).

senses_json(World, Picture, Wits, Advice, Json) :-
    warden_room(Picture, Here),
    state_turn(Picture, Turn),
    wits_percepts(Wits, Sensed),
    maplist(term_json, Sensed, Percepts),
    maplist(term_json, Advice, Advised),
    wits_belief(Wits, Weights),
    room_chances(Weights, Chances),
    findall(Way, way(World, Picture, Way), Ways),
    findall(Item-Room,
            ( world_member(World, treasures, Item),
              ( item_place(World, Picture, Item, in(Room)) -> true ; Room = null )
            ),
            Lying),
    maplist(dict_of, [Chances, Lying], [Belief, Treasures]),
    world_list(World, covers, Covers),
    Json = _{turn: Turn, room: Here, percepts: Percepts, belief: Belief, ways: Ways,
             hiding_places: Covers, treasures: Treasures, advice: Advised}.

dict_of(Pairs, Dict) :-
    dict_pairs(Dict, _, Pairs).

way(World, Picture, [Room, Direction, To, Name, Open, Shuttable]) :-
    is_a(World, room, Room),
    world_exit(World, Room, Direction, To, Barrier),
    ( Barrier == none -> Name = null ; Name = Barrier ),
    ( is_open(Picture, Barrier) -> Open = true ; Open = false ),
    (   ( book:given(swings(Barrier), World) ; book:given(bypassed(Barrier), World) )
    ->  Shuttable = true
    ;   Shuttable = false
    ).
