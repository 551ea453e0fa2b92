:- module(prover,
          [ prove_world/4               % +World, +Options, :Progress, -Proof
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2, nth1/3, same_length/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../session/line', [play_line/4]).
:- use_module('../pyperplan_runner', [planner_for/4]).
:- use_module('../rules', [chamber_result/6, world_ending/4]).
:- use_module('../language/view', [command_text/3]).
:- use_module('../model/logic', [holds/3, plain_test/3]).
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
:- use_module(softlocks, [find_traps/4, is_winless/3, new_survey/2]).
:- use_module(words, [finding_text/3]).

/** <module> Proofs that a world's endings can be reached, and that it has no soft-lock

Nothing that a search finds is reported until its commands have been typed
into a real game, with the default planner.
*/

:- meta_predicate prove_world(+, +, 2, -).

max_softlocks(10).
max_idle_turns(60).

% Shortening a line, or finding the way into a soft-lock, gets this share of the budget.
lesser_share(10).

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
    new_quest(World, [planner(Planner), solvable(Solvable)], Quest),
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
    new_aim(Quest, Ending, Start, Aim),
    find_line(Quest, Aim, Found),
    (   Found \= line(_, _)
    ->  Result = Found
    ;   (   get_dict(quick, Options, true)
        ->  Best = best_known(Found)
        ;   lesser_share(Share),
            limited(Options, Share, Quest0, Lesser),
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
    quest_manual(Quest, Manual),
    limits(Options, 1, Limits),
    new_survey(Manual, Survey),
    find_traps(Survey, Limits, Found, Searched),
    max_softlocks(Max),
    findall(Trap, limit(Max, member(Trap, Found)), Nearest),
    Stuck = Survey-Options,
    lesser_share(Share),
    findall(SoftLock,
            ( member(Trap, Nearest),
              limited(Options, Share, Quest, Lesser),
              catch(softlock(Trap, Lesser, Stuck, SoftLock), planner_fault(_), fail)
            ),
            Own),
    limited(Options, Share, Quest, Last),
    (   Found \== [opening],
        catch(theft(Last, Stuck, Theft), planner_fault(_), fail)
    ->  append(Own, [Theft], SoftLocks)
    ;   SoftLocks = Own
    ),
    ( Searched == true, same_length(Own, Found) -> Complete = true ; Complete = false ).

softlock(opening, Quest, _, json{commands: [], room: Room, cause: Cause}) :-
    quest_world(Quest, World),
    opening(World, Start),
    \+ is_rescued(Quest, Start),
    world_value(World, start, Room),
    finding_text(World, winless_opening, Cause).
softlock(trap(Before, Fatal), Quest, Stuck, SoftLock) :-
    quest_world(Quest, World),
    opening(World, Start),
    findall(Condition, describes(World, Before, Condition), Conditions),
    find_way(Quest, Conditions, springs(Quest, Stuck, Conditions, Fatal), Start, line(_, Approach)),
    append(Approach, Fatal, Moves),
    confirmed(Quest, Stuck, Moves, trap(Before, Fatal), SoftLock).

confirmed(Quest, Stuck, Moves, Finding, json{commands: Commands, room: Room, cause: Cause}) :-
    quest_world(Quest, World),
    replayed(Quest, Moves, Commands, State),
    is_stuck(Stuck, State),
    opening(World, Start),
    quest_planner(Quest, Planner),
    foldl(play_move(World, Planner), Moves, Start, Position),
    \+ is_rescued(Quest, Position),
    state_room(State, Room),
    finding_text(World, Finding, Cause).

% What can be won with the Warden's help is no soft-lock.
is_rescued(Quest, Position) :-
    quest_world(Quest, World),
    world_value(World, warden, _),
    world_ending(World, Ending, win, _),
    new_aim(Quest, Ending, Position, Aim),
    find_line(Quest, Aim, line(_, _)).

describes(World, State, Variable = Value) :-
    opening_state(World, Opening),
    (   member(Variable, [room(player), inside])
    ;   (   state_places(State, Places), member(Item-_, Places), Variable = place(Item)
        ;   state_marks(State, Marks), member(Mark, Marks), Mark \= count(_, _),
            ( Mark = not(Lost) -> Variable = mark(Lost) ; Variable = mark(Mark) )
        ;   member(Each, [State, Opening]), state_open(Each, Open), member(Barrier, Open),
            Variable = open(Barrier)
        ),
        value(Variable, World, State, Value),
        \+ value(Variable, World, Opening, Value),
        Variable-Value \= open(_)-true  % it helps only to get here
    ),
    value(Variable, World, State, Value).
describes(_, State, Condition) :-
    (   state_marks(State, Marks),
        member(count(Name, Number), Marks),
        More is Number + 1,
        member(Condition, [counter(Name) >= Number, not(counter(Name) >= More)])
    ;   state_turn(State, Turn),
        Turn > 0,
        Condition = (turn >= Turn)
    ).

springs(Quest, Stuck, Conditions, Fatal, State0-Mind) :-
    quest_world(Quest, World),
    once(holds(Conditions, World, State0)),
    quest_planner(Quest, Planner),
    foldl(play_move(World, Planner), Fatal, State0-Mind, State-_),
    is_stuck(Stuck, State).

is_stuck(Survey-Options, State) :-
    state_ending(State, none),
    lesser_share(Share),
    limits(Options, Share, Limits),
    is_winless(Survey, Limits, State).

% What the Warden takes away for good, if it is left to itself.
theft(Quest, Stuck, SoftLock) :-
    quest_world(Quest, World),
    world_value(World, warden, _),
    quest_planner(Quest, Planner),
    opening(World, Start),
    max_idle_turns(Max),
    idled(Max, World, Planner, Start, Positions),
    last([Start|Positions], Last-_),
    Start = Opening-_,
    \+ leaves_alike(Opening, Last),
    is_stuck(Stuck, Last),
    append(Before, [State-_|_], Positions),
    items_at(World, State, warden, []),
    is_stuck(Stuck, State),
    !,
    state_marks(State, Marks),
    \+ ( member(happened(Number), Marks), is_timed(World, Number) ),
    findall(wait, member(_, [_|Before]), Moves),
    confirmed(Quest, Stuck, Moves, theft(State), SoftLock).

idled(Turns, World, Planner, Position, Positions) :-
    (   Turns > 0,
        play_move(World, Planner, wait, Position, Next),
        Next = State-_,
        state_ending(State, none)
    ->  Left is Turns - 1,
        Positions = [Next|Later],
        idled(Left, World, Planner, Next, Later)
    ;   Positions = []
    ).

leaves_alike(One, Other) :-
    forall(member(Field, [state_places, state_open, state_marks]),
           ( call(Field, One, Value), call(Field, Other, Value) )).

is_timed(World, Number) :-
    world_list(World, events, Events),
    nth1(Number, Events, when(Plain, _, _)),
    plain_test(Plain, true, turn >= _).
