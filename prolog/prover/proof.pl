:- module(prover,
          [ prove_world/4               % +World, +Options, :Progress, -Proof
          ]).
:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(thread), [concurrent/3]).
:- use_module(lines).
:- use_module(moves, [opening/2]).
:- use_module('proof/replay').
:- use_module('proof/traps', [softlocks/3]).
:- use_module('proof/words', [finding_text/3]).
:- use_module('../model/state', [state_ending/2, state_turn/2]).
:- use_module('../model/table', [world_value/3]).
:- use_module('../pyperplan_runner', [planner_for/4]).
:- use_module('../rules', [world_ending/4]).

/** <module> Proofs that a world's endings can be reached, and that it has no soft-lock

Nothing that a search finds is reported until its commands have been typed
into a real game, with the default planner.
*/

:- meta_predicate prove_world(+, +, 2, -).

%!  prove_world(+World, +Options:dict, :Progress, -Proof:dict) is det.
%
%   Options and Proof are as link/prover.py describes them. Each search is
%   announced by call(Progress, Done, Total).
%
%   @throws echoes_error(input, Message) if an ending in Options is unknown.

prove_world(World, Options, Progress, Proof) :-
    _{endings: Names, quick: Quick} :< Options,
    chosen_endings(World, Names, Endings),
    walkthroughs(World, Solvable, Faults),
    planner_for(World, none, none, Planner),
    Fields = [planner(Planner), solvable(Solvable)],
    new_quest(World, Fields, Quest),
    length(Endings, Count),
    Judge = foldl(announced(Progress, Total, Quest, Options), Endings, Verdicts, 0, _),
    (   Quick == true
    ->  Total = Count,
        call(Judge),
        Report = json{softlocks: [], softlocks_complete: false, unchecked: null}
    ;   Total is Count + 1,
        new_quest(World, Fields, Own),  % a manual is written to, and so serves one thread
        concurrent(2, [(Judge, call(Progress, Count, Total)), softlocks(Own, Options, Report)], [])
    ),
    put_dict(_{endings: Verdicts, faults: Faults}, Report, Proof).

chosen_endings(World, Names, Endings) :-
    findall(Ending, world_ending(World, Ending, _, _), All),
    maplist(atom_string, Wanted, Names),
    (   member(Name, Wanted),
        \+ memberchk(Name, All)
    ->  finding_text(World, no_such_ending(Name, All), Message),
        throw(echoes_error(input, Message))
    ;   findall(Ending, ( member(Ending, All), once(( Wanted == [] ; member(Ending, Wanted) )) ),
                Endings)
    ).

announced(Progress, Total, Quest, Options, Ending, Verdict, Done, Next) :-
    call(Progress, Done, Total),
    Next is Done + 1,
    catch(ending_result(Quest, Options, Ending, Result),
          planner_fault(Message),
          Result = unknown(planner_fault(Message))),
    quest_world(Quest, World),
    verdict(World, Ending, Result, Verdict).

ending_result(Quest0, Options, Ending, Result) :-
    quest_world(Quest0, World),
    opening(World, Start),
    limited(Options, whole, Quest0, Quest),
    new_aim(Quest, Ending, Start, Aim),
    find_line(Quest, Aim, Found),
    (   Found \= line(_, _)
    ->  Result = Found
    ;   (   get_dict(quick, Options, true)
        ->  Best = best_known(Found)
        ;   limited(Options, lesser, Quest0, Lesser),
            shorten_line(Lesser, Aim, Found, Best)
        ),
        Best =.. [Quality, line(Turn, Moves)],
        (   replayed(Quest, Moves, Commands, State),
            state_ending(State, Ending),
            state_turn(State, Turn)
        ->  Result = proved(Quality, Turn, Commands)
        ;   Result = unknown(replay_failed)
        )
    ).

verdict(World, Ending, Result, Verdict) :-
    once(world_ending(World, Ending, Kind, _)),
    ( world_value(World, ending(Ending), _) -> BuiltIn = false ; BuiltIn = true ),
    ( world_value(World, par(Ending), Par) -> true ; Par = null ),
    (   Result = proved(Quality, Turns, Commands)
    ->  Reachable-Reason = true-null,
        ( Quality == shortest -> Shortest = true ; Shortest = false )
    ;   ( Result = unreachable(Why) -> Reachable = false ; Result-Reachable = unknown(Why)-null ),
        finding_text(World, Why, Reason),
        Commands-Turns-Shortest = []-null-false
    ),
    Verdict = json{name: Ending, kind: Kind, built_in: BuiltIn, par: Par, reachable: Reachable,
                   commands: Commands, turns: Turns, shortest: Shortest, reason: Reason}.
