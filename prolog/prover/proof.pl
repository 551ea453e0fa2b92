:- module(prover,
          [ prove_world/4               % +World, +Options, :Progress, -Proof
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, member/2, same_length/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../session/line', [play_line/4]).
:- use_module('../pyperplan_runner', [choose_planner/3]).
:- use_module('../rules', [chamber_result/6, world_ending/4]).
:- use_module('../language/view', [command_text/3]).
:- use_module('../model/logic', [true_now/3]).
:- use_module('../model/state').
:- use_module('../chambers/visit', [enter_chamber/4]).
:- use_module('../language/dialogue', [new_talk/1, understand/6]).
:- use_module('../language/sentences', [line_sentences/3]).
:- use_module('../model/table', [world_list/3, world_value/3]).
:- use_module('../warden/mind', [make_mind/2]).
:- use_module('../session/record',
              [new_session/5, release_session/1, restart_session/3, session_state/2]).
:- use_module(lines).
:- use_module(moves, [play_move/5]).
:- use_module(softlocks, [find_traps/4, is_winless/3]).
:- use_module(words, [finding_text/3]).

/** <module> Proofs that a world's endings can be reached, and that it has no soft-lock

Nothing that a search finds is reported until its commands have been typed
into a real game, with the default planner.
*/

:- meta_predicate prove_world(+, +, 2, -).

max_softlocks(10).

% Shortening a line, or finding the way into a soft-lock, gets this share of the budget.
lesser_share(10).

%!  prove_world(+World, +Options:dict, :Progress, -Proof:dict) is det.
%
%   Options and Proof are as echoes/prover.py describes them. Each search is
%   announced by call(Progress, Done, Total).
%
%   @throws echoes_error(input, Message) if an ending in Options is unknown.

prove_world(World, Options, Progress, Proof) :-
    _{endings: Names, quick: Quick} :< Options,
    chosen_endings(World, Names, Endings),
    walkthroughs(World, Solvable, Faults),
    choose_planner(none, none, Planner),
    make_quest([world(World), planner(Planner), solvable(Solvable)], Quest),
    length(Endings, Count),
    ( Quick == true -> Total = Count ; Total is Count + 1 ),
    foldl(announced(Progress, Total, Quest, Options), Endings, Verdicts, 0, _),
    (   Quick == true
    ->  SoftLocks-Complete = []-false
    ;   call(Progress, Count, Total),
        softlocks(Quest, Options, SoftLocks, Complete)
    ),
    Proof = json{endings: Verdicts, softlocks: SoftLocks, softlocks_complete: Complete,
                 faults: Faults}.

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
    limited(Options, 1, Quest0, Quest),
    find_line(Quest, Ending, Start, Found),
    (   Found \= line(_, _)
    ->  Result = Found
    ;   (   get_dict(quick, Options, true)
        ->  Best = best_known(Found)
        ;   lesser_share(Share),
            limited(Options, Share, Quest0, Lesser),
            shorten_line(Lesser, Ending, Start, Found, Best)
        ),
        Best =.. [Quality, line(Turn, Moves)],
        (   replayed(Quest, Moves, Commands, State),
            state_ending(State, Ending),
            state_turn(State, Turn)
        ->  Result = proved(Quality, Turn, Commands)
        ;   Result = unknown(replay_failed)
        )
    ).

opening(World, State-Mind) :-
    opening_state(World, State),
    make_mind([], Mind).

limited(Options, Share, Quest0, Quest) :-
    limits(Options, Share, limits(Budget, Deadline)),
    set_quest_fields([budget(Budget), deadline(Deadline)], Quest0, Quest).

limits(Options, Share, limits(Budget, Deadline)) :-
    _{budget: Whole, seconds: Seconds} :< Options,
    Budget is max(1, Whole // Share),
    get_time(Now),
    Deadline is Now + Seconds.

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


                /*******************************
                *            REPLAY            *
                *******************************/

replayed(Quest, Moves, Commands, State) :-
    quest_world(Quest, World),
    quest_planner(Quest, Planner),
    maplist(move_commands(World), Moves, Nested),
    append(Nested, Commands),
    opening_state(World, Opening),
    typed(World, Planner, Opening, Commands, State).

move_commands(World, Move, Commands) :-
    (   Move = solve(Chamber, Outcome)
    ->  world_list(World, walkthroughs(Chamber), Walkthroughs),
        memberchk(Outcome-Commands, Walkthroughs)
    ;   command_text(World, Move, Command),
        Commands = [Command]
    ).

typed(World, Planner, State0, Commands, State) :-
    setup_call_cleanup(
        new_session(World, Planner, false, true, Fresh),
        ( restart_session(State0, Fresh, Session0),
          once(foldl(accepted, Commands, Session0, Session)),
          session_state(Session, State)
        ),
        release_session(Fresh)).

accepted(Command, Session0, Session) :-
    play_line(Command, Session0, Session, Entry),
    Entry = entry(_, true, _).

% A walkthrough is trusted only after it has been played.
walkthroughs(World, Solvable, Faults) :-
    world_list(World, all(chamber), Chambers),
    findall(Chamber-Outcome,
            ( member(Chamber, Chambers),
              world_list(World, walkthroughs(Chamber), Walkthroughs),
              member(Outcome-_, Walkthroughs)
            ),
            Claimed),
    partition(works(World), Claimed, Solvable, Wrong),
    findall(Fault,
            ( member(Chamber-Outcome, Wrong),
              finding_text(World, wrong_walkthrough(Chamber, Outcome), Fault)
            ),
            Faults).

works(World, Chamber-Outcome) :-
    opening_state(World, Opening),
    enter_chamber(World, Chamber, Opening, Inside),
    move_commands(World, solve(Chamber, Outcome), Commands),
    forall(member(Command, Commands), is_for_puzzle(World, Inside, Command)),
    typed(World, none, Inside, Commands, State),
    chamber_result(World, Chamber, Outcome, Inside, Expected, _),
    State == Expected.

% A world is data: it gets no chance to save a game or start a transcript.
is_for_puzzle(World, State, Line) :-
    line_sentences(World, Line, Sentences),
    new_talk(Talk),
    forall(member(Sentence, Sentences),
           ( understand(World-State, nowhere, Sentence, Talk, _, Meaning),
             Meaning = commands([inside(_)])
           )).

nowhere(_) :-
    fail.


                /*******************************
                *          SOFT-LOCKS          *
                *******************************/

softlocks(Quest, Options, SoftLocks, Complete) :-
    quest_world(Quest, World),
    limits(Options, 1, Limits),
    find_traps(World, Limits, Traps, Searched),
    max_softlocks(Max),
    findall(Trap, limit(Max, member(Trap, Traps)), Nearest),
    lesser_share(Share),
    limited(Options, Share, Quest, Lesser),
    findall(SoftLock,
            ( member(Trap, Nearest),
              catch(softlock(Trap, Lesser, Options, SoftLock), planner_fault(_), fail)
            ),
            SoftLocks),
    (   Searched == true,
        same_length(SoftLocks, Traps)
    ->  Complete = true
    ;   Complete = false
    ).

% A world that can be won, but only with the Warden's help, is beyond this analysis.
softlock(opening, Quest, _, json{commands: [], room: Room, cause: Cause}) :-
    quest_world(Quest, World),
    opening(World, Start),
    \+ ( world_ending(World, Ending, win, _), find_line(Quest, Ending, Start, line(_, _)) ),
    world_value(World, start, Room),
    finding_text(World, winless_opening, Cause).
softlock(trap(Before, Fatal), Quest, Options, json{commands: Commands, room: Room, cause: Cause}) :-
    quest_world(Quest, World),
    opening(World, Start),
    findall(Condition, describes(World, Before, Condition), Conditions),
    find_way(Quest, Conditions, springs(Quest, Options, Conditions, Fatal), Start, Line),
    Line = line(_, Approach),
    append(Approach, Fatal, Moves),
    replayed(Quest, Moves, Commands, State),
    is_stuck(World, Options, State),
    state_room(State, Room),
    state_room(Before, Where),
    finding_text(World, trap(Where, Fatal), Cause).

describes(_, State, in(Room)) :-
    state_room(State, Room).
describes(_, State, carrying(Item)) :-
    carried(State, Item).
describes(_, State, Mark) :-
    state_marks(State, Marks),
    member(Mark, Marks).
describes(World, State, Condition) :-
    world_list(World, all(portcullis), Gates),
    opening_state(World, Opening),
    member(Gate, Gates),
    member(Condition, [open(Gate), not(open(Gate))]),
    true_now([Condition], World, State),
    \+ true_now([Condition], World, Opening).

springs(Quest, Options, Conditions, Fatal, State0-Mind) :-
    state_inside(State0, none),
    quest_world(Quest, World),
    true_now(Conditions, World, State0),
    quest_planner(Quest, Planner),
    foldl(play_move(World, Planner), Fatal, State0-Mind, State-_),
    is_stuck(World, Options, State).

is_stuck(World, Options, State) :-
    state_ending(State, none),
    limits(Options, 1, Limits),
    is_winless(World, Limits, State).
