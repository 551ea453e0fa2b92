:- module(pyperplan_runner,
          [ choose_planner/3,           % +Search, +Heuristic, -Planner
            planner_for/4,              % +World, +Search, +Heuristic, -Planner
            informed_search/1,          % +Search
            planner_edition/2,          % +Planner, -Edition
            pddl_file/2,                % +Name, -Text
            run_planner/5               % +Planner, +Hash, +Domain, +Problem, -Result
          ]).
:- use_module('model/table', [world_value/3]).
:- use_module('support/json_text', [text_json/2]).
:- use_module('support/memo', [recall/5, remember/4, remembered/3]).
:- use_module('support/storage', [product_file/2, read_text_file/3]).
:- autoload('support/worker', [worker_request/4]).

/** <module> Chooses a planner, and asks it

A planner is pyperplan(Search, Heuristic), where Heuristic may be `none`.
*/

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

%!  planner_for(+World, +Search, +Heuristic, -Planner) is det.
%
%   As choose_planner/3, but that a listener's default is the search that hunts best.

planner_for(World, Search, Heuristic, Planner) :-
    (   Search-Heuristic == none-none,
        world_value(World, listener, _)
    ->  default(listener_search, Best),
        default(listener_heuristic, Guide),
        choose_planner(Best, Guide, Planner)
    ;   choose_planner(Search, Heuristic, Planner)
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

%!  pddl_file(+Name, -Text:string) is det.
%
%   Text is the file Name in `pddl/`.

pddl_file(Name, Text) :-
    (   remembered(pddl_files, Name, Text)
    ->  true
    ;   atom_concat('../pddl/', Name, Relative),
        product_file(Relative, File),
        read_text_file(File, 100_000, Text),
        remember(pddl_files, 8, Name, Text)
    ).

%!  run_planner(+Planner, +Hash, +Domain:string, +Problem:string, -Result) is det.
%
%   Result is plan(Plan, Expanded), no_plan(Why, Expanded) or fault(Kind, Message),
%   where Why is `no_route` or gave_up(Reason). Plan is as the planner spelt it.
%   Tasks of one world, which has this Hash, wait for each other before they delay the rest.

run_planner(pyperplan(Search, Chosen), Hash, Domain, Problem, Result) :-
    ( Chosen == none -> Heuristic = null ; Heuristic = Chosen ),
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
        Result = plan(Plan, Expanded)
    ;   Status == "unsolvable"
    ->  Result = no_plan(no_route, Expanded)
    ;   _{status: "gave_up", reason: Reason} :< Json,
        string(Reason),
        Result = no_plan(gave_up(Reason), Expanded)
    ).
