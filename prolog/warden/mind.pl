:- module(mind,
          [ think/7,                    % +World, +Planner, +State, +Mind0, -Mind, -Answer, -Events
            forget_plan/2,              % +Mind0, -Mind
            make_mind/2,
            mind_phase/2, mind_goal/2, mind_source/2, mind_step/2, mind_plan/2,
            mind_search/2, mind_trouble/2, set_trouble_of_mind/3
          ]).
:- use_module(library(record)).
:- use_module(task, [plan_steps/3, warden_domain/2, warden_position/3, warden_problem/4]).
:- use_module('../adversary', [goal_met/3, plan_reaches/4, warden_query/3]).
:- use_module('../model/table', [world_value/3]).
:- use_module('../pyperplan_runner', [planner_edition/2, run_planner/5]).
:- use_module('../support/memo', [remember/4, remembered/3]).
:- use_module('../support/inlining', [inline/1]).
:- autoload(strategist, [student_goals/5]).
:- autoload('../listener/turn', [listener_query/4]).

/** <module> Where the Warden's answers come from

Play, hints and proofs all go through think/7, so they meet the same Warden.

  | phase, goal | what it last set out to do                                  |
  | source      | of this turn's step: planner, cache, patrol, or `null`      |
  | step, plan  | the planned step that it took, and the cached rest          |
  | search      | search(Position, Expanded, Remembered), which gave the plan |
  | trouble     | fault(Kind, Message) while the planner is failing           |
*/

:- record mind(phase=null, goal=null, source=null, step=none, plan=[], search=none, trouble=none).
:- inline(record(mind)).

max_remembered_plans(5000).

%!  think(+World, +Planner, +State, +Mind0, -Mind, -Answer, -Events) is det.
%
%   Answer is for warden_step/5 in State, just after the player's step. Only
%   the goal and the plan of Mind0 bear on it, as long as the planner works. For a
%   listener not even those do: its plan is in State.

think(World, Planner, State, Mind0, Mind, Answer, Events) :-
    (   world_value(World, listener, _)
    ->  listener_answer(World, Planner, State, Mind0, Mind, Answer),
        findall(Event, trouble_news(Mind0, Mind, Event), Events)
    ;   warden_query(World, State, Query),
        answer(Query, World, Planner, State, Mind0, Mind, Found),
        ( Found = gave_up(_) -> Answer = no_route ; Answer = Found ),
        news(Mind0, Mind, Found, Events)
    ).

listener_answer(World, Planner, State, Mind0, Mind, Answer) :-
    (   listener_query(World, State, Picture, Advice)
    ->  (   Planner == none
        ->  Choice = none
        ;   world_value(World, strategist, _)
        ->  student_goals(World, State, Picture, Advice, Choice)
        ;   Choice = Advice
        ),
        resolution(Choice, World, Planner, Picture, Mind, Answer)
    ;   Mind-Answer = Mind0-stay
    ).

resolution(none, _, _, _, Mind, patrol) :-
    make_mind([source(patrol)], Mind).
resolution(fault(Kind, Message), _, _, _, Mind, patrol) :-
    make_mind([source(patrol), trouble(fault(Kind, Message))], Mind).
resolution(Aim-Goals, World, Planner, Picture, Mind, Answer) :-
    warden_position(World, Picture, Position),
    plan(World, Planner, Picture, Position, Goals, Result, Remembered),
    (   Result = fault(_, _)
    ->  resolution(Result, World, Planner, Picture, Mind, Answer)
    ;   ( Result = plan(Steps, Nodes) -> true ; Result = no_plan(_, Nodes), Steps = none ),
        charged(Planner, Steps, Nodes, Expanded),
        Answer = resolve(Aim, Goals, Steps, Expanded),
        make_mind([goal(Goals), source(planner), search(search(Position, Expanded, Remembered))],
                  Mind)
    ).

% `sat` expands nothing. It pays for each state of each formula, up to the one with a plan.
charged(Planner, Steps, Nodes, Charged) :-
    (   Planner = pyperplan(sat, _),
        is_list(Steps)
    ->  length(Steps, Horizon),
        Charged is (Horizon + 1) * (Horizon + 2) // 2
    ;   Charged = Nodes
    ).

answer(none, _, _, _, mind(Phase, Goal, _, _, Plan, Search, Trouble),
       mind(Phase, Goal, null, none, Plan, Search, Trouble), stay).
