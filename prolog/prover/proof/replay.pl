:- module(prover_replay,
          [ replayed/4,                 % +Quest, +Moves, -Commands, -State
            walkthroughs/3              % +World, -Solvable, -Faults
          ]).
:- use_module(library(apply), [foldl/4, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module('../lines', [quest_planner/2, quest_world/2]).
:- use_module(words, [finding_text/3]).
:- use_module('../../chambers/visit', [enter_chamber/4]).
:- use_module('../../language/dialogue', [new_talk/1, understand/6]).
:- use_module('../../language/sentences', [line_sentences/3]).
:- use_module('../../language/view', [command_text/3]).
:- use_module('../../model/state', [opening_state/2]).
:- use_module('../../model/table', [world_list/3]).
:- use_module('../../rules', [chamber_result/6]).
:- use_module('../../session/line', [play_line/4]).
:- use_module('../../session/record',
              [new_session/5, release_session/1, restart_session/3, session_state/2]).

/** <module> Types what a search has found into a real game
*/

%!  replayed(+Quest, +Moves:list, -Commands:list, -State) is semidet.
%
%   Commands spell Moves, and a new game took each of them and came to State.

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

%!  walkthroughs(+World, -Solvable:list, -Faults:list) is det.
%
%   Solvable has the Chamber-Outcome of each walkthrough that works when it is played.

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
