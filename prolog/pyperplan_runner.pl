:- module(pyperplan_runner,
          [ choose_planner/3,           % +Search, +Heuristic, -Planner
            informed_search/1,          % +Search
            planner_edition/2,          % +Planner, -Edition
            warden_domain/1,            % -Text
            warden_problem/4,           % +World, +Position, +Goal, -Text
            run_planner/5               % +World, +Planner, +Position, +Goal, -Result
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(adversary, [warden_keys/2]).
:- use_module('model/table', [world_exit/5, world_list/3, world_value/3]).
:- use_module('support/json_text', [text_json/2]).
:- use_module('support/memo', [recall/5, remember/4, remembered/3]).
:- use_module('support/pddl_names', [pddl_name/2, pddl_name_id/2]).
:- use_module('support/storage', [product_file/2, read_text_file/3]).
:- autoload('support/worker', [worker_request/4]).

/** <module> The Warden's question in PDDL, and Pyperplan's reply as steps

A planner is pyperplan(Search, Heuristic), where Heuristic may be `none`.
*/

:- meta_predicate lines(?, 0, -).

%!  choose_planner(+Search, +Heuristic, -Planner) is det.
%
%   Search and Heuristic are Pyperplan's names, or `none` for the default.
%   Heuristic may also be 'file.py:Class'.
%
%   @throws echoes_error(input, Message), which lists the choices.

choose_planner(none, Heuristic, Planner) :-
    !,
    ( Heuristic == none -> default(search, Search) ; default(informed_search, Search) ),
    choose_planner(Search, Heuristic, Planner).
choose_planner(Search, Wanted, pyperplan(Search, Heuristic)) :-
    catalogue(searches, Searches),
    catalogue(heuristics, Heuristics),
    (   \+ get_dict(Search, Searches, _)
    ->  findall(Name, get_dict(Name, Searches, _), Names),
        reject("no search is called '~w'", [Search], Names)
    ;   Wanted == none
    ->  ( informed_search(Search) -> default(heuristic, Heuristic) ; Heuristic = none )
    ;   \+ get_dict(Wanted, Heuristics, _),
        \+ own_heuristic(Wanted)
    ->  findall(Name, get_dict(Name, Heuristics, _), Names),
        reject("no heuristic is called '~w'", [Wanted], Names)
    ;   informed_search(Search)
    ->  Heuristic = Wanted,
        ( own_heuristic(Wanted) -> flag(heuristic_edition, Last, Last + 1) ; true )
    ;   findall(Name, ( get_dict(Name, Searches, _), informed_search(Name) ), Names),
        reject("the search ~w would ignore the heuristic ~w", [Search, Wanted], Names)
    ).

own_heuristic(Heuristic) :-
    sub_atom(Heuristic, _, _, _, '.py:').

%!  planner_edition(+Planner, -Edition:integer) is det.
%
%   Planner's answers may be remembered for as long as Edition stays the same.
%   A student's file, or one that it imports, may have been edited whenever it
%   is chosen, so each choice begins an edition.

planner_edition(pyperplan(_, Heuristic), Edition) :-
    (   own_heuristic(Heuristic)
    ->  flag(heuristic_edition, Edition, Edition)
    ;   Edition = 0
    ).

reject(Format, Arguments, Names) :-
    msort(Names, Sorted),
    atomic_list_concat(Sorted, ', ', Choices),
    format(string(Message), "~@. Choose from: ~w", [format(Format, Arguments), Choices]),
    throw(echoes_error(input, Message)).

%!  informed_search(+Search) is semidet.
%
%   Search is guided by a heuristic.

informed_search(Search) :-
    catalogue(searches, Searches),
    get_dict(Search, Searches, Traits),
    get_dict(informed, Traits, true).

default(What, Name) :-
    catalogue(defaults, Defaults),
    get_dict(What, Defaults, String),
    atom_string(Name, String).

catalogue(Section, Dict) :-
    recall(planners, 1, catalogue, read_catalogue, Json),
    get_dict(Section, Json, Dict).

read_catalogue(Json) :-
    pddl_file('planners.json', Text),
    text_json(Text, Json).

pddl_file(Name, Text) :-
    (   remembered(pddl_files, Name, Text)
    ->  true
    ;   atom_concat('../pddl/', Name, Relative),
        product_file(Relative, File),
        read_text_file(File, 100_000, Text),
        remember(pddl_files, 8, Name, Text)
    ).

%!  warden_domain(-Text:string) is det.
%
%   Text is pddl/adversary_domain.pddl.

warden_domain(Text) :-
    pddl_file('adversary_domain.pddl', Text).

%!  warden_problem(+World, +Position, +Goal, -Text:string) is det.
%
%   Text is pddl/adversary_problem_base.pddl, filled in with the task of
%   getting from Position, as warden_position/3 gives it, to the room Goal.

warden_problem(World, Position, Goal, Text) :-
    pddl_file('adversary_problem_base.pddl', Template),
    split_string(Template, "{}", "", Pieces),
    fixed_part(World, Objects, Map),
    lines(Fact, position_fact(World, Position, Fact), Facts),
    pddl_name(Goal, Name),
    maplist(fill(["objects"-Objects, "map"-Map, "position"-Facts, "goal"-Name]), Pieces, Filled),
    atomics_to_string(Filled, Text).

fill(Slots, Piece, Filled) :-
    (   memberchk(Piece-Content, Slots)
    ->  Filled = Content
    ;   Filled = Piece
    ).

fixed_part(World, Objects, Map) :-
    world_value(World, hash, Hash),
    (   remembered(pddl_maps, Hash, Objects-Map)
    ->  true
    ;   lines(Object, object(World, Object), Objects),
        lines(Fact, map_fact(World, Fact), Map),
        remember(pddl_maps, 16, Hash, Objects-Map)
    ).

object(World, typed(Id, Type)) :-
    (   member(Kind-Type, [room-room, door-barrier, portcullis-barrier, lever-lever]),
        world_list(World, all(Kind), Ids)
    ;   Type = key,
        warden_keys(World, Ids)
    ),
    member(Id, Ids).

map_fact(World, Fact) :-
    world_value(World, all(room), Rooms),
    member(From, Rooms),
    world_exit(World, From, _, To, Barrier),
    (   Barrier == none
    ->  Fact = corridor(From, To)
    ;   Fact = spans(Barrier, From, To)
    ).
map_fact(World, fits(Key, Door)) :-
    warden_keys(World, Keys),
    world_list(World, all(door), Doors),
    member(Door, Doors),
    world_value(World, key(Door), Key),
    memberchk(Key, Keys).
map_fact(World, works(Lever, Portcullis, Room)) :-
    world_list(World, all(lever), Levers),
    member(Lever, Levers),
    world_value(World, works(Lever), Portcullis-Room).

position_fact(_, position(Room, _, _), 'at-warden'(Room)).
position_fact(_, position(_, Keys, _), Fact) :-
    member(Key-Place, Keys),
    (   Place = in(Room)
    ->  Fact = lies(Key, Room)
    ;   Fact = holding(Key)
    ).
position_fact(World, position(_, _, Open), Fact) :-
    member(Kind, [door, portcullis]),
    world_list(World, all(Kind), Barriers),
    member(Barrier, Barriers),
    (   memberchk(Barrier, Open)
    ->  Fact = open(Barrier)
    ;   Fact = shut(Barrier)
    ).

lines(Term, Goal, Text) :-
    findall(Line, ( Goal, line(Term, Line) ), Lines),
    atomic_list_concat(Lines, '\n    ', Text).

line(typed(Id, Type), Line) :-
    !,
    pddl_name(Id, Name),
    atomics_to_string([Name, " - ", Type], Line).
line(Fact, Line) :-
    Fact =.. [Predicate|Ids],
    maplist(pddl_name, Ids, Names),
    atomic_list_concat([Predicate|Names], ' ', Inside),
    atomics_to_string(["(", Inside, ")"], Line).

%!  run_planner(+World, +Planner, +Position, +Goal, -Result) is det.
%
%   Result is plan(Steps, Expanded), no_plan(Why, Expanded) or fault(Kind, Message),
%   where Why is `no_route` or gave_up(Reason). The steps are not yet known to be legal.

run_planner(World, pyperplan(Search, Chosen), Position, Goal, Result) :-
    warden_domain(Domain),
    warden_problem(World, Position, Goal, Problem),
    ( Chosen == none -> Heuristic = null ; Heuristic = Chosen ),
    world_value(World, hash, Hash),
    ask(task(Hash, Search, Heuristic),
        _{op: plan, domain: Domain, problem: Problem, search: Search, heuristic: Heuristic}, Reply),
    (   Reply \= ok(_)
    ->  Result = Reply
    ;   Reply = ok(Json),
        reply_result(Json, Result0)
    ->  Result = Result0
    ;   Result = fault(nonsense, "its reply is not a plan")
    ).

% The clock is there to catch a planner that hangs, and must not decide a game. So a first,
% brief request shows that it is alive, and a long search is then given time for its whole budget.
ask(Task, Request, Reply) :-
    get_dict(problem, Request, Problem),
    string_length(Problem, Length),
    Seconds is 5 + Length / 40_000,     % the first request of a world also grounds its map
    put_dict(brief, Request, true, Brief),
    worker_request(planner(Task), Brief, Seconds, First),
    (   First = ok(Json),
        get_dict(status, Json, "unfinished")
    ->  Ample is Seconds + 60,
        worker_request(planner(Task), Request, Ample, Reply)
    ;   Reply = First
    ).

reply_result(Json, Result) :-
    _{status: Status, plan: Plan, expanded: Expanded} :< Json,
    integer(Expanded),
    (   Status == "solved"
    ->  is_list(Plan),
        maplist(action_step, Plan, Steps),
        Result = plan(Steps, Expanded)
    ;   Status == "unsolvable"
    ->  Result = no_plan(no_route, Expanded)
    ;   _{status: "gave_up", reason: Reason} :< Json,
        string(Reason),
        Result = no_plan(gave_up(Reason), Expanded)
    ).

action_step([Action|Names], Step) :-
    string(Action),
    atom_string(Functor, Action),
    maplist(pddl_name_id, Names, Ids),
    Step =.. [Functor|Ids].