answer(seek(Phase, Goal), World, Planner, State, Mind0, Mind, Answer) :-
    (   Planner == none
    ->  Answer = patrol,
        Mind = mind(null, null, patrol, none, [], none, none)
    ;   goal_met(World, State, Goal),
        mind_trouble(Mind0, none)
    ->  Answer = stay,
        Mind = mind(Phase, Goal, null, none, [], none, none)
    ;   Mind0 = mind(_, Goal, _, _, [Step|Rest], Search, _),
        plan_reaches(World, State, [Step|Rest], Goal)
    ->  Answer = step(Step),
        Mind = mind(Phase, Goal, cache, Step, Rest, Search, none)
    ;   warden_position(World, State, Position),
        plan(World, Planner, State, Position, Goal, Result, Remembered),
        adopt(Result, Phase, Goal, Position, Remembered, Mind, Answer)
    ).

adopt(plan(Steps, Expanded), Phase, Goal, Position, Remembered, Mind, Answer) :-
    Search = search(Position, Expanded, Remembered),
    (   Steps = [Step|Rest]
    ->  Answer = step(Step),
        Mind = mind(Phase, Goal, planner, Step, Rest, Search, none)
    ;   Answer = stay,
        Mind = mind(Phase, Goal, null, none, [], Search, none)
    ).
adopt(no_plan(Why, Expanded), _, Goal, Position, Remembered, Mind, Why) :-
    Mind = mind(null, Goal, patrol, none, [], search(Position, Expanded, Remembered), none).
adopt(fault(Kind, Message), _, _, _, _, Mind, patrol) :-
    Mind = mind(null, null, patrol, none, [], none, fault(Kind, Message)).

plan(World, Planner, State, Position, Goal, Result, Remembered) :-
    world_value(World, hash, Hash),
    planner_edition(Planner, Edition),
    Key = task(Hash, Planner-Edition, Position, Goal),
    (   remembered(plans, Key, Result)
    ->  Remembered = true
    ;   Remembered = false,
        warden_domain(World, Domain),
        (   warden_problem(World, Position, Goal, Problem)
        ->  run_planner(Planner, Hash, Domain, Problem, Proposed)
        ;   Proposed = no_plan(no_route, 0)
        ),
        (   Proposed \= plan(_, _)
        ->  Result = Proposed
        ;   Proposed = plan(Plan, Expanded),
            plan_steps(World, Plan, Steps),
            plan_reaches(World, State, Steps, Goal)
        ->  Result = plan(Steps, Expanded)
        ;   Result = fault(nonsense, "its plan breaks the rules")
        ),
        keep(Key, Result)
    ).

keep(Key, Result) :-
    (   Result = fault(_, _)
    ->  true
    ;   max_remembered_plans(Capacity),
        remember(plans, Capacity, Key, Result)
    ).

% Only changes are news, so the player hears of each once.
news(Mind0, Mind, Answer, Events) :-
    (   change(Mind0, Mind, Answer, Event)
    ->  Events = [Event]
    ;   Events = []
    ).

change(Mind0, Mind, _, Event) :-
    trouble_news(Mind0, Mind, Event).
change(Mind0, _, no_route, warden(shut_out)) :-
    \+ baulked(Mind0).
change(Mind0, _, gave_up(Reason), planner_gave_up(Reason)) :-
    \+ baulked(Mind0).
change(Mind0, Mind, _, warden(hunting)) :-
    mind_phase(Mind, 2),
    ( mind_phase(Mind0, 1) ; mind_phase(Mind0, 4) ; baulked(Mind0) ).
change(Mind0, _, step(_), warden(way_found)) :-
    baulked(Mind0).
change(Mind0, Mind, _, warden(thwarted)) :-
    mind_source(Mind, planner),
    mind_plan(Mind0, [_|_]),
    mind_goal(Mind0, Goal),
    mind_goal(Mind, Goal).

trouble_news(Mind0, Mind, Event) :-
    mind_trouble(Mind0, none),
    mind_trouble(Mind, fault(Kind, Message)),
    ( Kind == class -> Event = class_failed(Message) ; Event = planner_failed(Message) ).
trouble_news(Mind0, Mind, planner_resumed) :-
    mind_trouble(Mind0, fault(_, _)),
    mind_trouble(Mind, none).

baulked(Mind) :-
    mind_phase(Mind, null),
    \+ mind_goal(Mind, null).

%!  forget_plan(+Mind0, -Mind) is det.
%
%   Mind has no cached plan, but still knows whether the planner is failing.

forget_plan(Mind0, Mind) :-
    mind_trouble(Mind0, Trouble),
    make_mind([trouble(Trouble)], Mind).
